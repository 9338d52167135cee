package fleet

import (
	"context"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/policy"
	"github.com/serai-project/serai/internal/store"
)

// Actor gives a person the standing that the config grants their groups.
func (f *Fleet) Actor(p store.Person) auth.Actor {
	a := auth.Actor{ID: p.ID, Name: p.Name, Groups: p.Groups, Handles: p.Handles}
	a.Admin, a.Auditor = a.InAny(f.Settings.AdminGroups), a.InAny(f.Settings.AuditorGroups)
	return a
}

// Assents picks the approvals and confirmations of the change's current plan that have not expired.
func (f *Fleet) Assents(c *change.Change, timeline []change.Entry) []change.Entry {
	since := time.Now().Add(-f.Settings.ApprovalTTL)
	if !change.CanMove(c.State, api.Planning) {
		since = time.Time{} // it has been applied or closed, and its approvals are history
	}
	return change.Assents(timeline, c.Digest, since)
}

// Quorum weighs a change's reviews with each reviewer's groups as Serai knows them now.
func (f *Fleet) Quorum(ctx context.Context, r store.Reader, pol *policy.Policy, c *change.Change, timeline []change.Entry) (change.Quorum, error) {
	q := change.Quorum{Change: c, Teams: pol.Directory}
	var ids []string
	given := map[string]time.Time{}
	for _, assent := range f.Assents(c, timeline) {
		if assent.By.Machine != nil { // an author's confirmation
			q.Assents = append(q.Assents, assent.By)
		} else {
			ids, given[assent.By.ID] = append(ids, assent.By.ID), assent.At
		}
	}
	if len(ids) == 0 {
		return q, nil
	}
	people, err := r.People(ctx, ids)
	pending := change.CanMove(c.State, api.Planning) || c.ReviewOwed
	for _, p := range people {
		// The sign-in's time also catches an approval that was on its way in at the moment of revocation.
		if pending && p.RevokedAt != nil && (p.RevokedAt.After(given[p.ID]) || p.RevokedAt.After(p.SignedInAt)) {
			continue
		}
		q.Assents = append(q.Assents, f.Actor(p))
	}
	return q, err
}
