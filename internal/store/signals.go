package store

import (
	"context"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

// Topic is something that a goroutine in any replica can wait on.
type Topic string

// WorkTopic fires when a change becomes due.
const WorkTopic Topic = "work"

// VersionTopic fires when any definition gets a version.
const VersionTopic Topic = "version"

// ChangeTopic fires when anything about a change is saved.
func ChangeTopic(id int64) Topic { return Topic("change:" + strconv.FormatInt(id, 10)) }

// Signal fires a topic once the transaction commits.
func (tx *Tx) Signal(topic Topic) {
	if !slices.Contains(tx.topics, topic) {
		tx.topics = append(tx.topics, topic)
		tx.batch.Queue(`SELECT pg_notify('serai', $1)`, topic)
	}
}

type signals struct {
	mu      sync.Mutex
	waiters map[Topic]map[chan struct{}]bool
}

// Subscribe returns a channel that is ready after a topic fires, and a function to stop. A signal is only a hint to
// read again: several may fold into one, and any may be lost, so a waiter needs a timer too.
func (s *Store) Subscribe(topic Topic) (<-chan struct{}, func()) {
	sig, fired := &s.signals, make(chan struct{}, 1)
	sig.mu.Lock()
	defer sig.mu.Unlock()
	if sig.waiters == nil {
		sig.waiters = map[Topic]map[chan struct{}]bool{}
	}
	if sig.waiters[topic] == nil {
		sig.waiters[topic] = map[chan struct{}]bool{}
	}
	sig.waiters[topic][fired] = true
	return fired, func() {
		sig.mu.Lock()
		defer sig.mu.Unlock()
		if delete(sig.waiters[topic], fired); len(sig.waiters[topic]) == 0 {
			delete(sig.waiters, topic)
		}
	}
}

func (sig *signals) fire(topic Topic) {
	sig.mu.Lock()
	defer sig.mu.Unlock()
	for waiter := range sig.waiters[topic] {
		select {
		case waiter <- struct{}{}:
		default:
		}
	}
}

// Listen passes the database's signals to subscribers until ctx ends.
func (s *Store) Listen(ctx context.Context) {
	for {
		if err := s.listen(ctx); ctx.Err() == nil {
			slog.Warn("lost the database's notifications; polling until they return", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
}

func (s *Store) listen(ctx context.Context) error {
	conn, err := pgx.ConnectConfig(ctx, s.direct)
	if err != nil {
		return err
	}
	defer conn.Close(context.WithoutCancel(ctx))
	if _, err := conn.Exec(ctx, `LISTEN serai`); err != nil {
		return err
	}
	for {
		n, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		s.signals.fire(Topic(n.Payload))
	}
}
