package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/serai-project/serai/api"
)

// endings gives, for each event that ends an applied change, the number of failures that it counts as.
var endings = map[string]int{
	"change.succeeded": 0, "change.superseded": 0, "change.failed": 1, "change.partial": 1, "change.attention": 1, "change.unhealthy": 1,
}

// tally adds the transaction's events to their teams' days. It runs under the audit head's lock, so it cannot deadlock.
func (tx *Tx) tally(batch *pgx.Batch, now time.Time) {
	const add = ` ON CONFLICT (team, day) DO UPDATE SET deployments = t.deployments + excluded.deployments,
		failures = t.failures + excluded.failures, waits = (t.waits || excluded.waits)[1:200]`
	type once struct {
		team, action string
		change       int64
	}
	seen, day := map[once]bool{}, now.UTC().Format(time.DateOnly)
	for _, e := range tx.events {
		failures, ends := endings[e.Action]
		key := once{e.Team, e.Action, e.ChangeID}
		if !ends && !clears(e) || e.Team == "" || e.Namespace == "" || seen[key] {
			continue
		}
		if seen[key] = true; ends {
			batch.Queue(`INSERT INTO team_days AS t VALUES ($1, $2, 1, $3, '{}')`+add, e.Team, day, failures)
			continue
		}
		batch.Queue(`INSERT INTO team_days AS t SELECT $1::text, $2::date, 0, 0, ARRAY[extract(epoch FROM $3 - at)::integer] FROM audit_events
			WHERE change_id = $4 AND action IN ('change.submit', 'change.revise') AND outcome = 'ok' ORDER BY seq DESC LIMIT 1`+add,
			e.Team, day, now, e.ChangeID)
	}
}

// clears reports whether an event is the last approval that its change needed.
func clears(e api.AuditEvent) bool {
	var detail struct{ State api.State }
	return e.Action == "change.approve" && json.Unmarshal(e.Detail, &detail) == nil && detail.State == api.Approved
}

// TeamDay is what happened in a team's namespaces on one day.
type TeamDay struct {
	Day                   time.Time
	Deployments, Failures int
	// Waits are the seconds to approval of the day's first 200 approved changes.
	Waits []int
}

// TeamDays reads the days since one on which anything happened.
func (r Reader) TeamDays(ctx context.Context, team string, since time.Time) ([]TeamDay, error) {
	return all(ctx, r, pgx.RowToStructByPos[TeamDay], `SELECT day, deployments, failures, waits FROM team_days WHERE team = $1 AND day >= $2`,
		team, since.Format(time.DateOnly))
}

// PeopleIn lists those who were in one of the groups when they last signed in, and have not been revoked since.
func (r Reader) PeopleIn(ctx context.Context, groups []string) ([]Person, error) {
	return all(ctx, r, scanPerson, `SELECT `+personColumns+` FROM people p
		WHERE groups && $1 AND (revoked_at IS NULL OR revoked_at < signed_in_at) ORDER BY name`, groups)
}
