-- +goose Up

-- A bytea column marked "sealed" is AES-GCM ciphertext under one of these keys.
CREATE TABLE keys (
    id         integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    purpose    text NOT NULL,
    wrapped    bytea NOT NULL, -- encrypted with the key from the config
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE people (
    id           text PRIMARY KEY,
    name         text NOT NULL,
    email        text NOT NULL,
    username     text NOT NULL,
    groups       text[] NOT NULL, -- as of their last sign-in
    signed_in_at timestamptz NOT NULL
);

-- Browser logins, people's tokens and machine tokens.
CREATE TABLE credentials (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash         bytea NOT NULL UNIQUE,
    type         text NOT NULL CHECK (type IN ('login', 'personal', 'machine')),
    person_id    text NOT NULL REFERENCES people, -- the holder, or a machine token's maker
    name         text NOT NULL,
    scope        jsonb,
    created_at   timestamptz NOT NULL DEFAULT now(),
    expires_at   timestamptz NOT NULL,
    last_used_at timestamptz,
    revoked_at   timestamptz
);
CREATE INDEX ON credentials (person_id);

CREATE TABLE changes (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    cluster         text NOT NULL,
    title           text NOT NULL,
    state           text NOT NULL,
    reason          text NOT NULL,
    revision        integer NOT NULL,
    plan            integer NOT NULL,
    digest          text NOT NULL,
    serial          bigint NOT NULL,
    submitter       jsonb NOT NULL,
    authors         jsonb NOT NULL,
    parts           jsonb NOT NULL,
    needs           jsonb,
    audiences       text[] NOT NULL,
    apply_at        timestamptz,
    break_glass     text NOT NULL,
    review_owed     boolean NOT NULL,
    idempotency_key bytea UNIQUE, -- keyed hashes of the caller with their key, and of the request
    request_hash    bytea,
    -- When a worker should next take the change. A claim pushes it out, which is the lease's expiry.
    run_at          timestamptz,
    lease           uuid,
    created_at      timestamptz NOT NULL,
    updated_at      timestamptz NOT NULL
);
CREATE INDEX ON changes (run_at) WHERE run_at IS NOT NULL;
CREATE INDEX ON changes (state, id);
CREATE INDEX ON changes (id) WHERE review_owed;
CREATE INDEX ON changes USING gin (audiences);
CREATE INDEX ON changes USING gin (authors jsonb_path_ops);

CREATE TABLE steps (
    change_id bigint NOT NULL REFERENCES changes,
    plan      integer NOT NULL,
    position  integer NOT NULL,
    cluster   text NOT NULL,
    kind      text NOT NULL,
    namespace text NOT NULL,
    name      text NOT NULL,
    action    text NOT NULL,
    state     text NOT NULL,
    forecast  bytea NOT NULL, -- sealed
    shown     bytea,          -- sealed; null for no diff
    content   bytea,          -- sealed; null once erased
    progress  bytea,          -- sealed
    PRIMARY KEY (change_id, plan, position)
);

CREATE TABLE timeline (
    change_id bigint NOT NULL REFERENCES changes,
    id        bigint GENERATED ALWAYS AS IDENTITY,
    entry     bytea NOT NULL, -- sealed, since people paste anything into a comment
    PRIMARY KEY (change_id, id)
);

CREATE TABLE definitions (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    cluster     text NOT NULL,
    kind        text NOT NULL,
    namespace   text NOT NULL,
    name        text NOT NULL,
    audience    text NOT NULL,
    version     integer NOT NULL,
    status      text NOT NULL,
    health      text NOT NULL,
    change_id   bigint NOT NULL REFERENCES changes,
    -- While both match, the source needs no parse and the object no read.
    fingerprint bytea,
    live_index  bigint NOT NULL,
    updated_at  timestamptz NOT NULL,
    UNIQUE (cluster, kind, namespace, name)
);
CREATE INDEX ON definitions (fingerprint);
CREATE INDEX ON definitions (name, id);
CREATE INDEX ON definitions (audience, name, id);

CREATE TABLE versions (
    definition_id bigint NOT NULL REFERENCES definitions,
    number        integer NOT NULL,
    action        text NOT NULL,
    change_id     bigint NOT NULL REFERENCES changes,
    content       bytea, -- sealed; null once erased
    created_at    timestamptz NOT NULL,
    PRIMARY KEY (definition_id, number)
);

-- Held from a change's first write to its last, because Nomad's own index check is not atomic.
CREATE TABLE locks (
    object    text PRIMARY KEY,
    change_id bigint NOT NULL REFERENCES changes
);
CREATE INDEX ON locks (change_id);

-- Grows with each version of a team or rule, which tells every replica to read them again.
CREATE TABLE policy_generation (generation bigint NOT NULL);
INSERT INTO policy_generation VALUES (1);

CREATE TABLE audit_events (
    seq       bigint PRIMARY KEY,
    at        timestamptz NOT NULL,
    actor_id  text NOT NULL,
    actor     text NOT NULL,
    action    text NOT NULL,
    outcome   text NOT NULL,
    team      text NOT NULL,
    cluster   text NOT NULL,
    kind      text NOT NULL,
    namespace text NOT NULL,
    name      text NOT NULL,
    change_id bigint NOT NULL,
    detail    text NOT NULL, -- JSON, kept as text because jsonb cannot hold every string
    prev      text NOT NULL,
    hash      text NOT NULL
);
CREATE INDEX ON audit_events (actor_id, seq);
CREATE INDEX ON audit_events (actor, seq);
CREATE INDEX ON audit_events (action, seq);
CREATE INDEX ON audit_events (team, seq);
CREATE INDEX ON audit_events (namespace, seq);
CREATE INDEX ON audit_events (name, seq);
CREATE INDEX ON audit_events (change_id, seq);
CREATE INDEX ON audit_events (at);
CREATE INDEX ON audit_events (outcome, seq) WHERE outcome <> 'ok';

-- Writers queue on this row, so events are numbered in commit order and without gaps.
CREATE TABLE audit_head (seq bigint NOT NULL, hash text NOT NULL);
INSERT INTO audit_head VALUES (0, '');

-- +goose StatementBegin
CREATE FUNCTION refuse_audit_edit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the audit log is append-only';
END $$;
-- +goose StatementEnd
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_edit();
