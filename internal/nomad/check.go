package nomad

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/serai-project/serai/api"
)

// oldestNomad is the first release with job submissions and node pools.
const oldestNomad = "1.6.0"

// CheckVersion returns the cluster's version, or why Serai cannot work with the cluster.
func (c *Cluster) CheckVersion(ctx context.Context) (string, error) {
	if err := c.conn.Get(ctx, "", "/v1/status/leader", new(string)); err != nil {
		return "", err
	}
	version, err := c.conn.Version(ctx)
	if api.CodeOf(err) == api.Invalid {
		return "of a version that the token may not read", nil
	}
	return version, cmp.Or(err, c.conn.Need(ctx, oldestNomad, "Serai"))
}

// CheckRights says what Serai's token may do, as far as reading and planning show. It fails if that is not jobs.
func (c *Cluster) CheckRights(ctx context.Context) (string, error) {
	if err := c.Jobs.Probe(ctx); err != nil {
		return "", err
	}
	var closed []string
	for _, kind := range c.Kinds() {
		if kind.List == nil {
			continue
		}
		if _, err := kind.List(ctx, "*"); err != nil && kind.Name == "job" {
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

// Check tries what Serai needs of the cluster, and says what to mend.
func (c *Cluster) Check(ctx context.Context) api.ClusterCheck {
	check := api.ClusterCheck{Cluster: c.Name}
	var token struct{ Type, AccessorID string }
	err := c.conn.Get(ctx, "", "/v1/acl/token/self", &token)
	if api.CodeOf(err) == api.Unavailable {
		check.Problems = []string{err.Error()}
		return check
	}
	if err == nil && token.Type != "management" && token.AccessorID != "acls-disabled" {
		check.Problems = append(check.Problems, "Serai's token is no management token, so it cannot make namespaces or manage ACLs")
	}
	nodes, err := c.conn.Rows(ctx, "", "/v1/nodes")
	if err == nil {
		check.Version, err = c.conn.Version(ctx)
	}
	for _, node := range nodes {
		if check.Nodes++; node.Text("Status") == "ready" {
			check.ReadyNodes++
		}
	}
	if err != nil {
		check.Problems = append(check.Problems, err.Error())
	} else if check.ReadyNodes == 0 {
		check.Problems = append(check.Problems, "no node is ready, so no job can run")
	}
	return check
}
