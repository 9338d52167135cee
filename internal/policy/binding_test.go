package policy

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
)

const gitHub, gitLab = "https://token.actions.githubusercontent.com", "https://gitlab.com"

func TestABindingMustKeepStrangersOut(t *testing.T) {
	for _, c := range []struct {
		issuer, claims string
		accepted       bool
	}{
		{gitHub, ``, false},
		{gitHub, `ref = "refs/heads/main", environment = "production"`, false},
		{gitHub, `repository = "*"`, false},
		{gitHub, `repository = "*/shop"`, false},
		{gitHub, `repository = "example*"`, false},
		{gitHub, `sub = "repo:*:ref:refs/heads/main"`, false},
		{gitHub, `sub = "environment:production"`, false},
		{gitHub, `actor = "lead", job_workflow_ref = "example/ci/.github/workflows/a.yml@main"`, false},
		{"https://Token.Actions.GitHubUserContent.com:443/", `anything = "a"`, false},
		{gitHub, `repository = "example/*"`, true},
		{gitHub, `repository_owner_id = 7`, true},
		{gitHub, `sub = "repo:example/shop:*"`, true},
		{gitLab, `ref_protected = true`, false},
		{gitLab, `namespace_path = "example*"`, false},
		{gitLab, `sub = "project_path:*"`, false},
		{gitLab, `namespace_path = "example"`, true},
		{"https://ci.example.com", `sub = "*", ref = "main"`, false},
		{"https://ci.example.com", `sub = "deployer"`, true},
		{"https://ci.example.com", `project_path = "example/*"`, true},
		{"http://127.0.0.1:8080", `repository = "example/shop"`, true},
	} {
		_, err := parse(t, fmt.Sprintf(lines(`ci_binding "a" {|issuer = %q|audience = "serai"|claims = {%s}|team = "a"|}`), c.issuer, c.claims))
		if c.accepted != (err == nil) || err != nil && !strings.Contains(err.Error(), "spec.hcl:4: these claims would match anyone") {
			t.Errorf("%s with %s: got %v", c.issuer, c.claims, err)
		}
	}
}

func TestTheExampleBindings(t *testing.T) {
	p := examples(t)
	for _, c := range []struct {
		claims, strangers map[string]any
		pipeline          api.Pipeline
		inProduction      auth.Role
	}{{
		claims: map[string]any{
			"iss": gitHub, "aud": "https://serai.example.com", "repository": "example/shop", "ref": "refs/heads/main",
			"event_name": "push", "sha": "abc", "actor": "lead", "run_id": "12",
		},
		strangers: map[string]any{"iss": gitLab, "aud": "https://other.example.com", "repository": "example/shop2", "ref": nil},
		pipeline: api.Pipeline{
			Repository: "example/shop", Ref: "refs/heads/main", Commit: "abc", Actor: "lead", URL: "https://github.com/example/shop/actions/runs/12",
		},
		inProduction: auth.Submitter,
	}, {
		claims: map[string]any{
			"iss": gitLab, "aud": []any{"a", "https://serai.example.com"}, "project_path": "example/shop/api", "ref": "main", "ref_protected": true,
			"ref_path": "refs/heads/main", "sha": "abc", "user_login": "lead", "user_email": "lead@example.com", "pipeline_id": 1234567890.0,
		},
		strangers: map[string]any{"aud": nil, "project_path": "example/shop-fork/api", "ref_protected": "false"},
		pipeline: api.Pipeline{
			Repository: "example/shop/api", Ref: "refs/heads/main", Commit: "abc", Actor: "lead@example.com",
			URL: "https://gitlab.com/example/shop/api/-/pipelines/1234567890",
		},
	}} {
		b := p.Bindings(c.claims["iss"].(string))[0]
		if !b.Match(c.claims) || b.Pipeline(c.claims) != c.pipeline {
			t.Errorf("%s: matched %v, as %+v", b.Name, b.Match(c.claims), b.Pipeline(c.claims))
		}
		for name, value := range c.strangers {
			claims := maps.Clone(c.claims)
			if claims[name] = value; b.Match(claims) {
				t.Errorf("%s matches with %s = %v", b.Name, name, value)
			}
		}
		machine := auth.Actor{Machine: &auth.Machine{Scope: b.Scope()}}
		if p.Role(machine, "dev", "shop-staging") != auth.Submitter || p.Role(machine, "dev", "shop-prod") != c.inProduction {
			t.Errorf("%s has %v", b.Name, p.Access(machine))
		}
	}
	if found := p.Bindings("https://ci.example.com"); len(found) > 0 {
		t.Errorf("got %v", found)
	}
}
