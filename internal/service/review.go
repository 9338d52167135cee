package service

import (
	"context"
	"slices"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/store"
)

// Approve adds the actor's approval of the plan that they read.
func (s *Service) Approve(ctx context.Context, actor auth.Actor, id int64, review api.Review) (api.Change, error) {
	return s.review(ctx, actor, id, "change.approve", review, func(tx *store.Tx, who caller, d *dossier) error {
		if err := mayReview(who, d, "approve"); err != nil {
			return err
		}
		if err := checkDestroyed(ctx, tx, who, d.change, review.Destroy); err != nil {
			return err
		}
		return s.assent(ctx, tx, who, d, d.change.Entry(api.EntryApproved, actor, review.Comment))
	})
}

// Confirm lets an author accept the new plan of a change that went stale and needs no review.
func (s *Service) Confirm(ctx context.Context, actor auth.Actor, id int64, review api.Review) (api.Change, error) {
	return s.review(ctx, actor, id, "change.confirm", review, func(tx *store.Tx, who caller, d *dossier) error {
		if !mayConfirm(who, d) {
			return forbidden("change %d does not wait for a confirmation from %s", id, actor.Name)
		}
		return s.assent(ctx, tx, who, d, d.change.Entry(api.EntryConfirmed, actor, review.Comment))
	})
}

// Reject closes a change. After the glass was broken, it records the verdict and undoes nothing.
func (s *Service) Reject(ctx context.Context, actor auth.Actor, id int64, review api.Review) (api.Change, error) {
	return s.review(ctx, actor, id, "change.reject", review, func(tx *store.Tx, who caller, d *dossier) error {
		if err := mayReview(who, d, "reject"); err != nil {
			return err
		}
		c := d.change
		d.add(tx, c.Entry(api.EntryRejected, actor, review.Comment))
		c.ReviewOwed = false
		if c.State != api.InReview {
			return nil
		}
		return c.Move(api.Rejected, "rejected by "+actor.Name)
	})
}

func (s *Service) review(ctx context.Context, actor auth.Actor, id int64, action string, review api.Review,
	decide func(*store.Tx, caller, *dossier) error,
) (api.Change, error) {
	if err := checkLength("comment", review.Comment, maxComment); err != nil {
		return api.Change{}, err
	}
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Change{}, err
	}
	return s.mutate(ctx, who, id, action, func(tx *store.Tx, d *dossier) error {
		c, before := d.change, d.change.State
		if !c.Reviewable() {
			return tooLate(c, "reviewed")
		}
		if review.Digest != c.Digest {
			return api.Errorf(api.Conflict, "that is not the digest of change %d's current plan: read the plan again", id)
		}
		if err := decide(tx, who, d); err != nil {
			return err
		}
		tx.Audit(audit.Detail{"digest": c.Digest, "groups": actor.Groups, "state": c.State}, who.events(c, action)...)
		tx.SaveChange(c)
		if c.State != before {
			tx.Schedule(c)
		}
		return nil
	})
}

func (s *Service) assent(ctx context.Context, tx *store.Tx, who caller, d *dossier, entry change.Entry) error {
	d.add(tx, entry)
	if err := s.weigh(ctx, tx.Reader, who, d); err != nil {
		return err
	}
	c := d.change
	c.ReviewOwed = c.ReviewOwed && len(d.quorum.Unmet()) > 0
	switch {
	case c.State != api.InReview:
		return nil
	case d.quorum.Clears():
		return c.Move(api.Approved, "")
	}
	c.Reason = d.quorum.Waiting()
	return nil
}

// mayReview says why the caller's approval or rejection would not count, if it would not.
func mayReview(who caller, d *dossier, verb string) error {
	c := d.change
	switch {
	case who.Machine != nil:
		return forbidden("a machine identity cannot %s a change", verb)
	case who.MayBeAmong(c.Authors):
		return forbidden("%s is an author of change %d, and nobody may %s their own work", who.Name, c.ID, verb)
	case !d.quorum.Asks(who.Actor, c.Needs):
		return forbidden("%s may not %s change %d: it %s", who.Name, verb, c.ID, d.quorum.Waiting())
	}
	return nil
}

func mayConfirm(who caller, d *dossier) bool {
	return who.Among(d.change.Authors) && slices.ContainsFunc(d.quorum.Unmet(), func(n change.Need) bool { return n.Author })
}

// checkDestroyed makes an approver type the name of each object whose data they let go.
func checkDestroyed(ctx context.Context, tx *store.Tx, who caller, c *change.Change, typed []string) error {
	if !slices.ContainsFunc(c.Parts, func(p change.Part) bool { return p.DestroysData }) {
		return nil
	}
	steps, err := tx.Steps(ctx, store.StepQuery{ChangeID: c.ID, Plan: c.Plan})
	for _, step := range steps {
		if step.DestroysData && who.sight.Sees(step.Audiences...) && !slices.Contains(typed, step.Ref.Name) {
			return api.Errorf(api.Invalid, "this destroys the data of %s for good: type its name to approve", step.Ref)
		}
	}
	return err
}

// Cancel closes a change that has not started writing, or gives up the steps that a budget still holds back.
func (s *Service) Cancel(ctx context.Context, actor auth.Actor, id int64) (api.Change, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Change{}, err
	}
	return s.mutate(ctx, who, id, "change.cancel", func(tx *store.Tx, d *dossier) error {
		c := d.change
		if !s.mayCancel(who, c) {
			return forbidden("only its authors, and those who may submit all of its steps, may cancel change %d", id)
		}
		if !c.Revisable() {
			return cancelRest(ctx, tx, who, d)
		}
		if err := c.Move(api.Cancelled, "cancelled by "+actor.Name); err != nil {
			return err
		}
		d.add(tx, c.Entry(api.EntryCancelled, actor, ""))
		tx.Audit(nil, who.events(c, "change.cancel")...)
		tx.SaveChange(c)
		tx.Schedule(c)
		return nil
	})
}

func cancelRest(ctx context.Context, tx *store.Tx, who caller, d *dossier) error {
	c := d.change
	steps, err := tx.Steps(ctx, store.StepQuery{ChangeID: c.ID, Plan: c.Plan})
	if err != nil {
		return err
	}
	rest := c.HeldBack(steps)
	if len(rest) == 0 {
		return tooLate(c, "cancelled")
	}
	for _, step := range rest {
		step.State, step.Reason = api.StepSkipped, "cancelled by "+who.Name
	}
	tx.SaveProgress(c, rest...)
	d.add(tx, c.Entry(api.EntryCancelled, who.Actor, "Only the steps that had not started."))
	tx.Audit(audit.Detail{"state": c.State, "steps": len(rest)}, who.events(c, "change.cancel-rest")...)
	tx.SaveChange(c)
	tx.Schedule(c)
	return nil
}

func (s *Service) mayCancel(who caller, c *change.Change) bool {
	return who.Among(c.Authors) || !slices.ContainsFunc(c.Parts, func(p change.Part) bool {
		return !who.policy.MaySubmit(who.Actor, s.fleet.Describe(p.Lead.Kind), p.Lead)
	})
}

// Comment adds a remark by anyone who sees the change.
func (s *Service) Comment(ctx context.Context, actor auth.Actor, id int64, comment api.Comment) (api.Change, error) {
	if strings.TrimSpace(comment.Text) == "" {
		return api.Change{}, api.Errorf(api.Invalid, "the comment is empty")
	}
	if err := checkLength("comment", comment.Text, maxComment); err != nil {
		return api.Change{}, err
	}
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Change{}, err
	}
	return s.mutate(ctx, who, id, "change.comment", func(tx *store.Tx, d *dossier) error {
		c := d.change
		entry := c.Entry(api.EntryCommented, actor, comment.Text)
		if entry.Anchor = comment.Anchor; entry.Anchor != nil {
			steps, err := tx.Steps(ctx, store.StepQuery{ChangeID: id, Plan: c.Plan})
			if err != nil {
				return err
			}
			i := slices.IndexFunc(steps, func(step *change.Step) bool {
				return step.Ref == entry.Anchor.Ref && who.sight.Sees(step.Audiences...)
			})
			if i < 0 {
				return api.Errorf(api.Invalid, "change %d has no step for the object that the comment is on", id)
			}
			entry.Audiences = steps[i].Audiences
		}
		d.add(tx, entry)
		tx.Audit(nil, who.events(c, "change.comment")...)
		tx.SaveChange(c)
		return nil
	})
}
