-- +goose Up

-- A sender's changes that have yet to be written, which a new submission may rejoin or supersede.
CREATE INDEX ON changes ((submitter ->> 'id')) WHERE state IN ('planning', 'review', 'approved', 'applying');
