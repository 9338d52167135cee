package rest

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humachi"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/http/intake"
)

// ByID is the path parameter of a change or a definition.
type ByID struct {
	ID int64 `path:"id"`
}

// Upload is a submission in any of its three forms. Its fields are here for OpenAPI: package intake reads them.
type Upload struct {
	Cluster           string   `query:"cluster"`
	Namespace         string   `query:"namespace"`
	Kind              string   `query:"kind"`
	Title             string   `query:"title"`
	Filename          string   `query:"filename" doc:"The name of a raw file, for messages"`
	Vars              []string `query:"var,explode" doc:"NAME=VALUE"`
	PreserveCounts    bool     `query:"preserve_counts"`
	PreserveResources bool     `query:"preserve_resources"`

	read func() (api.Submission, error)
}

// Resolve implements huma.Resolver.
func (u *Upload) Resolve(ctx huma.Context) []error {
	r, w := humachi.Unwrap(ctx)
	u.read = func() (api.Submission, error) { return intake.Read(w, r) }
	return nil
}

// takesUpload documents an operation's body.
func (r routes) takesUpload(op huma.Operation) huma.Operation {
	file := &huma.Schema{Type: "string", Format: "binary"}
	files := &huma.Schema{Type: "array", Items: file}
	op.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{
		"application/json": {Schema: r.api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[api.Submission](), true, "")},
		"multipart/form-data": {Schema: &huma.Schema{Type: "object", Properties: map[string]*huma.Schema{
			"file": files, "spec": files, "side": files, "vars": files,
		}}},
		"application/octet-stream": {Schema: file},
	}}
	return op
}

func (r routes) changes() {
	handle(r, r.takesUpload(endpoint("POST /plans", "plan", "Plan a submission, and record no change")),
		func(ctx context.Context, a auth.Actor, in *Upload) (api.Plan, error) {
			sub, err := in.read()
			if err != nil {
				return api.Plan{}, err
			}
			return r.svc.Plan(ctx, a, sub)
		})

	submit := r.takesUpload(endpoint("POST /changes", "submit", "Submit a change"))
	submit.DefaultStatus = http.StatusCreated
	handle(r, submit, func(ctx context.Context, a auth.Actor, in *struct {
		Upload
		Wait           int    `query:"wait" minimum:"0" maximum:"600" doc:"Seconds to wait for the change to end"`
		IdempotencyKey string `header:"Idempotency-Key" doc:"Sending the same request again returns the same change"`
	},
	) (api.Change, error) {
		sub, err := in.read()
		if err != nil {
			return api.Change{}, err
		}
		c, err := r.svc.Submit(ctx, a, sub)
		if err != nil || in.Wait == 0 || !c.State.Open() {
			return c, err
		}
		return r.svc.Change(ctx, a, c.ID, api.ChangeView{Wait: in.Wait})
	})

	handle(r, r.takesUpload(endpoint("POST /changes/{id}/revisions", "revise", "Replace an open change's content")),
		func(ctx context.Context, a auth.Actor, in *struct {
			ByID
			Upload
		},
		) (api.Change, error) {
			sub, err := in.read()
			if err != nil {
				return api.Change{}, err
			}
			return r.svc.Revise(ctx, a, in.ID, sub)
		})

	handle(r, endpoint("GET /changes", "list-changes", "List changes"),
		func(ctx context.Context, a auth.Actor, in *api.ChangeFilter) (api.Page[api.ChangeSummary], error) {
			return r.svc.Changes(ctx, a, *in)
		})
	handle(r, endpoint("GET /inbox", "inbox", "List the changes that need the caller"),
		func(ctx context.Context, a auth.Actor, _ *struct{}) (api.Inbox, error) { return r.svc.Inbox(ctx, a) })

	type read struct {
		ByID
		api.ChangeView
	}
	handle(r, endpoint("GET /changes/{id}", "get-change", "Read a change, or wait for it"),
		func(ctx context.Context, a auth.Actor, in *read) (api.Change, error) {
			return r.svc.Change(ctx, a, in.ID, in.ChangeView)
		})
	handle(r, endpoint("GET /changes/{id}/draft", "draft-change", "Get a change as a submission to revise"),
		func(ctx context.Context, a auth.Actor, in *ByID) (api.Submission, error) {
			return r.svc.Draft(ctx, a, in.ID)
		})

	handle(r, endpoint("GET /changes/{id}/steps/{position}", "get-step", "Read a step with its source"),
		func(ctx context.Context, a auth.Actor, in *ByStep) (api.StepDetail, error) {
			return r.svc.Step(ctx, a, in.ID, in.Position)
		})
	type reveal struct {
		ByStep
		Body struct {
			Path string `json:"path"`
		}
	}
	handle(r, endpoint("POST /changes/{id}/steps/{position}/reveal", "reveal", "Show one masked field in clear, which is audited"),
		func(ctx context.Context, a auth.Actor, in *reveal) (api.FieldDiff, error) {
			return r.svc.Reveal(ctx, a, in.ID, in.Position, in.Body.Path)
		})
}

// ByStep is the path parameters of a step.
type ByStep struct {
	ByID
	Position int `path:"position"`
}
