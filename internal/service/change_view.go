package service

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

func (s *Service) loadView(ctx context.Context, who caller, d *dossier, view api.ChangeView) (api.Change, error) {
	q := store.StepQuery{ChangeID: d.change.ID, Plan: d.change.Plan}
	if view.Brief || view.Diffs > 0 {
		q.ShownUntil = &view.Diffs
	}
	steps, err := s.store.Steps(ctx, q)
	if err != nil {
		return api.Change{}, err
	}
	return s.changeView(who, d, steps), nil
}

func (s *Service) changeView(who caller, d *dossier, steps []*change.Step) api.Change {
	c := d.change
	view := api.Change{
		ID: c.ID, URL: s.changeURL(c.ID), Plan: s.planView(who, d.quorum, steps), Title: title(who, c), Reason: c.Reason,
		Revision: c.Revision, Serial: c.Serial, Authors: auth.Names(c.Authors), ApplyAt: c.ApplyAt, BreakGlass: c.BreakGlass,
		CreatedAt: c.CreatedAt, UpdatedAt: c.UpdatedAt, Timeline: []api.Entry{},
	}
	if m := c.Submitter.Machine; m != nil {
		view.Pipeline = m.Pipeline
	}
	reviewer := c.Reviewable() && mayReview(who, d, "") == nil
	view.Can = api.Abilities{
		Approve: reviewer && d.quorum.Awaits(who.Actor, c.Needs), Reject: reviewer, Confirm: c.Reviewable() && mayConfirm(who, d),
		Revise: c.Revisable() && s.mayRework(who, c, steps), Cancel: (c.Revisable() || len(c.HeldBack(steps)) > 0) && s.mayCancel(who, c), Comment: true,
		Collect: who.ID == c.Submitter.ID && slices.ContainsFunc(view.Steps, func(step api.Step) bool { return step.SecretWaiting }),
	}
	for i, e := range d.timeline {
		if len(e.Audiences) > 0 && !who.sight.Sees(e.Audiences...) {
			continue
		}
		entry := api.Entry{Number: i + 1, Type: e.Type, Actor: e.By.Name, At: e.At, Text: resource.MaskText(e.Text), Anchor: e.Anchor}
		switch e.Type {
		case api.EntrySubmitted, api.EntryRevised:
			view.Description, entry.Digest = entry.Text, e.Digest
		case api.EntryApproved, api.EntryRejected, api.EntryConfirmed:
			entry.Digest, entry.Outdated = e.Digest, e.Digest != c.Digest
		case api.EntryMoved:
			entry.State = e.State
		}
		view.Timeline = append(view.Timeline, entry)
	}
	return view
}

func (s *Service) changeURL(id int64) string {
	return fmt.Sprintf("%s/changes/%d", s.fleet.Settings.PublicURL, id)
}

// planView shows the steps that the caller may see.
func (s *Service) planView(who caller, quorum change.Quorum, steps []*change.Step) api.Plan {
	c := quorum.Change
	view := api.Plan{Cluster: c.Cluster, State: c.State, Digest: c.Digest, Steps: []api.Step{}, Requirements: quorum.Requirements(who.sight)}
	for _, step := range steps {
		if !who.sight.Sees(step.Audiences...) {
			view.HiddenSteps++
			continue
		}
		view.Steps, view.MaskedEdits = append(view.Steps, s.stepView(who, step)), view.MaskedEdits+step.Masked
	}
	view.Summary = s.sentence(view, quorum)
	return view
}

func (s *Service) stepView(who caller, step *change.Step) api.Step {
	view := api.Step{
		Ref: step.Ref, Position: step.Position, Action: step.Action, Operation: step.Operation, Params: maskParams(step.Params),
		Team: step.Team, File: step.File, Summary: step.Summary, Diff: step.Shown, Fields: step.Fields, Effects: step.Effects, Findings: slices.Clone(step.Findings),
		DestroysData: step.DestroysData, Erased: step.Erased, CanReveal: s.mayRead(who, step),
		State: step.State, Reason: step.Reason, Outputs: step.Receipt.Outputs, Rollout: step.Rollout, SecretWaiting: step.Receipt.Secret != "",
	}
	if view.Diff == nil {
		view.Diff = []api.FieldDiff{}
	}
	for _, warning := range step.Receipt.Warnings {
		if !slices.ContainsFunc(view.Findings, func(f api.Finding) bool { return f.Message == warning }) {
			view.Findings = append(view.Findings, api.Finding{Level: api.Warning, Message: warning})
		}
	}
	if step.Rollout != nil && !view.CanReveal {
		rollout := *step.Rollout
		rollout.Failures = slices.Clone(rollout.Failures)
		for i := range rollout.Failures {
			rollout.Failures[i].Stderr = ""
		}
		view.Rollout = &rollout
	}
	return view
}

func maskParams(params map[string]string) map[string]string {
	masked := maps.Clone(params)
	for name, value := range masked {
		// With its name, which is often all that marks a value as secret.
		if rest, ok := strings.CutPrefix(resource.MaskText(name+"="+value), name+"="); ok {
			masked[name] = rest
		} else {
			masked[name] = resource.Mask
		}
	}
	return masked
}

// title is the author's, or else made from the steps that the caller may see.
func title(who caller, c *change.Change) string {
	var lead, idle string
	steps := 0
	for _, part := range c.Parts {
		if who.sight.Sees(part.Audiences...) {
			if steps += part.Steps; part.Steps > 0 {
				lead = cmp.Or(lead, part.Headline)
			}
			idle = cmp.Or(idle, part.Headline)
		}
	}
	if steps > 1 {
		lead += fmt.Sprintf(" and %d more", steps-1)
	}
	return cmp.Or(c.Title, lead, idle)
}

// namespacesOf tells a change to staging from the same one to production.
func namespacesOf(who caller, c *change.Change) (names []string) {
	for _, part := range c.Parts {
		if part.Steps > 0 && part.Lead.Namespace != "" && who.sight.Sees(part.Audiences...) {
			names = append(names, part.Lead.Namespace)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (s *Service) summaries(who caller, changes []*change.Change) []api.ChangeSummary {
	all := make([]api.ChangeSummary, len(changes))
	for i, c := range changes {
		all[i] = api.ChangeSummary{
			ID: c.ID, URL: s.changeURL(c.ID), Cluster: c.Cluster, Namespaces: namespacesOf(who, c), Title: title(who, c), State: c.State, Reason: c.Reason,
			Authors: auth.Names(c.Authors), BreakGlass: c.BreakGlass != "", CreatedAt: c.CreatedAt, UpdatedAt: c.UpdatedAt,
		}
	}
	return all
}
