-- +goose Up

CREATE TABLE subscriptions (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    team        text NOT NULL, -- empty for the administrators'
    channel     text NOT NULL,
    events      text[] NOT NULL,
    destination text NOT NULL, -- as much of the target as may be shown
    target      bytea,         -- sealed
    created_by  text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON subscriptions (team);

CREATE TABLE deliveries (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    subscription_id bigint NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
    message_id      uuid NOT NULL DEFAULT gen_random_uuid(),
    message         jsonb NOT NULL,
    state           text NOT NULL DEFAULT 'pending',
    attempts        integer NOT NULL DEFAULT 0,
    error           text NOT NULL DEFAULT '',
    -- When it is next due. A claim pushes it out, which is the lease's expiry.
    next_at         timestamptz DEFAULT now(),
    lease           uuid,
    updated_at      timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON deliveries (subscription_id, id);
CREATE INDEX ON deliveries (subscription_id, next_at, id) WHERE next_at IS NOT NULL;
CREATE INDEX ON deliveries (updated_at) WHERE next_at IS NULL;

-- When the version's rollout succeeded, which promotion goes by.
ALTER TABLE versions ADD healthy_at timestamptz;
