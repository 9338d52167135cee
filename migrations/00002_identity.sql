-- +goose Up

ALTER TABLE people
    -- Every username and email address that they have had, so that a new one does not let them approve their pipeline's work.
    ADD handles    text[] NOT NULL DEFAULT '{}',
    ADD revoked_at timestamptz; -- their approvals from before do not count
CREATE INDEX ON people USING gin (handles);
CREATE INDEX ON people (name, id);

-- A terminal that waits for someone to type its code into a page.
CREATE TABLE terminal_logins (
    hash       bytea PRIMARY KEY, -- of the secret that the terminal asks with
    code       text NOT NULL UNIQUE,
    device     text NOT NULL,
    login_id   bigint REFERENCES credentials ON DELETE CASCADE, -- the browser login that confirmed it
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON terminal_logins (expires_at);
