package plan

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/fleet"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/source"
)

// parsePause is how long a caller waits after a parse timed out: Nomad keeps working on it after we hang up.
const parsePause = 5 * time.Minute

// parseGate keeps one caller from tying up Nomad's parser, across all their requests. Each cluster is counted
// apart, so that one which hangs holds up no other.
type parseGate struct {
	mu      sync.Mutex
	callers map[string]*caller
}

type caller struct {
	slots       chan struct{}
	pausedUntil time.Time
}

func (g *parseGate) run(ctx context.Context, cluster string, actor auth.Actor, parse func(context.Context) (resource.Body, error)) (resource.Body, error) {
	c := g.caller(cluster + " " + actor.ID)
	select {
	case c.slots <- struct{}{}:
		defer func() { <-c.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	g.mu.Lock()
	left := time.Until(c.pausedUntil).Round(time.Second)
	g.mu.Unlock()
	if left > 0 {
		err := api.Errorf(api.RateLimited, "one of your files took Nomad too long to parse, so yours are paused for another %s", left)
		err.RetryAfter = int(left.Seconds())
		return nil, err
	}
	// A caller who hangs up must neither free the slot nor escape the pause.
	body, err := parse(context.WithoutCancel(ctx))
	if errors.Is(err, source.ErrParseTimeout) {
		g.mu.Lock()
		c.pausedUntil = time.Now().Add(parsePause)
		g.mu.Unlock()
	}
	return body, err
}

func (g *parseGate) caller(id string) *caller {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.callers == nil {
		g.callers = map[string]*caller{}
	}
	if g.callers[id] == nil {
		g.callers[id] = &caller{slots: make(chan struct{}, fleet.Parallel)}
	}
	return g.callers[id]
}
