-- +goose Up

-- A step's place in a disruption budget, held from its intent to the end of its rollout.
CREATE TABLE turns (
    change_id bigint NOT NULL REFERENCES changes,
    position  integer NOT NULL,
    cluster   text NOT NULL,
    budget    text NOT NULL,
    object    text NOT NULL,
    PRIMARY KEY (change_id, position)
);

-- The jobs that wait for room. Whoever adds or removes a row raises its event, so each is raised once.
CREATE TABLE shortages (
    cluster   text NOT NULL,
    namespace text NOT NULL,
    job       text NOT NULL,
    pool      text NOT NULL,
    detail    text NOT NULL, -- JSON, as in its audit event
    since     timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (cluster, namespace, job)
);

-- The index in Nomad that a cluster's shortages are true of, so that a slower replica cannot take them back.
CREATE TABLE shortage_marks (
    cluster     text PRIMARY KEY,
    nomad_index bigint NOT NULL,
    at          timestamptz NOT NULL
);

-- What pools and teams had and used, over time.
CREATE TABLE usage_samples (
    cluster text NOT NULL,
    at      timestamptz NOT NULL,
    totals  jsonb NOT NULL,
    PRIMARY KEY (cluster, at)
);
