-- +goose Up

-- Without these, a filter that few rows match reads the whole table.
CREATE INDEX ON audit_events (kind, seq);
CREATE INDEX ON audit_events (cluster, seq);
CREATE INDEX ON audit_events (team, seq) WHERE outcome <> 'ok';
CREATE INDEX ON definitions (kind, name, id);
