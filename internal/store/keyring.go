package store

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// The purposes of a key. Only data keys rotate: a new digest key would void every approval.
const (
	dataKey    = "data"
	digestKey  = "digest"
	signingKey = "signing"
)

// keyring holds the database's keys, which the master key from the config wraps.
type keyring struct {
	pool    *pgxpool.Pool
	masters []cipher.AEAD
	set     atomic.Pointer[keySet]
}

type keySet struct {
	data            map[uint32]cipher.AEAD
	active          uint32
	digest, signing []byte
}

func newAEAD(key []byte) (cipher.AEAD, error) {
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func openKeyring(ctx context.Context, pool *pgxpool.Pool, masterKeys [][]byte) (*keyring, error) {
	k := &keyring{pool: pool}
	for _, key := range masterKeys {
		master, err := newAEAD(key)
		if err != nil {
			return nil, fmt.Errorf("encryption key: %w", err)
		}
		k.masters = append(k.masters, master)
	}
	batch := &pgx.Batch{}
	batch.Queue(`LOCK keys IN EXCLUSIVE MODE`) // replicas may start at once
	for _, purpose := range []string{dataKey, digestKey, signingKey} {
		batch.Queue(`INSERT INTO keys (purpose, wrapped) SELECT $1, $2 WHERE NOT EXISTS (SELECT FROM keys WHERE purpose = $1)`,
			purpose, k.mint(purpose))
	}
	if err := pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return tx.SendBatch(ctx, batch).Close() }); err != nil {
		return nil, err
	}
	return k, k.load(ctx)
}

// mint makes a new key, wrapped.
func (k *keyring) mint(purpose string) []byte {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // never fails
	return k.masters[0].Seal(nil, nil, key, []byte(purpose))
}

func (k *keyring) unwrap(purpose string, wrapped []byte) ([]byte, error) {
	for _, master := range k.masters {
		if key, err := master.Open(nil, nil, wrapped, []byte(purpose)); err == nil {
			return key, nil
		}
	}
	return nil, errors.New("the encryption key is not the one that this database was written with")
}

func (k *keyring) load(ctx context.Context) error {
	var (
		set     = &keySet{data: map[uint32]cipher.AEAD{}}
		id      uint32
		purpose string
		wrapped []byte
	)
	rows, _ := k.pool.Query(ctx, `SELECT id, purpose, wrapped FROM keys ORDER BY id`) // ForEachRow reports the error
	_, err := pgx.ForEachRow(rows, []any{&id, &purpose, &wrapped}, func() error {
		key, err := k.unwrap(purpose, wrapped)
		switch {
		case err != nil:
		case purpose == digestKey:
			set.digest = key
		case purpose == signingKey:
			set.signing = key
		default:
			set.active = id
			set.data[id], err = newAEAD(key)
		}
		return err
	})
	if err == nil {
		k.set.Store(set)
	}
	return err
}

// seal encrypts a value's JSON as the key's ID followed by the ciphertext. The label ties it to its place, so that
// someone who can write to the database cannot move an approved body to another step.
func (k *keyring) seal(label string, value any) ([]byte, error) {
	plain, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	set := k.set.Load()
	return set.data[set.active].Seal(binary.BigEndian.AppendUint32(nil, set.active), nil, plain, []byte(label)), nil
}

// open is the reverse of seal. It leaves the value alone when the column is null.
func (k *keyring) open(ctx context.Context, label string, sealed []byte, value any) error {
	if len(sealed) < 4 {
		return nil
	}
	id := binary.BigEndian.Uint32(sealed)
	if k.set.Load().data[id] == nil { // another replica may have made it
		if err := k.load(ctx); err != nil {
			return err
		}
	}
	key := k.set.Load().data[id]
	if key == nil {
		return fmt.Errorf("%s is sealed with key %d, which the database lacks", label, id)
	}
	plain, err := key.Open(nil, nil, sealed[4:], []byte(label))
	if err != nil {
		return fmt.Errorf("%s: %w", label, err)
	}
	return json.Unmarshal(plain, value)
}

// DigestKey returns the key of plan digests.
func (s *Store) DigestKey() []byte { return s.keys.set.Load().digest }

// Fingerprint is a keyed hash of the values' JSON, which reveals nothing of them to a reader of the database.
func (s *Store) Fingerprint(values ...any) ([]byte, error) {
	mac := hmac.New(sha256.New, s.DigestKey())
	err := json.NewEncoder(mac).Encode(values)
	return mac.Sum(nil), err
}
