-- +goose Up

-- Signed statements of where the audit log stood, which a rewritten or shortened log contradicts.
CREATE TABLE audit_checkpoints (
    seq    bigint NOT NULL,
    hash   text NOT NULL,
    signed text NOT NULL, -- the checkpoint with its signature, as JSON
    PRIMARY KEY (seq, hash)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_checkpoints
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_edit();
