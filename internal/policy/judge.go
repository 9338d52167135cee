package policy

import (
	"fmt"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/resource"
)

// Subject is a step that does something, with its content loaded, and who sent it.
type Subject struct {
	*change.Step
	Kind      *resource.Kind
	Submitter auth.Actor
}

// Verdict is what the policy asks of a step. A finding at the level Denial stops the change.
type Verdict struct {
	Needs    []change.Need
	Findings []api.Finding
	// Rules names the rules and built-in checks that fired.
	Rules []string
}

// Judge decides who must approve a step.
func (p *Policy) Judge(s Subject) Verdict {
	var v Verdict
	if op := s.Kind.Operation(s.Operation); op != nil && op.Unreviewed {
		return v
	}
	team, holding := p.Owner(s.Ref.Cluster, governingNamespace(s.Kind, s.Ref))
	if s.DestroysData {
		v.Needs = append(v.Needs, change.Need{
			Team: p.TeamOf(s.Kind, s.Ref), Admin: true, Count: 1, Firm: true, Reason: "it destroys data",
		})
	}
	switch {
	case s.Kind.Scope == resource.IsNamespace && s.Action == api.Create:
		p.needAdmin(&v, s, "it makes a namespace")
	case s.Kind.Scope == resource.IsNamespace && s.Action == api.Delete:
		p.needAdmin(&v, s, "it deletes a namespace")
	case s.Kind.Scope == resource.InCluster, s.Kind.Scope == resource.InSerai:
		p.needAdmin(&v, s, fmt.Sprintf("every change to a %s does", s.Kind.Noun))
	case team == nil:
		p.needAdmin(&v, s, fmt.Sprintf("no team owns namespace %s", governingNamespace(s.Kind, s.Ref)))
	case holding.NeededApprovals() > 0:
		v.Needs = append(v.Needs, change.Need{
			Team: team.Name, Count: holding.NeededApprovals(), Reason: "the default for namespace " + holding.Name,
		})
	}
	return v
}

// needAdmin asks for an administrator. One who sent the change needs as many others as the config says.
func (p *Policy) needAdmin(v *Verdict, s Subject, reason string) {
	count := 1
	if s.Submitter.Admin {
		count = p.settings.AdminApprovals
	}
	if count > 0 {
		v.Needs = append(v.Needs, change.Need{Admin: true, Count: count, Firm: true, Reason: reason})
	}
}

// Frozen returns why and until when a freeze holds a step back, or a zero time.
func (p *Policy) Frozen(Subject, time.Time) (reason string, until time.Time) {
	return "", time.Time{}
}
