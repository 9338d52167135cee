package nomad

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/resource"
)

// oldestNomad is the first release with job submissions and node pools.
const oldestNomad = "1.6.0"

// CheckVersion returns the cluster's version, or why Serai cannot work with the cluster.
func (c *Cluster) CheckVersion(ctx context.Context) (string, error) {
	if err := c.get(ctx, "", "/v1/status/leader", new(string)); err != nil {
		return "", err
	}
	version, err := c.Version(ctx)
	if api.CodeOf(err) == api.Invalid {
		return "of a version that the token may not read", nil
	}
	return version, cmp.Or(err, c.need(ctx, oldestNomad, "Serai"))
}

const probeJob = `job "serai-check" {
  group "main" {
    count = 0
    task "none" {
      driver = "exec"
    }
  }
}`

// CheckRights says what Serai's token may do, as far as reading and planning show. It fails if that is not jobs.
func (c *Cluster) CheckRights(ctx context.Context) (string, error) {
	job := c.jobKind()
	body, err := job.Parse(ctx, &resource.Source{Kind: job.Name, Path: "a trial job", Text: probeJob})
	if err != nil {
		return "", fmt.Errorf("cannot parse jobs: %w", err)
	}
	body["Namespace"] = "default"
	if _, err := c.dryRun(ctx, body, nil, false); err != nil {
		return "", fmt.Errorf("cannot plan jobs in namespace default: %w", err)
	}
	var closed []string
	for _, kind := range c.Kinds() {
		if kind.List == nil {
			continue
		}
		if _, err := kind.List(ctx, "*"); err != nil && kind.Name == job.Name {
			return "", fmt.Errorf("cannot list jobs: %w", err)
		} else if err != nil {
			closed = append(closed, kind.Name)
		}
	}
	if len(closed) > 0 {
		return "plans jobs; cannot list, and so cannot manage: " + strings.Join(closed, ", "), nil
	}
	return "plans jobs, and lists every kind", nil
}
