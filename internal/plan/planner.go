// Package plan turns a submission into ordered steps, each with its diff, effects and needs, under one digest.
// It reads Nomad and the store, and writes to neither.
package plan

import (
	"context"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/fleet"
	"github.com/serai-project/serai/internal/policy"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

// Planner makes plans.
type Planner struct {
	fleet  *fleet.Fleet
	parses parseGate
}

// New makes a planner.
func New(f *fleet.Fleet) *Planner { return &Planner{fleet: f} }

// Request is a submission with its sender.
type Request struct {
	api.Submission
	Actor  auth.Actor
	Policy *policy.Policy
	// Revises holds the steps, with content, that the sender was shown masked and has now edited.
	Revises []*change.Step
}

// planning is the making of one plan.
type planning struct {
	*Planner
	cluster *fleet.Cluster
	policy  *policy.Policy
	actor   auth.Actor
	intents []*intent
	// parseAll asks for the body even of a source that is already what runs.
	parseAll bool
	// planned is what the change does to each object, as far as is known before diffing.
	planned  map[api.Ref]api.Action
	promoted *api.Promotion
}

// intent is one thing asked for: a body to put, or an operation.
type intent struct {
	fleet.Sighting
	kind *resource.Kind

	next      *change.Version
	preserve  []resource.Pattern
	operation string
	params    map[string]string
	// checkIndex, if set, is the index that the live object must have.
	checkIndex *uint64
	// filed is the body as its file alone has it, where carryOver has added to that.
	filed resource.Body
	// remarks are findings about where the body came from.
	remarks []api.Finding

	// requested marks an object that the sender has no right to, and may only ask to have made.
	requested bool
	// unhealthy says that the definition's last rollout was.
	unhealthy bool
	// settled marks a source that is already what runs.
	settled    bool
	definition *store.Definition
	// note is a version or refresh to record for a step that writes nothing.
	note func(*store.Tx, *change.Change)
}

// Plan plans a submission. Bad input, and whatever Nomad would refuse, is an error.
func (p *Planner) Plan(ctx context.Context, req Request) (*Plan, error) {
	run, err := p.begin(req)
	if err != nil {
		return nil, err
	}
	if err := run.gather(ctx, req); err != nil {
		return nil, err
	}
	return run.finish(ctx)
}

// Parse returns the bodies of a request's files, and plans nothing.
func (p *Planner) Parse(ctx context.Context, req Request) ([]api.Parsed, error) {
	run, err := p.begin(req)
	if err != nil {
		return nil, err
	}
	// Without these, no stored secret can find its way into a body.
	req.Operations, req.Edits, req.Revises, req.Promotes, req.Configure = nil, nil, nil, nil, nil
	run.parseAll = true
	if err := run.gather(ctx, req); err != nil {
		return nil, err
	}
	parsed := make([]api.Parsed, len(run.intents))
	for i, in := range run.intents {
		parsed[i] = api.Parsed{Ref: in.Ref, File: in.file(), Body: in.next.Sent}
	}
	return parsed, nil
}

// Check finds the faults in a request's files, and plans nothing.
func (p *Planner) Check(ctx context.Context, req Request) error {
	run, err := p.begin(req)
	if err != nil {
		return err
	}
	run.parseAll = true
	return run.gather(ctx, req)
}

func (p *Planner) begin(req Request) (*planning, error) {
	cluster, err := p.fleet.Cluster(req.Cluster)
	if err != nil {
		return nil, err
	}
	if !req.Policy.SubmitsIn(req.Actor, cluster.Name) {
		return nil, DeniedError{api.Ref{Cluster: cluster.Name}, api.Errorf(api.Forbidden,
			"%s may not submit anything in cluster %s: ask an administrator for a place in a team", req.Actor.Name, cluster.Name)}
	}
	return &planning{Planner: p, cluster: cluster, policy: req.Policy, actor: req.Actor}, nil
}

// Replan plans a change's steps again against what is live now. It starts from their stored bodies and never parses.
func (p *Planner) Replan(ctx context.Context, pol *policy.Policy, c *change.Change, steps []*change.Step) (*Plan, error) {
	cluster, err := p.fleet.Cluster(c.Cluster)
	if err != nil {
		return nil, err
	}
	run := &planning{Planner: p, cluster: cluster, policy: pol, actor: c.Submitter}
	for _, s := range steps {
		if s.Content == nil {
			return nil, api.Errorf(api.Invalid, "the content of a step was erased")
		}
		in := &intent{
			Sighting: fleet.Sighting{Ref: s.Ref}, kind: cluster.Kinds.Named(s.Ref.Kind), settled: s.Action == api.None,
			next: s.Content.Next, preserve: s.Content.Preserve, operation: s.Operation, params: s.Params,
			checkIndex: s.Content.CheckIndex,
		}
		run.intents = append(run.intents, in)
	}
	return run.finish(ctx)
}

func (p *planning) finish(ctx context.Context) (*Plan, error) {
	if err := p.authorize(); err != nil {
		return nil, err
	}
	if err := p.observe(ctx); err != nil {
		return nil, err
	}
	steps := make([]*change.Step, len(p.intents))
	var faults faults
	err := fleet.Each(ctx, p.intents, func(ctx context.Context, i int, in *intent) (err error) {
		if err := in.meetsIndex(); err != nil {
			return err
		}
		if steps[i], err = p.step(ctx, in); err == nil {
			in.noteTerms(steps[i])
			steps[i].SetShown(steps[i].Show(in.kind, nil))
		}
		return faults.keep(i, in.blame(err))
	})
	if err == nil {
		err = faults.err()
	}
	if err == nil {
		err = p.warnOfRivals(ctx, steps)
	}
	if err != nil {
		return nil, err
	}
	return p.assemble(ctx, steps)
}

// observe reads each object's definition and live form.
func (p *planning) observe(ctx context.Context) error {
	var (
		refs      []api.Ref
		sightings []*fleet.Sighting
	)
	for _, in := range p.intents {
		if !in.settled {
			refs, sightings = append(refs, in.Ref), append(sightings, &in.Sighting)
		}
	}
	definitions, err := p.fleet.Store.Currents(ctx, refs...)
	if err != nil {
		return err
	}
	for _, in := range p.intents {
		if in.definition = definitions[in.Ref]; in.definition != nil {
			in.unhealthy = in.definition.Health == api.Unhealthy
		}
		if current := in.current(); current != nil && in.definition.LiveIndex != 0 && in.kind.Checked {
			in.Live = &resource.Live{Body: current.Returned, Index: in.definition.LiveIndex}
		}
	}
	if err := p.cluster.Read(ctx, sightings); err != nil {
		return err
	}
	p.planned = make(map[api.Ref]api.Action, len(p.intents))
	for _, in := range p.intents {
		p.planned[in.Ref] = in.outline()
	}
	p.planShared()
	return p.checkRequests()
}

// current returns the version that stands for the object, or nil.
func (in *intent) current() *change.Version {
	if !in.definition.Managed() {
		return nil
	}
	return in.definition.Current
}

// outline is the intent's action, short of telling an update from no change.
func (in *intent) outline() api.Action {
	switch op := in.kind.Operation(in.operation); {
	case in.settled:
		return api.None
	case op != nil && op.Removes:
		return api.Delete
	case op != nil:
		return api.Action(op.Name)
	case in.Live == nil:
		return api.Create
	}
	return api.Update
}

func (p *planning) proposal(in *intent, desired resource.Body) resource.Proposal {
	return resource.Proposal{
		Ref: in.Ref, Desired: desired, Params: in.params, Live: in.Live,
		Planned: func(kind, namespace, name string) api.Action {
			return p.planned[api.Ref{Cluster: p.cluster.Name, Kind: kind, Namespace: namespace, Name: name}]
		},
	}
}

func (p *planning) step(ctx context.Context, in *intent) (*change.Step, error) {
	s := &change.Step{
		Ref: in.Ref, Action: api.None,
		Forecast: change.Forecast{Operation: in.operation, Params: in.params, File: in.file()},
		Content:  &change.Content{Next: in.next, Preserve: in.preserve},
	}
	var err error
	switch {
	case in.settled:
		return s, nil
	case in.operation != "":
		err = p.operate(ctx, in, s)
	default:
		err = p.put(ctx, in, s, in.kind.Plan)
	}
	if err != nil {
		return s, err
	}
	noteCarried(in, s)
	return s, p.warnOfClaims(ctx, s)
}

func (in *intent) file() string {
	if in.operation != "" || in.next == nil || in.next.Source == nil {
		return ""
	}
	return in.next.Source.Path
}
