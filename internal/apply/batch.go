package apply

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/fleet"
	"github.com/serai-project/serai/internal/metrics"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

// batchSize is how many puts share one commit of intents, and then one of receipts.
const batchSize = 128

// write runs one batch: the steps just intended, or else those that an earlier lease left unsettled. One transaction
// then commits their receipts and either the next batch's intents or the outcome. None spans a call to Nomad.
func (w *work) write(ctx context.Context) (time.Duration, error) {
	batch, try := w.intended, w.attempt
	if w.intended = nil; batch == nil {
		batch, try = w.in(api.StepWriting), w.recover
	}
	var (
		results = make([]result, len(batch))
		mu      sync.Mutex
		halted  bool
		trouble error
	)
	err := fleet.Each(ctx, batch, func(ctx context.Context, i int, s *change.Step) error {
		mu.Lock()
		skip := halted
		mu.Unlock()
		r, err := try(ctx, s, skip)
		results[i] = r
		mu.Lock()
		defer mu.Unlock()
		if halted = halted || err != nil || s.State == api.StepFailed; trouble == nil {
			trouble = err
		}
		return nil // the others' writes must finish, and be recorded
	})
	if err != nil {
		return 0, err
	}
	if slices.ContainsFunc(results, func(r result) bool { return r.stale }) && w.nothingLanded() {
		return 0, w.sendBack(ctx, "an object "+staleReason)
	}
	err = w.save(ctx, func(tx *store.Tx) error {
		tx.SaveProgress(w.change, batch...)
		for i, s := range batch {
			w.receipt(tx, s, results[i].live)
		}
		if trouble != nil {
			return nil
		}
		if w.change.Reason = ""; w.intend(tx) {
			return nil
		}
		return w.conclude(tx)
	})
	if err != nil {
		return 0, err
	}
	return 0, trouble
}

func (w *work) nothingLanded() bool {
	return len(w.in(api.StepApplied))+len(w.in(api.StepWriting))+len(w.in(api.StepUnknown)) == 0
}

// intend commits to writing the next batch, and reports whether there is one. A failure stops all that has not started.
func (w *work) intend(tx *store.Tx) bool {
	pending := w.in(api.StepPending)
	if len(pending) == 0 || len(w.in(api.StepFailed))+len(w.in(api.StepUnknown)) > 0 {
		return false
	}
	first, size := pending[0], batchSize
	if w.kind(first).Scope == resource.InSerai {
		size = len(pending) // they take effect together
	} else if first.Content.Method == change.ByRun {
		size = fleet.Parallel // after a crash, some operations cannot tell an intent from a write
	}
	for _, s := range pending[:min(size, len(pending))] {
		if s.Wave == first.Wave {
			s.State, s.Reason, s.WrittenAt = api.StepWriting, "", time.Now()
			w.intended = append(w.intended, s)
		}
	}
	tx.SaveProgress(w.change, w.intended...)
	return true
}

// conclude ends the writing. The locks go now, so that a stuck rollout cannot block its own fix.
func (w *work) conclude(tx *store.Tx) error {
	tx.Unlock(w.change.ID)
	for _, s := range w.in(api.StepPending) {
		s.State = api.StepSkipped
		tx.SaveProgress(w.change, s)
	}
	outcome := change.WriteOutcome(w.steps)
	metrics.ApplyTime.WithLabelValues(w.change.Cluster, string(outcome)).Observe(time.Since(w.active()[0].WrittenAt).Seconds())
	if outcome == api.Watching {
		if err := w.move(tx, api.Watching, "", nil); err != nil {
			return err
		}
		return w.settle(tx)
	}
	for _, s := range w.in(api.StepApplied) {
		tx.SetHealth(s.Ref, w.change.ID, "")
		s.Rollout = nil // nobody follows it
		tx.SaveProgress(w.change, s)
	}
	culprit := slices.Concat(w.in(api.StepUnknown), w.in(api.StepFailed))[0]
	return w.move(tx, outcome, w.about(culprit, culprit.Reason, "a step did not go through"), nil)
}
