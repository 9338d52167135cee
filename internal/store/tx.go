package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/quickjson"
)

// Tx is one transaction. Its writes are queued and sent together at the end, so its reads do not see them.
type Tx struct {
	Reader
	tx     pgx.Tx
	batch  pgx.Batch
	events []api.AuditEvent
	topics []Topic
	// sealWith is the data key that is the newest for as long as the transaction lasts.
	sealWith uint32
	// err is the first failure to prepare a write, which spares each caller a check.
	err error
}

var errUnaudited = errors.New("store: a write with no audit event")

// Write runs a mutation and commits it with its audit events. It refuses to commit one that has none.
func (s *Store) Write(ctx context.Context, mutate func(*Tx) error) error {
	return s.Track(ctx, func(tx *Tx) error {
		err := mutate(tx)
		if err == nil && len(tx.events) == 0 {
			return errUnaudited
		}
		return err
	})
}

// Track is Write for bookkeeping, such as a rollout's progress, which may have no audit event.
func (s *Store) Track(ctx context.Context, mutate func(*Tx) error) error {
	return pgx.BeginFunc(ctx, s.pool, func(inner pgx.Tx) error {
		tx := &Tx{Reader: Reader{db: inner, keys: s.keys}, tx: inner}
		if err := tx.pinKey(ctx); err != nil {
			return err
		}
		if err := mutate(tx); err != nil {
			return err
		}
		return tx.flush(ctx)
	})
}

// Record commits an audit event that goes with no mutation, such as a denial.
func (s *Store) Record(ctx context.Context, event api.AuditEvent, detail audit.Detail) error {
	return s.Write(ctx, func(tx *Tx) error {
		tx.Audit(detail, event)
		return nil
	})
}

// Audit adds events, each with the same detail, to the transaction.
func (tx *Tx) Audit(detail audit.Detail, events ...api.AuditEvent) {
	var data []byte
	if len(detail) > 0 {
		var err error
		data, err = json.Marshal(detail)
		tx.fail(err)
	}
	for _, event := range events {
		event.Detail = data
		tx.events = append(tx.events, event)
	}
}

func (tx *Tx) fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

func (tx *Tx) seal(label string, value any) []byte {
	plain, err := quickjson.Marshal(value)
	tx.fail(err)
	return tx.sealJSON(label, plain)
}

func (tx *Tx) sealJSON(label string, plain []byte) []byte {
	return tx.keys.encrypt(tx.sealWith, placeOf(label), plain)
}

// flush takes the audit head last, so that writers queue on it for as short a time as they can.
func (tx *Tx) flush(ctx context.Context) error {
	if tx.err != nil {
		return tx.err
	}
	var head audit.Head
	if len(tx.events) > 0 {
		tx.batch.Queue(`SELECT seq, hash FROM audit_head FOR UPDATE`).QueryRow(func(row pgx.Row) error {
			return row.Scan(&head.Seq, &head.Hash)
		})
	}
	if err := tx.tx.SendBatch(ctx, &tx.batch).Close(); err != nil || len(tx.events) == 0 {
		return err
	}
	batch, now := &pgx.Batch{}, time.Now()
	for _, e := range tx.events {
		if err := appendEvent(batch, &head, e, now); err != nil {
			return err
		}
	}
	tx.queueDeliveries(batch, now)
	tx.tally(batch, now)
	batch.Queue(`UPDATE audit_head SET seq = $1, hash = $2 RETURNING pg_notify('serai', $3)`, head.Seq, head.Hash, EventTopic)
	return tx.tx.SendBatch(ctx, batch).Close()
}
