// Package audit defines the audit log's hash chain, checkpoints and exports, so that the server and an offline check
// agree on them. docs/audit.md describes the same forms for other programs.
package audit

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/serai-project/serai/api"
)

// Head is the last event of a chain. The zero Head comes before the first.
type Head struct {
	Seq  int64
	Hash string
}

// Append numbers, dates and hashes an event as the one after the head, which it then becomes.
func (h *Head) Append(e *api.AuditEvent, at time.Time) error {
	// Postgres keeps microseconds, and the hash must survive the trip.
	e.Seq, e.Prev, e.Hash, e.At = h.Seq+1, h.Hash, "", at.UTC().Truncate(time.Microsecond)
	unhashed, err := json.Marshal(e)
	if err != nil {
		return err
	}
	e.Hash, err = hashOf(unhashed)
	h.Seq, h.Hash = e.Seq, e.Hash
	return err
}

// hashOf is the SHA-256 of a value in the canonical form of RFC 8785, which any spelling of the same JSON shares.
// It overwrites the value.
func hashOf(value jsontext.Value) (string, error) {
	err := value.Canonicalize()
	sum := sha256.Sum256(value)
	return hex.EncodeToString(sum[:]), err
}

// Detail is the free-form part of an event. It must hold no secret, nor any value from a spec.
type Detail map[string]any
