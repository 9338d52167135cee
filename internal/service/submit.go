package service

import (
	"context"
	"crypto/hmac"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/plan"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

// Limits on what people type, in characters.
const (
	maxTitle   = 200
	maxComment = 20_000
)

// Plan shows what a submission would do, and records no change.
func (s *Service) Plan(ctx context.Context, actor auth.Actor, sub api.Submission) (api.Plan, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Plan{}, err
	}
	return s.preview(ctx, who, sub, nil)
}

// PlanRevision shows what a revision of a change would do, and leaves the change as it is.
func (s *Service) PlanRevision(ctx context.Context, actor auth.Actor, id int64, sub api.Submission) (api.Plan, error) {
	who, c, steps, err := s.revisable(ctx, actor, id)
	if err != nil {
		return api.Plan{}, err
	}
	sub.Cluster = c.Cluster
	return s.preview(ctx, who, sub, steps)
}

func (s *Service) preview(ctx context.Context, who caller, sub api.Submission, revises []*change.Step) (api.Plan, error) {
	planned, err := s.plan(ctx, who, "plan", sub, revises)
	if err != nil {
		return api.Plan{}, err
	}
	c := &change.Change{State: api.Planning}
	revise(c, who, sub, planned)
	quorum := change.Quorum{Change: c, Teams: who.policy.Directory}
	if err := planned.Decide(quorum); err != nil {
		return api.Plan{}, err
	}
	return s.planView(who, quorum, planned.Steps), s.store.Write(ctx, func(tx *store.Tx) error {
		tx.Audit(audit.Detail{"digest": c.Digest}, c.Events(who.Actor, "plan")...)
		return nil
	})
}

// Submit plans a submission and records it as a change. Bad input records nothing.
func (s *Service) Submit(ctx context.Context, actor auth.Actor, sub api.Submission) (api.Change, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Change{}, err
	}
	replay, err := s.replayOf(actor, sub)
	if err != nil {
		return api.Change{}, err
	}
	if first, err := s.replayed(ctx, actor, replay); !errors.Is(err, store.ErrNotFound) {
		return first, err
	}
	planned, err := s.plan(ctx, who, "change.submit", sub, nil)
	if err != nil {
		return api.Change{}, err
	}
	d := &dossier{change: &change.Change{Cluster: planned.Cluster, State: api.Planning}}
	err = s.store.Write(ctx, func(tx *store.Tx) error {
		earlier, err := earlierChanges(ctx, tx, who, sub, planned)
		if err != nil {
			return err
		}
		if err := tx.NumberChange(ctx, d.change, replay); err != nil {
			return err
		}
		if err := s.saveRevision(ctx, tx, who, d, api.EntrySubmitted, "change.submit", sub, planned); err != nil {
			return err
		}
		return supersede(tx, who, d.change, earlier)
	})
	if same, ok := errors.AsType[rejoinError](err); ok {
		return s.Change(ctx, actor, same.id, api.ChangeView{})
	}
	if errors.Is(err, store.ErrReplayed) { // the same request, sent twice at once
		return s.replayed(ctx, actor, replay)
	}
	if err != nil {
		return api.Change{}, err
	}
	return s.changeView(who, d, planned.Steps), nil
}

// Revise replaces an open change's content. Whoever does so becomes one of its authors.
func (s *Service) Revise(ctx context.Context, actor auth.Actor, id int64, sub api.Submission) (api.Change, error) {
	who, c, steps, err := s.revisable(ctx, actor, id)
	if err != nil {
		return api.Change{}, err
	}
	if sub.Cluster != "" && sub.Cluster != c.Cluster {
		return api.Change{}, api.Errorf(api.Invalid, "change %d is for cluster %s: submit a new one for %s", id, c.Cluster, sub.Cluster)
	}
	sub.Cluster = c.Cluster
	planned, err := s.plan(ctx, who, "change.revise", sub, steps)
	if err != nil {
		return api.Change{}, err
	}
	return s.mutate(ctx, who, id, "change.revise", func(tx *store.Tx, d *dossier) error {
		if d.change.Revision != c.Revision {
			return api.Errorf(api.Conflict, "someone else revised change %d meanwhile", id)
		}
		if !d.change.Revisable() {
			return tooLate(d.change, "revised")
		}
		if err := d.change.Move(api.Planning, ""); err != nil {
			return err
		}
		return s.saveRevision(ctx, tx, who, d, api.EntryRevised, "change.revise", sub, planned)
	})
}

// plan plans a submission, and audits a refusal for lack of rights.
func (s *Service) plan(ctx context.Context, who caller, action string, sub api.Submission, revises []*change.Step) (*plan.Plan, error) {
	if err := errors.Join(checkLength("title", sub.Title, maxTitle), checkLength("description", sub.Description, maxComment),
		checkLength("reason for breaking the glass", sub.BreakGlass, maxTitle)); err != nil {
		return nil, err
	}
	if err := s.spend(ctx, who.Actor, planCost-1); err != nil {
		return nil, err
	}
	planned, err := s.planner.Plan(ctx, plan.Request{Submission: sub, Actor: who.Actor, Policy: who.policy, Revises: revises})
	if err != nil || strings.TrimSpace(sub.BreakGlass) == "" {
		return planned, s.auditDenial(ctx, who, action, err)
	}
	for _, step := range planned.Steps {
		team := who.policy.Team(step.Team)
		if step.Action != api.None && (team == nil || step.Ref.Namespace == "" || !who.InAny(team.BreakGlass)) {
			return nil, s.deny(ctx, who.Event("change.break-glass", step.Ref), forbidden(
				"%s may not break the glass for %s: only the owning team's break_glass groups may, inside its namespaces", who.Name, step.Ref))
		}
	}
	return planned, nil
}

// auditDenial returns the planner's error, after auditing it if it is a refusal for lack of rights.
func (s *Service) auditDenial(ctx context.Context, who caller, action string, err error) error {
	if denial, ok := errors.AsType[plan.DeniedError](err); ok {
		return s.deny(ctx, who.Event(action, denial.Ref), err)
	}
	return err
}

func checkLength(what, text string, limit int) error {
	if utf8.RuneCountInString(text) > limit {
		return api.Errorf(api.TooLarge, "the %s may have %d characters at most", what, limit)
	}
	return nil
}

// revise makes a submission and its plan the change's next revision.
func revise(c *change.Change, who caller, sub api.Submission, planned *plan.Plan) {
	c.Revision++
	c.Submitter, c.ApplyAt = who.Actor, sub.ApplyAt
	// These two are stored in clear, for lists.
	c.Title, c.BreakGlass = resource.MaskText(strings.TrimSpace(sub.Title)), resource.MaskText(strings.TrimSpace(sub.BreakGlass))
	c.ReviewOwed = c.BreakGlass != ""
	c.AddAuthors(who.Authors())
	planned.Attach(c)
}

func (s *Service) saveRevision(ctx context.Context, tx *store.Tx, who caller, d *dossier, entry api.EntryType, action string,
	sub api.Submission, planned *plan.Plan,
) error {
	c := d.change
	revise(c, who, sub, planned)
	if err := s.weigh(ctx, tx.Reader, who, d); err != nil {
		return err
	}
	if err := planned.Decide(d.quorum); err != nil {
		return err
	}
	planned.Save(tx, c)
	d.add(tx, c.Entry(entry, who.Actor, sub.Description))
	detail := audit.Detail{"digest": c.Digest, "revision": c.Revision, "state": c.State}
	if c.BreakGlass != "" {
		detail["break_glass"] = c.BreakGlass
	}
	if planned.Promoted != nil {
		detail["promotes"] = planned.Promoted
	}
	if m := who.Machine; m != nil && m.Pipeline != nil {
		detail["pipeline"] = m.Pipeline
	}
	events := c.Events(who.Actor, action)
	if c.State == api.Denied {
		detail["reason"] = c.Reason
		for i := range events {
			events[i].Outcome = api.OutcomeDenied
		}
	}
	tx.Audit(detail, events...)
	tx.SaveChange(c)
	tx.Schedule(c)
	return nil
}

func (s *Service) replayOf(actor auth.Actor, sub api.Submission) (replay store.Replay, err error) {
	if sub.IdempotencyKey == "" {
		return replay, nil
	}
	if replay.Key, err = s.store.Fingerprint(actor.ID, sub.IdempotencyKey); err != nil {
		return replay, err
	}
	replay.Request, err = s.store.Fingerprint(sub)
	return replay, err
}

// replayed returns the change that the same request made before, or store.ErrNotFound.
func (s *Service) replayed(ctx context.Context, actor auth.Actor, replay store.Replay) (api.Change, error) {
	if replay.Key == nil {
		return api.Change{}, store.ErrNotFound
	}
	id, request, err := s.store.Replayed(ctx, replay.Key)
	if err != nil {
		return api.Change{}, err
	}
	if !hmac.Equal(request, replay.Request) {
		return api.Change{}, api.Errorf(api.Invalid, "this Idempotency-Key made change %d from a different request: use a new key", id)
	}
	return s.Change(ctx, actor, id, api.ChangeView{})
}

// mayRework reports whether the caller could have submitted all of the steps.
func (s *Service) mayRework(who caller, c *change.Change, steps []*change.Step) bool {
	return !slices.ContainsFunc(steps, func(step *change.Step) bool { return !s.mayRead(who, step) }) && who.policy.SubmitsIn(who.Actor, c.Cluster)
}

// mayRead reports whether the caller may have a step's content in clear: they may submit there, or asked for it.
func (s *Service) mayRead(who caller, step *change.Step) bool {
	return who.policy.MaySubmit(who.Actor, s.fleet.Describe(step.Ref.Kind), step.Ref) || slices.Contains(step.Audiences, auth.ActorAudience(who.ID))
}
