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
	err := c.conn.Get(ctx, namespace, "/v1/allocations?"+running.Encode(), &allocations)
	usage := api.Usage{Cluster: c.Name, Namespace: namespace, Allocations: len(allocations)}
	for _, allocation := range allocations {
		for _, task := range allocation.AllocatedResources.Tasks {
			usage.CPUMHz += task.CPU.CPUShares
			usage.MemoryMiB += task.Memory.MemoryMB
		}
	}
	return usage, err
}
