package service

import (
	"context"
	"errors"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/fleet"
	"github.com/serai-project/serai/internal/plan"
	"github.com/serai-project/serai/internal/policy"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

// Kinds describes every kind, which is no secret from anyone signed in.
func (s *Service) Kinds(context.Context, auth.Actor) ([]api.KindInfo, error) {
	var all []api.KindInfo
	for _, kind := range s.fleet.Clusters[0].Kinds {
		all = append(all, api.KindInfo{
			Name: kind.Name, Noun: kind.Noun, Namespaced: kind.Scope == resource.InNamespace, Operations: plan.Operations(kind),
			OperationsOnly: kind.OperationsOnly,
		})
	}
	return all, nil
}

// Definitions lists the definitions that the actor may see.
func (s *Service) Definitions(ctx context.Context, actor auth.Actor, f api.DefinitionFilter) (api.Page[api.Definition], error) {
	who, err := s.fleet.Caller(ctx, actor)
	if err != nil {
		return api.Page[api.Definition]{}, err
	}
	rows, err := s.store.Definitions(ctx, who.Sight, f)
	if err == nil {
		err = s.markDrift(ctx, rows.Items...)
	}
	return api.MapPage(rows, func(d *store.Definition) api.Definition { return s.definitionView(who, d) }), err
}

func (s *Service) definitionView(who fleet.Caller, d *store.Definition) api.Definition {
	view := d.Definition
	view.Team = who.Policy.TeamOf(s.fleet.Describe(d.Kind), d.Ref)
	return view
}

// visibleDefinition reads a definition that the actor may see. Another team's looks like one that does not exist.
func (s *Service) visibleDefinition(ctx context.Context, actor auth.Actor, id int64) (fleet.Caller, *store.Definition, *resource.Kind, error) {
	who, err := s.fleet.Caller(ctx, actor)
	if err != nil {
		return who, nil, nil, err
	}
	d, err := s.store.Definition(ctx, id)
	missing := api.Errorf(api.NotFound, "there is no definition %d that you may see", id)
	if errors.Is(err, store.ErrNotFound) {
		err = missing
	}
	if err != nil {
		return who, nil, nil, err
	}
	kind := s.fleet.Describe(d.Kind)
	if !who.Sight.Sees(policy.Audience(kind, d.Ref)) {
		// The event names no object, since its actor can read it.
		return who, nil, nil, s.fleet.Deny(ctx, actor.Event("definition.read", api.Ref{}), missing)
	}
	return who, d, kind, nil
}

// Definition returns one definition.
func (s *Service) Definition(ctx context.Context, actor auth.Actor, id int64) (api.DefinitionDetail, error) {
	who, d, kind, err := s.visibleDefinition(ctx, actor, id)
	if err == nil {
		err = s.markDrift(ctx, d)
	}
	if err != nil {
		return api.DefinitionDetail{}, err
	}
	upgrade, err := s.upgradeOf(ctx, d)
	return api.DefinitionDetail{
		Definition: s.definitionView(who, d), CanSubmit: who.Policy.MaySubmit(actor, kind, d.Ref), Operations: plan.Operations(kind), Upgrade: upgrade,
	}, err
}

// Versions lists a definition's history, newest first.
func (s *Service) Versions(ctx context.Context, actor auth.Actor, id int64, paging api.Paging) (api.Page[api.VersionSummary], error) {
	_, d, _, err := s.visibleDefinition(ctx, actor, id)
	if err != nil {
		return api.Page[api.VersionSummary]{}, err
	}
	rows, err := s.store.Versions(ctx, d, paging)
	return api.MapPage(rows, func(v store.Version) api.VersionSummary { return v.VersionSummary }), err
}

// Version returns a version with its diff from another: from the one before it when against is 0.
func (s *Service) Version(ctx context.Context, actor auth.Actor, id int64, number, against int) (api.Version, error) {
	_, d, kind, err := s.visibleDefinition(ctx, actor, id)
	if err != nil {
		return api.Version{}, err
	}
	v, err := s.store.Version(ctx, d, number)
	view := api.Version{VersionSummary: v.VersionSummary, Diff: []api.FieldDiff{}}
	if err != nil || v.Erased {
		return view, err
	}
	if against == 0 {
		against = number - 1
	}
	var before change.Version
	if against != 0 {
		other, err := s.store.Version(ctx, d, against)
		if err != nil {
			return view, err
		}
		if !other.Erased {
			before, view.Against = *other.Content, against
		}
	}
	from, to := before.Sent, v.Content.Sent
	if before.Copied || v.Content.Copied { // only what Nomad returned can be compared with what was copied from it
		from, to = before.Returned, v.Content.Returned
	}
	view.Diff = kind.Show(resource.Diff(from, to), nil, before.Sent, v.Content.Sent)
	if v.Content.Sent == nil {
		return view, nil
	}
	content, err := plan.Editable(kind, d.Ref, v.Content)
	if err != nil {
		return view, err
	}
	view.SourceView, view.Outdated = maskedSource(kind, content), v.Content.Source != nil && v.Content.Fingerprint == nil
	view.SourceDiff = kind.SourceDiff(before.Source, content.Source, before.Sent, content.Sent)
	return view, nil
}

// EditDraft returns a definition as a submission to edit. Its secrets are masked, and submitting restores them.
func (s *Service) EditDraft(ctx context.Context, actor auth.Actor, id int64) (api.Submission, error) {
	who, d, kind, err := s.visibleDefinition(ctx, actor, id)
	if err != nil {
		return api.Submission{}, err
	}
	if !who.Policy.MaySubmit(actor, kind, d.Ref) {
		return api.Submission{}, s.fleet.Deny(ctx, actor.Event("definition.edit", d.Ref), auth.Forbidden("%s may not change %s", actor.Name, d.Ref))
	}
	if !d.Managed() {
		return api.Submission{}, api.Errorf(api.Conflict, "%s was deleted: roll it back to an earlier version first", d.Ref)
	}
	content, _ := s.planner.WithSubmitted(ctx, actor, d) // while Nomad is down, the body alone will do
	content, err = plan.Editable(kind, d.Ref, content)
	if err != nil {
		return api.Submission{}, err
	}
	src, cluster := maskedSource(kind, content), d.Cluster
	if cluster == "" {
		cluster = s.fleet.ClusterNames()[0]
	}
	return api.Submission{
		Cluster: cluster, Kind: d.Kind, Files: src.Files, Vars: src.Vars, EnvVars: src.EnvVars, Edits: &api.Edit{Ref: d.Ref, Version: d.Version},
	}, nil
}
