package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Gauge is one figure about the whole installation, with the value of its one label, if it has one.
type Gauge struct {
	Name, Label string
	Value       float64
}

// Gauges reads the figures that every replica reports alike.
func (r Reader) Gauges(ctx context.Context) ([]Gauge, error) {
	return all(ctx, r, pgx.RowToStructByPos[Gauge], `
		SELECT 'queue_age_seconds', '', coalesce(extract(epoch FROM now() - min(run_at)), 0)::float8 FROM changes WHERE run_at <= now()
		UNION ALL SELECT 'changes_open', state, count(*) FROM changes
			WHERE state IN ('planning', 'review', 'approved', 'applying', 'watching') GROUP BY state
		UNION ALL SELECT 'applying_age_seconds', '', coalesce(extract(epoch FROM now() - min(updated_at)), 0) FROM changes WHERE state = 'applying'
		UNION ALL SELECT 'drifted_definitions', d.cluster, count(*) FROM drifts f JOIN definitions d ON d.id = f.definition_id AND d.version = f.version
			WHERE f.state <> '' GROUP BY d.cluster
		UNION ALL SELECT 'deliveries', state, count(*) FROM deliveries GROUP BY state`)
}
