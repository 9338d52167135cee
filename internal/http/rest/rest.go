// Package rest serves the service layer as a REST API under /api/v1, and describes it in OpenAPI.
package rest

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humachi"
	"github.com/go-chi/chi/v5"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/service"
)

// Prefix is where the API is mounted.
const Prefix = "/api/v1"

type routes struct {
	api huma.API
	svc *service.Service
}

// New returns the API's router, to be mounted at Prefix, and its description in OpenAPI.
func New(svc *service.Service) (chi.Router, json.Marshaler) {
	router := chi.NewRouter()
	router.NotFound(func(w http.ResponseWriter, r *http.Request) {
		fail(w, r, api.Errorf(api.NotFound, "there is no such endpoint: %s/openapi.json lists them", Prefix))
	})
	config := huma.DefaultConfig("Serai", "1")
	config.CreateHooks, config.DocsPath, config.SchemasPath = nil, "", "" // its docs page loads from another host
	config.Servers = []*huma.Server{{URL: Prefix}}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Security = []map[string][]string{{"token": {}}}
	r := routes{api: humachi.New(router, config), svc: svc}
	r.api.UseMiddleware(r.authenticate)

	r.changes()
	r.reviews()
	r.definitions()
	r.catalog()
	r.teams()
	r.live()
	r.drift()
	r.advice()
	r.topology()
	r.imports()
	r.identity()
	r.events()
	r.releases()
	r.subscriptions()
	r.audit()
	r.evidence()
	r.custody()
	return router, r.api.OpenAPI()
}

type actorKey struct{}

// authenticate takes bearer tokens only. No cookie works here, so no other site can make a browser call the API.
func (r routes) authenticate(ctx huma.Context, next func(huma.Context)) {
	if ctx.Operation().Security != nil { // see public
		next(huma.WithValue(ctx, actorKey{}, auth.Actor{}))
		return
	}
	var token string
	if scheme, rest, _ := strings.Cut(ctx.Header("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		token = strings.TrimSpace(rest)
	}
	actor, err := r.svc.Identity.Authenticate(ctx.Context(), token)
	if op := ctx.Operation(); token == "" && op.Method != http.MethodGet {
		err = r.svc.Identity.Unsigned(ctx.Context(), op.Method+" "+Prefix+op.Path)
	}
	if err != nil {
		req, w := humachi.Unwrap(ctx)
		fail(w, req, err)
		return
	}
	valid, done := r.svc.Identity.WhileValid(ctx.Context(), actor)
	defer done()
	next(huma.WithContext(ctx, context.WithValue(valid, actorKey{}, actor)))
}

// public lets anyone call an operation.
func public(op huma.Operation) huma.Operation {
	op.Security = []map[string][]string{{}}
	return op
}

func actorOf(ctx context.Context) auth.Actor { return ctx.Value(actorKey{}).(auth.Actor) }

type reply[T any] struct{ Body T }

// handle registers an endpoint that answers with one JSON value.
func handle[In, Out any](r routes, op huma.Operation, call func(context.Context, auth.Actor, *In) (Out, error)) {
	huma.Register(r.api, op, func(ctx context.Context, in *In) (*reply[Out], error) {
		out, err := call(ctx, actorOf(ctx), in)
		if err != nil {
			return nil, (*Failure)(service.Explain(ctx, err))
		}
		return &reply[Out]{out}, nil
	})
}

// endpoint describes an operation from a route such as "GET /changes".
func endpoint(route, id, summary string) huma.Operation {
	method, path, _ := strings.Cut(route, " ")
	tag, _, _ := strings.Cut(path[1:], "/")
	return huma.Operation{Method: method, Path: path, OperationID: id, Summary: summary, Tags: []string{tag}}
}

// Failure is an api.Error as huma sends one.
type Failure api.Error //nolint:errname // the name is the schema's in OpenAPI

func (f *Failure) Error() string { return f.Detail }

// GetStatus implements huma.StatusError.
func (f *Failure) GetStatus() int { return f.Status }

// ContentType implements huma.ContentTypeFilter.
func (f *Failure) ContentType(string) string { return "application/problem+json" }

// GetHeaders implements huma.HeadersError.
func (f *Failure) GetHeaders() http.Header {
	header := http.Header{}
	if f.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(f.RetryAfter))
	}
	if f.Code == api.Unauthenticated {
		header.Set("WWW-Authenticate", "Bearer")
	}
	return header
}

func fail(w http.ResponseWriter, r *http.Request, err error) {
	failure := (*Failure)(service.Explain(r.Context(), err))
	maps.Copy(w.Header(), failure.GetHeaders())
	w.Header().Set("Content-Type", failure.ContentType(""))
	w.WriteHeader(failure.Status)
	_ = json.NewEncoder(w).Encode(failure) // the client has gone
}

// Huma's own refusals take the same form as ours, without the values that it would quote.
func init() {
	huma.NewError = func(status int, message string, errs ...error) huma.StatusError {
		for _, err := range errs {
			if detail, ok := err.(huma.ErrorDetailer); ok {
				message += "; " + detail.ErrorDetail().Location + ": " + detail.ErrorDetail().Message
			}
		}
		failure := api.Errorf(api.Invalid, "%s", message)
		failure.Status, failure.Title = status, http.StatusText(status)
		return (*Failure)(failure)
	}
}
