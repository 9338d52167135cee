package service

import (
	"context"
	"slices"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/fleet"
	"github.com/serai-project/serai/internal/service/dossier"
	"github.com/serai-project/serai/internal/store"
)

// Inbox lists what needs the actor.
func (s *Service) Inbox(ctx context.Context, actor auth.Actor) (inbox api.Inbox, err error) {
	who, err := s.fleet.Caller(ctx, actor)
	if err != nil {
		return inbox, err
	}
	list := func(limit int, q store.ChangeQuery) []*change.Change {
		var page api.Page[*change.Change]
		if q.Sight, q.Limit = who.Sight, limit; err == nil {
			page, err = s.store.Changes(ctx, q)
		}
		return page.Items
	}
	open := list(1000, store.ChangeQuery{States: []api.State{api.InReview}})
	owed := slices.DeleteFunc(list(1000, store.ChangeQuery{ReviewOwed: true}), func(c *change.Change) bool { return c.State == api.InReview })
	inbox.Mine = dossier.Summaries(who, list(15, store.ChangeQuery{AuthorID: actor.ID}))
	inbox.Troubled = dossier.Summaries(who, list(15, store.ChangeQuery{
		States: []api.State{api.Failed, api.Partial, api.Attention, api.Unhealthy}, Since: time.Now().AddDate(0, 0, -7),
	}))
	if err != nil {
		return inbox, err
	}
	waiting, err := s.awaiting(ctx, who, slices.Concat(owed, open))
	inbox.ToReview = dossier.Summaries(who, waiting)
	return inbox, err
}

// awaiting keeps the changes to which the caller's approval or confirmation would add something.
func (s *Service) awaiting(ctx context.Context, who fleet.Caller, changes []*change.Change) ([]*change.Change, error) {
	changes = slices.DeleteFunc(changes, func(c *change.Change) bool {
		return !change.Quorum{Change: c, Teams: who.Policy.Directory}.Asks(who.Actor, c.Needs)
	})
	ids := make([]int64, len(changes))
	for i, c := range changes {
		ids[i] = c.ID
	}
	timelines, err := s.store.Timelines(ctx, ids)
	return slices.DeleteFunc(changes, func(c *change.Change) bool {
		d := &dossier.Dossier{Change: c, Timeline: timelines[c.ID]}
		if err == nil {
			err = d.Weigh(ctx, s.store.Reader, who)
		}
		return err != nil || !d.Quorum.Awaits(who.Actor, d.Quorum.Unmet())
	}), err
}
