package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/serai-project/serai/api"
)

// EventTopic fires when the audit log grows.
const EventTopic Topic = "event"

// LastEvent is the number of the newest audit event.
func (r Reader) LastEvent(ctx context.Context) (int64, error) {
	return one(ctx, r, pgx.RowTo[int64], `SELECT seq FROM audit_head`)
}

// EventsAfter reads on from an event. Events are numbered in commit order, so none can turn up behind them later.
func (r Reader) EventsAfter(ctx context.Context, seq int64, limit int) ([]api.AuditEvent, error) {
	return all(ctx, r, scanEvent, `SELECT `+auditColumns+` FROM audit_events WHERE seq > $1 ORDER BY seq LIMIT $2`, seq, limit)
}

// Covers reports whether an event is within the reach.
func (r AuditReach) Covers(e api.AuditEvent) bool {
	return r.All || e.ActorID == r.ActorID || slices.Contains(r.Teams, e.Team)
}
