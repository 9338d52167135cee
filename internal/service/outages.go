package service

import (
	"context"
	"time"

	"github.com/serai-project/serai/internal/auth"
)

// outagePatience is all that a page waits for news of Nomad. What comes later is there for the next page.
const outagePatience = 20 * time.Millisecond

// Unreachable names the clusters whose Nomad does not answer, which is no secret from anyone signed in.
func (s *Service) Unreachable(ctx context.Context, _ auth.Actor) (names []string) {
	ctx, cancel := context.WithTimeout(ctx, outagePatience)
	defer cancel()
	for _, cluster := range s.fleet.Clusters {
		if cluster.Down(ctx) {
			names = append(names, cluster.Name)
		}
	}
	return names
}
