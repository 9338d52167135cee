package policy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/source"
)

// TeamKind is the name of the kind that defines a team.
const TeamKind = "team"

func teamKind(settings Settings) *resource.Kind {
	return &resource.Kind{
		Name: TeamKind, Noun: "team", Scope: resource.InSerai, Tier: resource.TierGovernance, NameKey: "Name",
		Detect: func(o resource.Outline) bool { return o.Blocks["team"] == 1 },
		Parse: func(_ context.Context, src *resource.Source) (resource.Body, error) {
			var file struct {
				Team auth.Team `hcl:"team,block"`
			}
			if err := source.DecodeHCL(src, &file); err != nil {
				return nil, err
			}
			for _, h := range file.Team.Namespaces {
				if !slices.Contains(settings.Clusters, h.Cluster) {
					return nil, api.BadInput(api.Problem{File: src.Path, Line: source.Line(src, "cluster"), Message: fmt.Sprintf(
						"there is no cluster %q: Serai has %s", h.Cluster, strings.Join(settings.Clusters, ", "))})
				}
			}
			return resource.BodyOf(file.Team)
		},
	}
}
