package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/jackc/pgx/v5"
)

// UsageSample is a cluster's totals at one time.
type UsageSample struct {
	At     time.Time
	Totals json.RawMessage
}

// Sampled reports whether any replica has taken a cluster's sample for a time.
func (r Reader) Sampled(ctx context.Context, cluster string, at time.Time) (bool, error) {
	return one(ctx, r, pgx.RowTo[bool], `SELECT EXISTS (SELECT FROM usage_samples WHERE cluster = $1 AND at = $2)`, cluster, at)
}

// AddSample keeps a sample unless one for that time exists, and drops every cluster's that are older than kept.
func (s *Store) AddSample(ctx context.Context, cluster string, at time.Time, totals any, kept time.Duration) error {
	_, err := s.pool.Exec(ctx, `WITH pruned AS (DELETE FROM usage_samples WHERE at < now() - $4::interval)
		INSERT INTO usage_samples VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, cluster, at, totals, kept)
	return err
}

// UsageSamples returns the first sample of each hundredth of a period that ends now, oldest first.
func (r Reader) UsageSamples(ctx context.Context, cluster string, period time.Duration) ([]UsageSample, error) {
	return all(ctx, r, pgx.RowToStructByPos[UsageSample], `SELECT at, totals FROM usage_samples WHERE cluster = $1 AND at IN (
			SELECT min(at) FROM usage_samples WHERE cluster = $1 AND at > now() - $2::interval
			GROUP BY floor(extract(epoch FROM at) * 100 / extract(epoch FROM $2::interval)))
		ORDER BY at`, cluster, period)
}
