package relay

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/nomad/jobs"
	"github.com/serai-project/serai/internal/resource"
)

// namedJob is the job in the path, which the caller may submit.
func (c *call) namedJob(ctx context.Context, to target, named string) (api.Ref, error) {
	namespace, err := c.place(ctx, to, "")
	ref := c.ref("job", namespace, c.id)
	if err = cmp.Or(err, c.sameID(named)); err != nil {
		return ref, err
	}
	return ref, c.need(ctx, auth.Submitter, "change.submit", ref)
}

func (c *call) stop(ctx context.Context) (Answer, error) {
	purge, badPurge := c.flag("purge")
	hasty, badHaste := c.flag("no_shutdown_delay")
	ref, err := c.namedJob(ctx, target{}, "")
	switch err = cmp.Or(err, badPurge, badHaste); {
	case err != nil:
		return Answer{}, err
	case hasty:
		return Answer{}, unsupported("-no-shutdown-delay")
	case cmp.Or(c.query.Get("eval_priority"), "0") != "0":
		return Answer{}, unsupported("-eval-priority")
	case purge:
		return c.changeJob(ctx, operation(ref, "purge", nil))
	}
	return c.changeJob(ctx, operation(ref, "stop", nil))
}

func (c *call) scale(ctx context.Context) (Answer, error) {
	var req struct {
		target
		Count                 *int64
		Target                map[string]string
		Message               string
		Meta                  map[string]any
		Error, PolicyOverride bool
		JobModifyIndex        uint64
	}
	if err := c.decode(&req); err != nil {
		return Answer{}, err
	}
	ref, err := c.namedJob(ctx, req.target, req.Target["Job"])
	switch {
	case err != nil:
		return Answer{}, err
	case req.Count == nil || req.Error:
		return Answer{}, unsupported("a scaling event that sets no count")
	case req.PolicyOverride:
		return Answer{}, unsupported("a policy override when scaling")
	}
	sub := operation(ref, "scale", map[string]string{"group": req.Target["Group"], "count": strconv.FormatInt(*req.Count, 10)})
	if sub.Description = req.Message; req.JobModifyIndex > 0 {
		sub.CheckIndex = &req.JobModifyIndex
	}
	return c.changeJob(ctx, sub)
}

func (c *call) dispatch(ctx context.Context) (Answer, error) {
	var req struct {
		target
		JobID, IdPrefixTemplate string
		Payload                 []byte
		Meta                    map[string]string
		Priority                int
	}
	if err := c.decode(&req); err != nil {
		return Answer{}, err
	}
	ref, err := c.namedJob(ctx, req.target, req.JobID)
	if err != nil {
		return Answer{}, err
	}
	if req.Priority != 0 { // rules have judged only the job's own
		return Answer{}, unsupported("-priority")
	}
	params, once := map[string]string{}, c.query.Get("idempotency_token")
	if once != "" {
		if run, err := c.cluster.Jobs.DispatchedOnce(ctx, ref, once); err != nil {
			return Answer{}, err
		} else if run != nil {
			return answerWith(run, run.JobCreateIndex)
		}
	}
	payload, text := "payload", string(req.Payload)
	if !readable(text) {
		payload, text = "payload_base64", base64.StdEncoding.EncodeToString(req.Payload)
	}
	for name, value := range map[string]string{"once": once, "id_prefix": req.IdPrefixTemplate, payload: text} {
		if value != "" {
			params[name] = value
		}
	}
	for key, value := range req.Meta {
		params["meta."+key] = value
	}
	return c.changeJob(ctx, operation(ref, "dispatch", params))
}

// readable reports whether a payload can be kept as text, which a reviewer can read and Serai can mask.
func readable(payload string) bool {
	return utf8.ValidString(payload) && !strings.ContainsRune(payload, 0)
}

func (c *call) force(ctx context.Context) (Answer, error) {
	ref, err := c.namedJob(ctx, target{}, "")
	if err != nil {
		return Answer{}, err
	}
	return c.changeJob(ctx, operation(ref, "force", nil))
}

func (c *call) revert(ctx context.Context) (Answer, error) {
	var req struct {
		target
		JobID               string
		JobVersion          uint64
		EnforcePriorVersion *uint64
	}
	if err := c.decode(&req); err != nil {
		return Answer{}, err
	}
	ref, err := c.namedJob(ctx, req.target, req.JobID)
	if err != nil {
		return Answer{}, err
	}
	wanted, current, err := c.cluster.Jobs.Version(ctx, ref, req.JobVersion)
	switch prior := req.EnforcePriorVersion; {
	case err != nil:
		return Answer{}, err
	case wanted.Number == current.Number:
		return Answer{}, api.Errorf(api.Invalid, "can't revert to current version")
	case prior != nil && *prior != current.Number:
		return Answer{}, api.Errorf(api.Conflict, "Current job has version %d; enforcing version %d", current.Number, *prior)
	}
	sub, err := c.reversion(ctx, ref, wanted)
	if err != nil {
		return Answer{}, err
	}
	if sub.Title = fmt.Sprintf("Revert job %.120s to Nomad's version %d", ref.Name, wanted.Number); req.EnforcePriorVersion != nil {
		sub.CheckIndex = &current.Index
	}
	return c.changeJob(ctx, sub)
}

// reversion rolls back to Serai's own version where it has one, which keeps the source. Otherwise it puts Nomad's.
func (c *call) reversion(ctx context.Context, ref api.Ref, wanted jobs.Version) (api.Submission, error) {
	const searched = 12 // Nomad keeps six, and Serai makes a few more than it does
	found, err := c.fleet.Store.Currents(ctx, ref)
	if err != nil {
		return api.Submission{}, err
	}
	if d := found[ref]; d != nil {
		for number := d.Version; number > max(0, d.Version-searched); number-- {
			version, err := c.fleet.Store.Version(ctx, d, number)
			if err != nil {
				return api.Submission{}, err
			}
			if version.Content != nil && resource.Equal(version.Content.Returned, wanted.Body) {
				return operation(ref, "rollback", map[string]string{"version": strconv.Itoa(number)}), nil
			}
		}
	}
	return sentJob{ref: ref, body: wanted.Body}.submission()
}

func (c *call) promote(ctx context.Context) (Answer, error) {
	var req struct {
		target
		DeploymentID string
		All          bool
		Groups       []string
	}
	if err := c.decode(&req); err != nil {
		return Answer{}, err
	}
	params := map[string]string{}
	if !req.All {
		if params["groups"] = strings.Join(req.Groups, ","); params["groups"] == "" {
			return Answer{}, api.Errorf(api.Invalid, "promote all groups, or name some")
		}
	}
	return c.decide(ctx, "promote", req.target, req.DeploymentID, params)
}

func (c *call) fail(ctx context.Context) (Answer, error) {
	var req struct {
		target
		DeploymentID string
	}
	if err := c.decode(&req); err != nil {
		return Answer{}, err
	}
	return c.decide(ctx, "fail", req.target, req.DeploymentID, map[string]string{})
}

// decide acts on a deployment in its own namespace, whichever the request names.
func (c *call) decide(ctx context.Context, action string, to target, named string, params map[string]string) (Answer, error) {
	if err := cmp.Or(c.sameID(named), c.cluster.CheckRegion(ctx, to.Region)); err != nil {
		return Answer{}, err
	}
	job, err := c.lookUp(ctx)
	if err != nil {
		return Answer{}, err
	}
	params["deployment"] = c.id
	return c.changeJob(ctx, operation(job, action, params))
}
