package service

import (
	"context"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/store"
)

// Audit lists audit events: all for administrators and auditors, and for others their teams' and their own.
func (s *Service) Audit(ctx context.Context, actor auth.Actor, f api.AuditFilter) (api.Page[api.AuditEvent], error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Page[api.AuditEvent]{}, err
	}
	return s.store.AuditEvents(ctx, auditReach(who), f)
}

func auditReach(who caller) store.AuditReach {
	return store.AuditReach{All: who.sight.All, Teams: who.policy.TeamsOf(who.Actor), ActorID: who.ID}
}

// Started records the settings that decide who may approve what, so that a change to the config leaves a trace.
func (s *Service) Started(ctx context.Context) error {
	settings := s.fleet.Settings
	return s.store.Record(ctx, auth.System.Event("server.start", api.Ref{}), audit.Detail{
		"admin_approvals": settings.AdminApprovals, "admin_groups": settings.AdminGroups, "auditor_groups": settings.AuditorGroups,
		"approval_ttl": settings.ApprovalTTL.String(), "clusters": s.fleet.ClusterNames(),
	})
}
