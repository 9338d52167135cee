package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

// turnPoll is how soon the rest of a change notices that a budget has room.
const turnPoll = 500 * time.Millisecond

// nextWave lists the steps that may start next. A failure stops all that has not started.
func (w *work) nextWave() []*change.Step {
	pending := w.in(api.StepPending)
	if len(pending) == 0 || change.WriteOutcome(w.steps) != api.Watching {
		return nil
	}
	wave := pending[0].Wave
	return slices.DeleteFunc(pending, func(s *change.Step) bool { return s.Wave != wave })
}

// ask has each kind say what the next wave's steps wait for. It calls Nomad, so it comes before the transaction.
func (w *work) ask(ctx context.Context) error {
	w.turns = map[*change.Step]resource.Turn{}
	byKind := map[*resource.Kind][]*change.Step{}
	for _, s := range w.nextWave() {
		if kind := w.kind(s); kind.Admit != nil && s.Content.Method != change.ByRecord {
			byKind[kind] = append(byKind[kind], s)
		}
	}
	for kind, steps := range byKind {
		queue := make([]resource.Queued, len(steps))
		for i, s := range steps {
			queue[i] = resource.Queued{
				Write:     resource.Write{Ref: s.Ref, Params: s.Params, Live: s.Content.Base},
				Operation: s.Operation, Puts: s.Content.Method == change.ByPut, Urgent: w.change.BreakGlass != "",
			}
		}
		turns, err := kind.Admit(ctx, queue)
		if err != nil {
			return err
		}
		for i, turn := range turns {
			if turn != (resource.Turn{}) {
				w.turns[steps[i]] = turn
			}
		}
	}
	return nil
}

// admit picks the steps of the next wave whose turn has come, and notes in heldBack what the first other waits for.
func (w *work) admit(ctx context.Context, read func(context.Context, string) ([]store.Turn, error)) (admitted []*change.Step, err error) {
	if w.heldBack = ""; len(w.turns) == 0 {
		return w.nextWave(), nil
	}
	taken, err := read(ctx, w.change.Cluster)
	if err != nil {
		return nil, err
	}
	busy := map[string]map[string]bool{}
	for _, s := range w.nextWave() {
		turn := w.turns[s]
		if budget := turn.Budget; budget != nil {
			if busy[budget.Name] == nil {
				busy[budget.Name] = counted(budget, taken)
			}
			if objects := busy[budget.Name]; len(objects) >= budget.Limit && !objects[turn.Object] && !turn.Exempt {
				turn.Wait = budget.Full(len(objects))
			} else if turn.Wait == "" {
				objects[turn.Object] = true
			}
		}
		if turn.Wait == "" {
			admitted = append(admitted, s)
		} else if w.heldBack == "" {
			w.heldBack = w.change.Shareable(turn.Wait, "waits for its turn in a disruption budget")
		}
	}
	return admitted, nil
}

func counted(budget *resource.Budget, taken []store.Turn) map[string]bool {
	objects := map[string]bool{}
	for _, object := range budget.Busy {
		objects[object] = true
	}
	for _, turn := range taken {
		if turn.Budget == budget.Name {
			objects[turn.Object] = true
		}
	}
	return objects
}

// turnComes looks, without a lock, whether any step could start now.
func (w *work) turnComes(ctx context.Context) (bool, error) {
	if err := w.ask(ctx); err != nil {
		return false, err
	}
	admitted, err := w.admit(ctx, w.fleet.Store.Turns)
	return len(admitted) > 0 || w.heldBack == "", err
}

// endTurns frees the places of the steps that no longer disrupt anything.
func (w *work) endTurns(tx *store.Tx) {
	running := w.change.State == api.Applying || w.change.State == api.Watching
	for _, s := range w.steps {
		if s.HasTurn && (!running || s.State != api.StepWriting && !s.RollingOut()) {
			s.HasTurn = false
			tx.EndTurn(w.change.ID, s.Position)
			tx.SaveProgress(w.change, s)
		}
	}
}

// mayResume reports whether steps that were held back can start, while the change watches those that were not.
func (w *work) mayResume(ctx context.Context) (bool, error) {
	if len(w.in(api.StepPending)) == 0 || w.spoiled() != "" {
		return false, nil
	}
	pol, err := w.fleet.Policy(ctx)
	if err != nil {
		return false, err
	}
	if w.heldBack, _ = w.held(pol); w.heldBack != "" {
		return false, nil
	}
	return w.turnComes(ctx)
}

func (w *work) abandons() bool { return len(w.in(api.StepPending)) > 0 && w.spoiled() != "" }

// spoiled says why the steps that were held back must not start any more, if they must not.
func (w *work) spoiled() string {
	for _, s := range w.steps {
		switch {
		case s.Erased, s.Content == nil && s.State == api.StepPending:
			return "the content of a step was erased"
		case s.Rollout != nil && (s.Rollout.State == api.Unhealthy || s.Rollout.State == api.Superseded):
			return "an earlier step did not end as planned"
		}
	}
	return ""
}

// resume goes back to writing. The locks were given up meanwhile, so each write checks its object again, as always.
func (w *work) resume(ctx context.Context) (time.Duration, error) {
	pol, err := w.fleet.Policy(ctx)
	if err != nil {
		return 0, err
	}
	evidence, objection, err := w.recheck(ctx, pol)
	if err != nil {
		return 0, err
	}
	err = w.save(ctx, func(tx *store.Tx) error {
		if objection != "" {
			w.skip(tx, objection)
			return w.settle(tx)
		}
		if holder, err := tx.Lock(ctx, w.change.ID, w.lockNames()); err != nil || holder != 0 {
			return cmp.Or(err, errNotNow)
		}
		return w.begin(ctx, tx, evidence)
	})
	if errors.Is(err, errNotNow) {
		return lockPoll, nil
	}
	return 0, err
}

// skip gives up the steps that have not started.
func (w *work) skip(tx *store.Tx, reason string) {
	for _, s := range w.in(api.StepPending) {
		s.State, s.Reason = api.StepSkipped, reason
		tx.SaveProgress(w.change, s)
	}
}

// withQueue adds to a watching change's reason what the rest of it waits for.
func (w *work) withQueue(reason string) string {
	if w.heldBack == "" || len(w.in(api.StepPending)) == 0 {
		return reason
	}
	queue := fmt.Sprintf("the rest (%d of %d steps) %s", len(w.in(api.StepPending)), len(w.active()), w.heldBack)
	if reason == "" {
		return queue
	}
	return strings.TrimSuffix(reason, ".") + "; " + queue
}
