package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/change"
)

// StepKey names one step of one plan.
type StepKey struct {
	ChangeID       int64
	Plan, Position int
}

// LockChangesOf locks every change that has ever had a step for an object.
func (tx *Tx) LockChangesOf(ctx context.Context, ref api.Ref) ([]*change.Change, error) {
	return all(ctx, tx.Reader, scanChange, `SELECT `+changeColumns+` FROM changes
		WHERE id IN (SELECT change_id FROM steps WHERE`+isRef+`) ORDER BY id FOR NO KEY UPDATE`, refArgs(ref)...)
}

// StepsOf lists an object's steps in every plan of the changes, apart from those erased.
func (r Reader) StepsOf(ctx context.Context, ref api.Ref, changeIDs []int64) ([]StepKey, error) {
	return all(ctx, r, pgx.RowToStructByPos[StepKey], `SELECT change_id, plan, position FROM steps
		WHERE`+isRef+` AND change_id = ANY($5) AND content IS NOT NULL ORDER BY 1, 2`, refArgs(ref, changeIDs)...)
}

// VersionsBy returns the versions that a change made and that are not erased: the last of each object.
func (r Reader) VersionsBy(ctx context.Context, changeID int64) (map[api.Ref]int, error) {
	var (
		made   = map[api.Ref]int{}
		ref    api.Ref
		number int
	)
	rows, _ := r.db.Query(ctx, `SELECT cluster, kind, namespace, name, number FROM versions v JOIN definitions d ON d.id = definition_id
		WHERE v.change_id = $1 AND content IS NOT NULL ORDER BY number`, changeID) // ForEachRow reports the error
	_, err := pgx.ForEachRow(rows, []any{&ref.Cluster, &ref.Kind, &ref.Namespace, &ref.Name, &number}, func() error {
		made[ref] = number
		return nil
	})
	return made, err
}

// EraseStep drops a step's content, and stores what is left of the rest.
func (tx *Tx) EraseStep(key StepKey, s *change.Step) {
	tx.batch.Queue(`UPDATE steps SET content = NULL, shown = NULL, forecast = $4, progress = $5 WHERE change_id = $1 AND plan = $2 AND position = $3`,
		key.ChangeID, key.Plan, key.Position, tx.seal(stepLabel("forecast", key.ChangeID, key.Plan, key.Position), s.Forecast),
		tx.seal(stepLabel("progress", key.ChangeID, key.Plan, key.Position), s.Progress))
}

// EraseVersions drops the content of versions, and the drift that was found against them.
func (tx *Tx) EraseVersions(definitionID int64, numbers []int) {
	tx.batch.Queue(`UPDATE versions SET content = NULL WHERE definition_id = $1 AND number = ANY($2)`, definitionID, numbers)
	tx.batch.Queue(`UPDATE drifts SET diff = NULL, summary = '', heal_note = '' WHERE definition_id = $1 AND version = ANY($2)`, definitionID, numbers)
}

// RewriteTimeline stores the entries that edit changes. It numbers them from 1.
func (tx *Tx) RewriteTimeline(ctx context.Context, changeID int64, edit func(number int, e *change.Entry) bool) error {
	var (
		number int
		id     int64
		sealed []byte
	)
	rows, _ := tx.db.Query(ctx, `SELECT id, entry FROM timeline WHERE change_id = $1 ORDER BY id`, changeID) // ForEachRow reports the error
	_, err := pgx.ForEachRow(rows, []any{&id, &sealed}, func() error {
		var e change.Entry
		err := tx.keys.open(ctx, entryLabel(changeID), sealed, &e)
		if number++; err == nil && edit(number, &e) {
			tx.batch.Queue(`UPDATE timeline SET entry = $3 WHERE change_id = $1 AND id = $2`, changeID, id, tx.seal(entryLabel(changeID), e))
		}
		return err
	})
	return err
}
