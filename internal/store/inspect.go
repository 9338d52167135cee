package store

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/serai-project/serai/migrations"
)

// oldestPostgres is in the form of server_version_num.
const oldestPostgres = 150000

// Inspect says whether Open would succeed, without migrating or writing.
func Inspect(ctx context.Context, url string, masterKeys ...[]byte) (string, error) {
	pool, err := pgxpool.New(ctx, url)
	if err != nil {
		return "", err
	}
	defer pool.Close()
	var (
		version        int
		creates, inUse bool
	)
	err = pool.QueryRow(ctx, `SELECT current_setting('server_version_num')::int, has_schema_privilege(current_schema(), 'CREATE'),
		to_regclass('keys') IS NOT NULL`).Scan(&version, &creates, &inUse)
	found := fmt.Sprintf("Postgres %d", version/10000)
	switch {
	case err != nil:
		return "", err
	case version < oldestPostgres:
		return "", fmt.Errorf("%s is too old: Serai needs %d or later", found, oldestPostgres/10000)
	case !creates:
		return "", fmt.Errorf("its user may not create tables in %s", found)
	case !inUse:
		return found + ", empty", nil
	}
	schema, err := goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(pool), migrations.FS)
	if err != nil {
		return "", err
	}
	defer schema.Close()
	if err := refuseNewerSchema(ctx, schema); err != nil {
		return "", err
	}
	keys, err := newKeyring(pool, masterKeys)
	if err != nil {
		return "", err
	}
	_, err = keys.read(ctx, Reader{db: pool})
	return found + ", in use, and the encryption key opens it", err
}
