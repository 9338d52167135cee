-- +goose Up

-- Ciphertext does not compress, and a version of a usual size is cheaper to keep in its row than in pieces beside it.
ALTER TABLE versions ALTER content SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);
ALTER TABLE steps
    ALTER forecast SET STORAGE EXTERNAL, ALTER shown SET STORAGE EXTERNAL,
    ALTER content SET STORAGE EXTERNAL, ALTER progress SET STORAGE EXTERNAL;
