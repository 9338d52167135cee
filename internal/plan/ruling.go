package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/policy"
	"github.com/serai-project/serai/internal/resource"
)

// Ruling is what the policy asks of a whole plan.
type Ruling struct {
	Needs []change.Need
	// Denial is the first reason that the plan may not run at all.
	Denial string
}

// Rule judges each step, at planning and again before applying, and hands each verdict to seen.
func Rule(pol *policy.Policy, kinds resource.Kinds, submitter auth.Actor, steps []*change.Step, seen func(*change.Step, policy.Verdict)) (Ruling, error) {
	var ruling Ruling
	known, edits := map[string]bool{}, map[api.Ref]resource.Body{}
	for _, s := range steps {
		if s.Action == api.None {
			continue
		}
		kind := kinds.Named(s.Ref.Kind)
		if kind.Scope == resource.InSerai {
			edits[s.Ref] = s.Content.Desired()
		}
		verdict := pol.Judge(policy.Subject{Step: s, Kind: kind, Submitter: submitter})
		for _, need := range verdict.Needs {
			need.Audience = s.Audiences[0]
			if key := fmt.Sprintf("%#v", need); !known[key] {
				known[key], ruling.Needs = true, append(ruling.Needs, need)
			}
		}
		for _, finding := range verdict.Findings {
			if finding.Level == api.Denial {
				ruling.Denial = cmp.Or(ruling.Denial, s.Ref.String()+": "+finding.Message)
			}
		}
		seen(s, verdict)
	}
	if len(edits) > 0 {
		if _, err := pol.With(edits); err != nil {
			return ruling, api.Errorf(api.Invalid, "%v", err)
		}
	}
	return ruling, nil
}

// annotate writes a verdict on its step, and lets whoever must approve the step see it.
func annotate(s *change.Step, verdict policy.Verdict) {
	s.Findings, s.Rules = append(s.Findings, verdict.Findings...), verdict.Rules
	add := func(audience auth.Audience) {
		if !slices.Contains(s.Audiences, audience) {
			s.Audiences = append(s.Audiences, audience)
		}
	}
	for _, need := range verdict.Needs {
		for _, group := range need.Groups {
			add(auth.GroupAudience(group))
		}
		if need.Team != "" && need.Team != s.Team {
			add(auth.TeamAudience(need.Team))
		}
	}
}
