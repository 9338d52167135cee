// Package audit defines the audit log's hash chain, so that the server and an offline check agree on it.
package audit

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"github.com/serai-project/serai/api"
)

// Head is the last event of a chain. The zero Head comes before the first.
type Head struct {
	Seq  int64
	Hash string
}

// Append numbers, dates and hashes an event as the one after the head, which it then becomes.
func (h *Head) Append(e *api.AuditEvent, at time.Time) (err error) {
	// Postgres keeps microseconds, and the hash must survive the trip.
	e.Seq, e.Prev, e.At = h.Seq+1, h.Hash, at.UTC().Truncate(time.Microsecond)
	e.Hash, err = Hash(*e)
	h.Seq, h.Hash = e.Seq, e.Hash
	return err
}

// Hash is the SHA-256 of an event's JSON with an empty hash field.
func Hash(e api.AuditEvent) (string, error) {
	e.Hash, e.At = "", e.At.UTC()
	data, err := json.Marshal(e)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:]), err
}

// Detail is the free-form part of an event. It must hold no secret, nor any value from a spec.
type Detail map[string]any
