-- +goose Up

-- A member's filter on the audit log is also one on their team or on themselves, which these answer without reading the rows.
DROP INDEX audit_events_actor_seq_idx, audit_events_action_seq_idx, audit_events_namespace_seq_idx, audit_events_name_seq_idx,
    audit_events_outcome_seq_idx, audit_events_team_seq_idx1, audit_events_actor_id_seq_idx;
CREATE INDEX ON audit_events (actor_id, seq, outcome);
CREATE INDEX ON audit_events (actor, seq, team);
CREATE INDEX ON audit_events (action, seq, team);
CREATE INDEX ON audit_events (namespace, seq, team);
CREATE INDEX ON audit_events (name, seq, team);
CREATE INDEX ON audit_events (outcome, seq, team) WHERE outcome <> 'ok';
CREATE INDEX ON audit_events (team, outcome, seq) WHERE outcome <> 'ok';

-- Where Postgres lacks the extension, or Serai's role may not add it, a search for part of a name reads the table.
-- +goose StatementBegin
DO $$
BEGIN
    CREATE EXTENSION IF NOT EXISTS pg_trgm;
    CREATE INDEX ON definitions USING gin (name gin_trgm_ops);
EXCEPTION WHEN insufficient_privilege OR undefined_file OR feature_not_supported OR undefined_object THEN
    NULL;
END $$;
-- +goose StatementEnd
