package nomad

import (
	"context"
	"net/url"

	"github.com/serai-project/serai/api"
)

// Usage adds up what a namespace's running allocations have reserved.
func (c *Cluster) Usage(ctx context.Context, namespace string) (api.Usage, error) {
	var allocations []struct {
		AllocatedResources struct {
			Tasks map[string]struct {
				CPU    struct{ CPUShares int }
				Memory struct{ MemoryMB int }
			}
		}
	}
	running := url.Values{"resources": {"true"}, "task_states": {"false"}, "filter": {`ClientStatus == "running"`}}
	err := c.get(ctx, namespace, "/v1/allocations?"+running.Encode(), &allocations)
	usage := api.Usage{Cluster: c.Name, Namespace: namespace, Allocations: len(allocations)}
	for _, allocation := range allocations {
		for _, task := range allocation.AllocatedResources.Tasks {
			usage.CPUMHz += task.CPU.CPUShares
			usage.MemoryMiB += task.Memory.MemoryMB
		}
	}
	return usage, err
}

// Check tries what Serai needs of the cluster, and says what to mend.
func (c *Cluster) Check(ctx context.Context) api.ClusterCheck {
	check := api.ClusterCheck{Cluster: c.Name}
	var token struct{ Type, AccessorID string }
	err := c.get(ctx, "", "/v1/acl/token/self", &token)
	if api.CodeOf(err) == api.Unavailable {
		check.Problems = []string{err.Error()}
		return check
	}
	if err == nil && token.Type != "management" && token.AccessorID != "acls-disabled" {
		check.Problems = append(check.Problems, "Serai's token is no management token, so it cannot make namespaces or manage ACLs")
	}
	nodes, err := c.rows(ctx, "", "/v1/nodes")
	if err == nil {
		check.Version, err = c.Version(ctx)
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
