package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/serai-project/serai/internal/auth"
)

// Person is someone who has signed in, as their identity provider last described them.
type Person struct {
	ID, Name, Email, Username string
	Groups                    []string
	SignedInAt                time.Time
}

const personColumns = `p.id, p.name, p.email, p.username, p.groups, p.signed_in_at`

func (p *Person) fields() []any {
	return []any{&p.ID, &p.Name, &p.Email, &p.Username, &p.Groups, &p.SignedInAt}
}

// SavePerson records a sign-in.
func (tx *Tx) SavePerson(p Person) {
	tx.batch.Queue(`
		INSERT INTO people VALUES ($1, $2, $3, $4, coalesce($5, '{}'::text[]), now())
		ON CONFLICT (id) DO UPDATE SET name = $2, email = $3, username = $4, groups = excluded.groups, signed_in_at = now()`,
		p.ID, clean(p.Name), clean(p.Email), clean(p.Username), p.Groups)
}

// People reads the people with the given IDs.
func (r Reader) People(ctx context.Context, ids []string) ([]Person, error) {
	return all(ctx, r, scanPerson, `SELECT `+personColumns+` FROM people p WHERE id = ANY($1) ORDER BY name`, ids)
}

func scanPerson(row pgx.CollectableRow) (p Person, err error) {
	err = row.Scan(p.fields()...)
	return p, err
}

// CredentialType says how a secret is presented, and whom it stands for.
type CredentialType string

// The types of credential.
const (
	Login         CredentialType = "login"
	PersonalToken CredentialType = "personal"
	MachineToken  CredentialType = "machine"
)

// Credential is a browser login or a token. Person is its holder, or a machine token's maker.
type Credential struct {
	ID                    int64
	Type                  CredentialType
	Name                  string
	Person                Person
	Scope                 *auth.Scope
	CreatedAt, ExpiresAt  time.Time
	LastUsedAt, RevokedAt *time.Time
}

const selectCredential = `SELECT c.id, c.type, c.name, c.scope, c.created_at, c.expires_at, c.last_used_at, c.revoked_at, ` +
	personColumns + ` FROM credentials c JOIN people p ON p.id = c.person_id`

func scanCredential(row pgx.CollectableRow) (c Credential, err error) {
	err = row.Scan(append([]any{&c.ID, &c.Type, &c.Name, &c.Scope, &c.CreatedAt, &c.ExpiresAt, &c.LastUsedAt, &c.RevokedAt},
		c.Person.fields()...)...)
	return c, err
}

// AddCredential stores a credential under its secret's hash. Its ID is set once the transaction has committed.
func (tx *Tx) AddCredential(c *Credential, hash []byte) {
	tx.batch.Queue(`INSERT INTO credentials (hash, type, person_id, name, scope, expires_at) VALUES ($1, $2, $3, $4, $5, $6)
		RETURNING id, created_at`, hash, c.Type, c.Person.ID, clean(c.Name), c.Scope, c.ExpiresAt,
	).QueryRow(func(row pgx.Row) error { return row.Scan(&c.ID, &c.CreatedAt) })
}

// CredentialByHash finds a credential, expired and revoked ones included.
func (r Reader) CredentialByHash(ctx context.Context, hash []byte) (Credential, error) {
	return one(ctx, r, scanCredential, selectCredential+` WHERE hash = $1`, hash)
}

// TouchCredential notes a use.
func (s *Store) TouchCredential(ctx context.Context, id int64) error {
	_, err := s.pool.Exec(ctx, `UPDATE credentials SET last_used_at = now() WHERE id = $1
		RETURNING set_config('synchronous_commit', 'off', true)`, id)
	return err
}

// RevokeCredential ends a login or token.
func (tx *Tx) RevokeCredential(id int64) {
	tx.batch.Queue(`UPDATE credentials SET revoked_at = now() WHERE id = $1 AND revoked_at IS NULL`, id)
}
