// Package service holds every use case once, for the pages, the REST API and whatever else calls it. Each method takes
// its actor, checks their rights, and commits a mutation together with its audit event. Refusals are audited too.
package service

import (
	"context"
	"errors"
	"log/slog"

	"golang.org/x/time/rate"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/auth/citoken"
	"github.com/serai-project/serai/internal/auth/throttle"
	"github.com/serai-project/serai/internal/fleet"
	"github.com/serai-project/serai/internal/plan"
	"github.com/serai-project/serai/internal/policy"
	"github.com/serai-project/serai/internal/store"
)

// Service is safe for use by many goroutines.
type Service struct {
	fleet   *fleet.Fleet
	store   *store.Store
	planner *plan.Planner
	// strangers limits the audit events that callers with no identity can cause.
	strangers *rate.Limiter
	throttle  *throttle.Throttle
	ciTokens  citoken.Verifier
	draining  <-chan struct{}
	streams   streamCount
}

// New makes the service. Calls that wait return early once draining is closed.
func New(f *fleet.Fleet, planner *plan.Planner, draining <-chan struct{}) *Service {
	return &Service{fleet: f, store: f.Store, planner: planner, strangers: rate.NewLimiter(1, 100), throttle: throttle.New(f.Settings.RateLimit), draining: draining}
}

// caller is an actor with the policy in force and what it lets them see.
type caller struct {
	auth.Actor
	policy *policy.Policy
	sight  auth.Sight
}

func (s *Service) caller(ctx context.Context, actor auth.Actor) (caller, error) {
	pol, err := s.fleet.Policy(ctx)
	if err != nil {
		return caller{}, err
	}
	return caller{Actor: actor, policy: pol, sight: pol.Sight(actor)}, nil
}

// deny audits a refusal and returns it. It must not be called inside a transaction.
func (s *Service) deny(ctx context.Context, event api.AuditEvent, refusal error) error {
	event.Outcome = api.OutcomeDenied
	// A caller who hangs up does not escape the log.
	if err := s.store.Record(context.WithoutCancel(ctx), event, audit.Detail{"reason": refusal.Error()}); err != nil {
		return err
	}
	return refusal
}

func forbidden(format string, args ...any) error { return api.Errorf(api.Forbidden, format, args...) }

// Explain turns any error into one that is safe to show, and logs the unexpected ones.
func Explain(ctx context.Context, err error) *api.Error {
	if expected, ok := errors.AsType[*api.Error](err); ok {
		return expected
	}
	if ended, ok := errors.AsType[*api.Error](context.Cause(ctx)); ok { // by WhileValid
		return ended
	}
	if ctx.Err() == nil {
		slog.ErrorContext(ctx, "a request failed", "error", err)
	}
	return api.Errorf(api.Internal, "Serai could not do that; its log says why. Nothing was half done, so it is safe to try again.")
}
