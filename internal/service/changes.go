package service

import (
	"context"
	"slices"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/store"
)

const (
	// waitPoll stands in for a lost signal.
	waitPoll = time.Second
	// waitLinger lets a change that is about to end do so, which spares its follower the states in between.
	waitLinger = 250 * time.Millisecond
)

// Change returns a change. With view.Wait it first waits for the change to end, or to move past view.After.
func (s *Service) Change(ctx context.Context, actor auth.Actor, id int64, view api.ChangeView) (api.Change, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Change{}, err
	}
	saved, unsubscribe := s.store.Subscribe(store.ChangeTopic(id))
	defer unsubscribe()
	start := time.Now()
	for {
		c, err := s.visibleChange(ctx, who, id, "change.read")
		if err != nil {
			return api.Change{}, err
		}
		until := start.Add(time.Duration(view.Wait) * time.Second)
		if view.After > 0 && c.Serial > view.After && view.Wait > 0 {
			until = start.Add(waitLinger)
		}
		if left := time.Until(until); c.State.Open() && left > 0 {
			select {
			case <-saved:
				continue
			case <-time.After(min(left, waitPoll)):
				if who, err = s.caller(ctx, actor); err != nil { // their team may have lost the namespace
					return api.Change{}, err
				}
				continue
			case <-s.draining: // answer now, so that the client asks another replica
			case <-ctx.Done():
				return api.Change{}, ctx.Err()
			}
		}
		d, err := s.dossier(ctx, s.store.Reader, who, c)
		if err != nil {
			return api.Change{}, err
		}
		return s.loadView(ctx, who, d, view)
	}
}

// Changes lists the changes of which the actor sees at least one step.
func (s *Service) Changes(ctx context.Context, actor auth.Actor, f api.ChangeFilter) (api.Page[api.ChangeSummary], error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Page[api.ChangeSummary]{}, err
	}
	q := store.ChangeQuery{Paging: f.Paging, Sight: who.sight, Cluster: f.Cluster}
	if f.Namespace != "" {
		q.Within = []auth.Audience{}
		for _, cluster := range s.fleet.ClusterNames() {
			// Filtering by another team's namespace would tell which shared changes touch it.
			if audience := auth.NamespaceAudience(cluster, f.Namespace); who.sight.Sees(audience) {
				q.Within = append(q.Within, audience)
			}
		}
	}
	if f.State == "open" {
		q.States = api.OpenStates
	} else if f.State != "" {
		q.States = []api.State{api.State(f.State)}
	}
	if f.Mine {
		q.AuthorID = actor.ID
	}
	page, err := s.store.Changes(ctx, q)
	return api.Page[api.ChangeSummary]{Items: s.summaries(who, page.Items), Next: page.Next}, err
}

// Inbox lists what needs the actor.
func (s *Service) Inbox(ctx context.Context, actor auth.Actor) (inbox api.Inbox, err error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return inbox, err
	}
	list := func(limit int, q store.ChangeQuery) []*change.Change {
		var page api.Page[*change.Change]
		if q.Sight, q.Limit = who.sight, limit; err == nil {
			page, err = s.store.Changes(ctx, q)
		}
		return page.Items
	}
	open := list(1000, store.ChangeQuery{States: []api.State{api.InReview}})
	owed := slices.DeleteFunc(list(1000, store.ChangeQuery{ReviewOwed: true}), func(c *change.Change) bool { return c.State == api.InReview })
	inbox.Mine = s.summaries(who, list(15, store.ChangeQuery{AuthorID: actor.ID}))
	inbox.Troubled = s.summaries(who, list(15, store.ChangeQuery{
		States: []api.State{api.Failed, api.Partial, api.Attention, api.Unhealthy}, Since: time.Now().AddDate(0, 0, -7),
	}))
	if err != nil {
		return inbox, err
	}
	waiting, err := s.awaiting(ctx, who, slices.Concat(owed, open))
	inbox.ToReview = s.summaries(who, waiting)
	return inbox, err
}

// awaiting keeps the changes to which the caller's approval or confirmation would add something.
func (s *Service) awaiting(ctx context.Context, who caller, changes []*change.Change) ([]*change.Change, error) {
	changes = slices.DeleteFunc(changes, func(c *change.Change) bool {
		return !change.Quorum{Change: c, Teams: who.policy.Directory}.Asks(who.Actor, c.Needs)
	})
	ids := make([]int64, len(changes))
	for i, c := range changes {
		ids[i] = c.ID
	}
	timelines, err := s.store.Timelines(ctx, ids)
	return slices.DeleteFunc(changes, func(c *change.Change) bool {
		d := &dossier{change: c, timeline: timelines[c.ID]}
		if err == nil {
			err = s.weigh(ctx, s.store.Reader, who, d)
		}
		return err != nil || !d.quorum.Awaits(who.Actor, d.quorum.Unmet())
	}), err
}
