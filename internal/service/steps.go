package service

import (
	"context"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/plan"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

// visibleStep reads a step of a change's current plan, with its content.
func (s *Service) visibleStep(ctx context.Context, actor auth.Actor, id int64, position int, action string) (caller, *change.Change, *change.Step, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return who, nil, nil, err
	}
	c, err := s.visibleChange(ctx, who, id, action)
	if err != nil {
		return who, nil, nil, err
	}
	missing := api.Errorf(api.NotFound, "change %d has no step %d that you may see", id, position)
	if position < 1 || position > api.MaxDefinitions*2 {
		return who, nil, nil, missing
	}
	steps, err := s.store.Steps(ctx, store.StepQuery{ChangeID: id, Plan: c.Plan, Position: position, Content: true})
	switch {
	case err != nil:
		return who, nil, nil, err
	case len(steps) == 0:
		return who, nil, nil, missing
	case !who.sight.Sees(steps[0].Audiences...):
		return who, nil, nil, s.denyOn(ctx, who, c, action, missing)
	}
	return who, c, steps[0], nil
}

// Step returns one step with its source.
func (s *Service) Step(ctx context.Context, actor auth.Actor, id int64, position int) (api.StepDetail, error) {
	who, _, step, err := s.visibleStep(ctx, actor, id, position, "change.read")
	if err != nil {
		return api.StepDetail{}, err
	}
	detail := api.StepDetail{Step: s.stepView(who, step)}
	if step.Content == nil || step.Content.Method != change.ByPut || step.Content.Next.Source == nil {
		return detail, nil
	}
	kind, next := s.fleet.Describe(step.Ref.Kind), step.Content.Next
	detail.SourceView = maskedSource(kind, next)
	var before change.Version
	if number := step.Content.BaseVersion; number > 0 {
		found, err := s.store.Currents(ctx, step.Ref)
		if err != nil {
			return detail, err
		}
		v, err := s.store.Version(ctx, found[step.Ref], number)
		if err != nil {
			return detail, err
		}
		if v.Content != nil {
			before = *v.Content
		}
	}
	detail.SourceDiff = kind.SourceDiff(before.Source, next.Source, before.Sent, next.Sent)
	return detail, nil
}

// Reveal shows one masked field of a step in clear, to those who may submit there, and audits that.
func (s *Service) Reveal(ctx context.Context, actor auth.Actor, id int64, position int, path string) (api.FieldDiff, error) {
	const action = "secret.reveal"
	who, c, step, err := s.visibleStep(ctx, actor, id, position, action)
	if err != nil {
		return api.FieldDiff{}, err
	}
	event := c.Event(actor, action, step.Ref, step.Team)
	if !s.mayRead(who, step) {
		return api.FieldDiff{}, s.deny(ctx, event, forbidden("only those who may submit %s may reveal its secrets", step.Ref))
	}
	if step.Content != nil {
		for _, field := range step.Show(s.fleet.Describe(step.Ref.Kind), func(p resource.Path) bool { return p.String() == path }) {
			if field.Path == path {
				return field, s.store.Record(ctx, event, audit.Detail{"path": path})
			}
		}
	}
	return api.FieldDiff{}, api.Errorf(api.NotFound, "step %d of change %d has no such field", position, id)
}

// revisable reads a change that the actor may revise, with its steps' content.
func (s *Service) revisable(ctx context.Context, actor auth.Actor, id int64) (caller, *change.Change, []*change.Step, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return who, nil, nil, err
	}
	c, err := s.visibleChange(ctx, who, id, "change.revise")
	if err != nil {
		return who, nil, nil, err
	}
	steps, err := s.store.Steps(ctx, store.StepQuery{ChangeID: id, Plan: c.Plan, Content: true})
	if err != nil {
		return who, nil, nil, err
	}
	if !s.mayRework(who, c, steps) {
		return who, nil, nil, s.denyOn(ctx, who, c, "change.revise", forbidden("only those who may submit all of its steps may rework change %d", id))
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
	_, c, steps, err := s.revisable(ctx, actor, id)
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
				Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, Action: step.Operation, Params: maskParams(step.Params),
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
