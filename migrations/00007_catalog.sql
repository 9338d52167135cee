-- +goose Up

-- The template that a job's current source came from, if any.
ALTER TABLE definitions
    ADD template         text NOT NULL DEFAULT '',
    ADD template_version integer NOT NULL DEFAULT 0;
CREATE INDEX ON definitions (template, name, id) WHERE template <> '';

-- Kept beside the audit log, so that a team's charts cost the same however long that grows.
CREATE TABLE team_days (
    team        text NOT NULL,
    day         date NOT NULL, -- in UTC
    deployments integer NOT NULL,
    failures    integer NOT NULL,
    waits       integer[] NOT NULL, -- seconds to approval, of the day's first changes
    PRIMARY KEY (team, day)
);

CREATE INDEX ON people USING gin (groups);
