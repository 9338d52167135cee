-- +goose Up

-- What Serai last saw of an object that had moved from its definition's live_index. The row outlives the drift.
CREATE TABLE drifts (
    definition_id bigint PRIMARY KEY REFERENCES definitions,
    serial        bigint NOT NULL, -- grows with each look, so that only one replica records a difference
    -- The look was at this version and index (0 for an object that is gone), under this generation of the rules.
    version       integer NOT NULL,
    live_index    bigint NOT NULL,
    generation    bigint NOT NULL,
    state         text NOT NULL, -- empty for no drift
    digest        text NOT NULL,
    summary       text NOT NULL,
    diff          bytea, -- masked, then sealed
    detected_at   timestamptz NOT NULL,
    changed_at    timestamptz NOT NULL,
    snoozed_until timestamptz NOT NULL DEFAULT 'epoch',
    heals         boolean NOT NULL,
    heal_note     text NOT NULL,
    heal_tries    integer NOT NULL DEFAULT 0,
    heal_after    timestamptz NOT NULL DEFAULT 'epoch',
    heal_change   bigint REFERENCES changes
);
CREATE INDEX ON drifts (definition_id) WHERE state <> '';
CREATE INDEX ON drifts (heal_after) WHERE heals;

-- The detector looks again at whatever has just got a version.
CREATE INDEX ON definitions (updated_at);

-- A cluster's drift is known while some replica keeps seen_at fresh and no problem is noted.
CREATE TABLE watches (
    cluster text PRIMARY KEY,
    seen_at timestamptz,
    problem text NOT NULL
);
