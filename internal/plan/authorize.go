package plan

import (
	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/policy"
	"github.com/serai-project/serai/internal/resource"
)

// DeniedError is a refusal for lack of rights, with the object that it concerns, for the audit log.
type DeniedError struct {
	Ref api.Ref
	Err *api.Error
}

func (d DeniedError) Error() string { return d.Err.Error() }
func (d DeniedError) Unwrap() error { return d.Err }

// authorize checks each intent against the namespace that it will really use. Outside their namespaces, a member of a
// team may only ask administrators for something new, which checkRequests settles once Nomad has been read.
func (p *planning) authorize() error {
	for _, in := range p.intents {
		if p.policy.MaySubmit(p.actor, in.kind, in.Ref) {
			continue
		}
		owned := in.kind.Name != policy.TeamKind && p.policy.TeamOf(in.kind, in.Ref) != ""
		if owned || in.operation != "" || in.settled {
			return p.deny(in.kind, in.Ref)
		}
		in.requested = true
	}
	return nil
}

// checkRequests refuses a request for an object that exists, whose diff would show it, or in a namespace that does.
func (p *planning) checkRequests() error {
	newNamespaces := map[string]bool{}
	for _, in := range p.intents {
		if in.kind.Scope == resource.IsNamespace && in.requested && in.Live == nil {
			newNamespaces[in.Ref.Name] = true
		}
	}
	for _, in := range p.intents {
		if in.requested && (in.Live != nil || in.definition.Managed() || in.Ref.Namespace != "" && !newNamespaces[in.Ref.Namespace]) {
			return p.deny(in.kind, in.Ref)
		}
	}
	return nil
}

func (p *planning) deny(kind *resource.Kind, ref api.Ref) error {
	if kind.Scope == resource.InNamespace {
		return DeniedError{ref, api.Errorf(api.Forbidden, "%s may not submit in namespace %s of cluster %s, where %s %s would go",
			p.actor.Name, ref.Namespace, ref.Cluster, kind.Noun, ref.Name)}
	}
	return DeniedError{ref, api.Errorf(api.Forbidden, "%s may not change %s %s", p.actor.Name, kind.Noun, ref.Name)}
}
