package service

import (
	"context"
	"errors"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/store"
)

// dossier is a change with its timeline and the standing of its reviews.
type dossier struct {
	change   *change.Change
	timeline []change.Entry
	quorum   change.Quorum
}

func (d *dossier) add(tx *store.Tx, entry change.Entry) {
	d.timeline = append(d.timeline, tx.AddEntry(d.change.ID, entry))
}

func (s *Service) weigh(ctx context.Context, r store.Reader, who caller, d *dossier) (err error) {
	d.quorum, err = s.fleet.Quorum(ctx, r, who.policy, d.change, d.timeline)
	return err
}

func (s *Service) dossier(ctx context.Context, r store.Reader, who caller, c *change.Change) (d *dossier, err error) {
	d = &dossier{change: c}
	if d.timeline, err = r.Timeline(ctx, c.ID); err != nil {
		return nil, err
	}
	return d, s.weigh(ctx, r, who, d)
}

// visibleChange reads a change that the caller may see. Another team's looks like one that does not exist.
func (s *Service) visibleChange(ctx context.Context, who caller, id int64, action string) (*change.Change, error) {
	c, err := s.store.Change(ctx, id)
	missing := api.Errorf(api.NotFound, "there is no change %d that you may see", id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, missing
	case err != nil:
		return nil, err
	case !who.sight.Sees(c.Audiences()...):
		return nil, s.deny(ctx, (&change.Change{ID: id}).Event(who.Actor, action, api.Ref{}, ""), missing)
	}
	return c, nil
}

// mutate is the one door through which people alter a change. It locks the change, and commits the edit with its audit
// events or audits its refusal.
func (s *Service) mutate(ctx context.Context, who caller, id int64, action string, edit func(*store.Tx, *dossier) error) (api.Change, error) {
	seen, err := s.visibleChange(ctx, who, id, action)
	if err != nil {
		return api.Change{}, err
	}
	var d *dossier
	err = s.store.Write(ctx, func(tx *store.Tx) error {
		c, err := tx.LockChange(ctx, id)
		if err != nil {
			return err
		}
		if d, err = s.dossier(ctx, tx.Reader, who, c); err != nil {
			return err
		}
		return edit(tx, d)
	})
	if code := api.CodeOf(err); code == api.Forbidden || code == api.Conflict {
		return api.Change{}, s.denyOn(ctx, who, seen, action, err)
	}
	if err != nil {
		return api.Change{}, err
	}
	return s.loadView(ctx, who, d, api.ChangeView{})
}

// events makes the audit events of what the caller did to a change. People can read their own events, so there is one
// only for each part that the caller sees.
func (who caller) events(c *change.Change, action string) (seen []api.AuditEvent) {
	for i, event := range c.Events(who.Actor, action) {
		if who.sight.Sees(c.Parts[i].Audiences...) {
			seen = append(seen, event)
		}
	}
	return seen
}

// denyOn audits a refusal on a change that the caller sees.
func (s *Service) denyOn(ctx context.Context, who caller, c *change.Change, action string, refusal error) error {
	return s.deny(ctx, who.events(c, action)[0], refusal)
}

func tooLate(c *change.Change, verb string) error {
	return api.Errorf(api.Conflict, "change %d is in the state %s, so it cannot be %s", c.ID, c.State, verb)
}
