package service

import (
	"context"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/fleet"
	"github.com/serai-project/serai/internal/plan"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/service/dossier"
	"github.com/serai-project/serai/internal/store"
)

// revisable reads a change that the actor may revise, with its steps' content.
func (s *Service) revisable(ctx context.Context, actor auth.Actor, id int64, action string) (fleet.Caller, *change.Change, []*change.Step, error) {
	who, err := s.fleet.Caller(ctx, actor)
	if err != nil {
		return who, nil, nil, err
	}
	c, err := dossier.Visible(ctx, who, id, action)
	if err != nil {
		return who, nil, nil, err
	}
	steps, err := s.store.Steps(ctx, store.StepQuery{ChangeID: id, Plan: c.Plan, Content: true})
	if err != nil {
		return who, nil, nil, err
	}
	if !dossier.MayRework(who, c, steps) {
		return who, nil, nil, dossier.Deny(ctx, who, c, action, auth.Forbidden("only those who may submit all of its steps may rework change %d", id))
	}
	for _, step := range steps {
		if step.Operation == "" && step.Content != nil {
			if step.Content.Next, err = plan.Editable(s.fleet.Describe(step.Ref.Kind), step.Ref, step.Content.Next); err != nil {
				return who, nil, nil, err
			}
		}
	}
	return who, c, steps, nil
}

// Draft returns a change as a submission to edit and pass to Revise. Its secrets are masked, and Revise restores them.
func (s *Service) Draft(ctx context.Context, actor auth.Actor, id int64) (api.Submission, error) {
	_, c, steps, err := s.revisable(ctx, actor, id, "change.draft")
	if err != nil {
		return api.Submission{}, err
	}
	timeline, err := s.store.Timeline(ctx, id)
	draft := api.Submission{Cluster: c.Cluster, Title: c.Title, ApplyAt: c.ApplyAt, Vars: map[string]string{}, EnvVars: map[string]string{}}
	for _, e := range timeline {
		if e.Type == api.EntrySubmitted || e.Type == api.EntryRevised {
			draft.Description = resource.MaskText(e.Text)
		}
	}
	namespaces := map[string]bool{}
	for _, step := range steps {
		if ref := step.Ref; step.Operation != "" {
			draft.Operations = append(draft.Operations, api.Operation{
				Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, Action: step.Operation, Params: dossier.MaskParams(step.Params),
			})
			continue
		}
		if step.Content == nil {
			continue
		}
		kind := s.fleet.Describe(step.Ref.Kind)
		src := maskedSource(kind, step.Content.Next)
		for _, file := range src.Files {
			if !slices.ContainsFunc(draft.Files, func(f api.File) bool { return f.Path == file.Path }) {
				draft.Files = append(draft.Files, file)
			}
		}
		maps.Copy(draft.Vars, src.Vars)
		maps.Copy(draft.EnvVars, src.EnvVars)
		preserves := func(patterns []resource.Pattern) bool {
			return len(patterns) > 0 && slices.Contains(step.Content.Preserve, patterns[0])
		}
		draft.PreserveCounts = draft.PreserveCounts || preserves(kind.Preserved.Counts)
		draft.PreserveResources = draft.PreserveResources || preserves(kind.Preserved.Resources)
		if step.Ref.Namespace != "" {
			namespaces[step.Ref.Namespace] = true
		}
	}
	if len(namespaces) == 1 { // with several, each file names its own or goes to the default one
		draft.Namespace = slices.Collect(maps.Keys(namespaces))[0]
	}
	return draft, err
}

// maskedSource returns a version's files, the spec first, and its variables.
func maskedSource(kind *resource.Kind, v *change.Version) api.SourceView {
	src := kind.MaskSource(v.Source, v.Sent)
	files := []api.File{{Path: src.Path, Role: api.SpecFile, Content: src.Text}}
	add := func(role api.FileRole, more []resource.File) {
		for _, f := range more {
			if utf8.Valid(f.Data) {
				files = append(files, api.File{Path: f.Path, Role: role, Content: string(f.Data)})
			} else {
				files = append(files, api.File{Path: f.Path, Role: role, Binary: f.Data})
			}
		}
	}
	add(api.VarFile, src.VarFiles)
	add(api.SideFile, src.Side)
	return api.SourceView{Files: files, Vars: src.Vars, EnvVars: src.EnvVars}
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
