// Package policy decides what a step needs before it may run. It is pure: teams, rules and freezes come in as bodies.
package policy

import (
	"maps"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/resource"
)

// Settings are the parts of the policy that come from the config.
type Settings struct {
	Clusters []string
	// AdminApprovals is how many other administrators must approve an administrator's own change.
	AdminApprovals int
}

// Policy is the teams, rules and freezes in force. It never changes once made.
type Policy struct {
	*auth.Directory
	settings Settings
	bodies   map[api.Ref]resource.Body
}

// Kinds describes Serai's own kinds. Their objects live in the database, which supplies their calls.
func Kinds(settings Settings) resource.Kinds {
	return resource.Kinds{teamKind(settings)}
}

// New builds the policy from the current body of each of Serai's own definitions.
func New(settings Settings, bodies map[api.Ref]resource.Body) (*Policy, error) {
	teams, err := decodeAll[auth.Team](bodies, TeamKind)
	if err != nil {
		return nil, err
	}
	directory, err := auth.NewDirectory(teams)
	if err != nil {
		return nil, err
	}
	return &Policy{Directory: directory, settings: settings, bodies: bodies}, nil
}

// With returns the policy after the edits, where a nil body deletes, or says why they do not fit together.
func (p *Policy) With(edits map[api.Ref]resource.Body) (*Policy, error) {
	bodies := map[api.Ref]resource.Body{}
	maps.Copy(bodies, p.bodies)
	maps.Copy(bodies, edits)
	maps.DeleteFunc(bodies, func(_ api.Ref, body resource.Body) bool { return body == nil })
	return New(p.settings, bodies)
}

func decodeAll[T any](bodies map[api.Ref]resource.Body, kind string) ([]*T, error) {
	var all []*T
	for ref, body := range bodies {
		if ref.Kind == kind {
			value := new(T)
			if err := body.Decode(value); err != nil {
				return nil, err
			}
			all = append(all, value)
		}
	}
	return all, nil
}
