package store

import (
	"context"
	"fmt"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
)

func versionLabel(ref api.Ref) string { return fmt.Sprintf("version of %s in %q", ref, ref.Cluster) }

// NewVersion is a version to add to a definition, which it makes if need be.
type NewVersion struct {
	Ref       api.Ref
	Audience  auth.Audience
	ChangeID  int64
	Action    string
	Status    string
	Health    api.State
	LiveIndex uint64
	Content   change.Version
	// After, if set, drops the version unless the definition is still at that one (0 for none). It is for writers that
	// hold no lock.
	After *int
}

// AddVersion makes a version the definition's current one.
func (tx *Tx) AddVersion(v NewVersion) {
	origin := v.Content.Source.Origin()
	tx.batch.Queue(`
		WITH d AS (
			INSERT INTO definitions AS d (cluster, kind, namespace, name, audience, version, status, health, change_id, fingerprint,
				live_index, updated_at, template, template_version)
			VALUES ($1, $2, $3, $4, $5, 1, $6, $7, $8, $9, $10, now(), $14, $15)
			ON CONFLICT (cluster, kind, namespace, name) DO UPDATE SET version = d.version + 1, status = $6, health = $7,
				change_id = $8, fingerprint = $9, live_index = $10, updated_at = now(), template = $14, template_version = $15
			WHERE d.version = coalesce($13, d.version)
			RETURNING id, version)
		INSERT INTO versions (definition_id, number, action, change_id, content, created_at, healthy_at)
		SELECT id, version, $11, $8, $12, now(), CASE
			WHEN $11 = 'source' THEN (SELECT healthy_at FROM versions WHERE definition_id = d.id AND number = d.version - 1)
			WHEN $6 = 'active' AND $7 = 'succeeded' THEN now() END FROM d`,
		refArgs(v.Ref, v.Audience, v.Status, v.Health, v.ChangeID, v.Content.Fingerprint, v.LiveIndex, v.Action,
			tx.seal(versionLabel(v.Ref), storedVersionOf(v.Content)), v.After, origin.Template, origin.Version)...)
	tx.Signal(VersionTopic)
	if v.Ref.Cluster == "" {
		tx.batch.Queue(`UPDATE policy_generation SET generation = generation + 1`)
		tx.unsubscribeDeleted(v)
	}
}

// Version is one version of a definition. Content is nil once erased.
type Version struct {
	api.VersionSummary
	Content *change.Version
}

func (r Reader) versions(ctx context.Context, d *Definition, w *where, content bool, limit int) ([]Version, error) {
	w.add("definition_id = ?", d.ID)
	sql := `SELECT number, action, change_id, c.authors, v.created_at, content IS NULL, CASE WHEN ` + w.arg(content) + ` THEN content END
		FROM versions v JOIN changes c ON c.id = change_id` + w.String() + ` ORDER BY number DESC LIMIT ` + w.arg(limit)
	return all(ctx, r, func(row pgx.CollectableRow) (v Version, err error) {
		var (
			authors []auth.Author
			sealed  []byte
		)
		if err := row.Scan(&v.Number, &v.Action, &v.ChangeID, &authors, &v.CreatedAt, &v.Erased, &sealed); err != nil {
			return v, err
		}
		v.Authors = auth.Names(authors)
		return v, r.openVersion(ctx, d.Ref, sealed, &v.Content)
	}, sql, w.args...)
}

// Versions returns a page of a definition's history, newest first and without content.
func (r Reader) Versions(ctx context.Context, d *Definition, paging api.Paging) (api.Page[Version], error) {
	w := &where{}
	if err := w.before("number::bigint", paging.Cursor); err != nil {
		return api.Page[Version]{}, err
	}
	rows, err := r.versions(ctx, d, w, false, paging.Size()+1)
	return pageOf(rows, paging, func(v Version) string { return strconv.Itoa(v.Number) }), err
}

// Version reads one version with its content.
func (r Reader) Version(ctx context.Context, d *Definition, number int) (Version, error) {
	if number < 1 || number > d.Version {
		return Version{}, api.Errorf(api.NotFound, "%s has no version %d: its versions are 1 to %d", d.Ref, number, d.Version)
	}
	w := &where{}
	w.add("number = ?", number)
	rows, err := r.versions(ctx, d, w, true, 1)
	if err != nil {
		return Version{}, err
	}
	return rows[0], nil
}
