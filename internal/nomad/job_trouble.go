package nomad

import (
	"context"
	"time"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/internal/resource"
)

// LastTrouble is when one of a job's tasks last restarted or failed: now, if one is down still, and zero if none has.
func (c *Cluster) LastTrouble(ctx context.Context, ref resource.Ref) (last time.Time, err error) {
	allocations, err := c.jobAllocations(ctx, ref)
	note := func(at time.Time) {
		if at.After(last) {
			last = at
		}
	}
	for _, a := range allocations {
		wanted := a.DesiredStatus == nomadapi.AllocDesiredStatusRun && a.NextAllocation == "" && a.JobVersion == allocations[0].JobVersion
		for _, task := range a.TaskStates {
			if note(task.LastRestart); task.Failed {
				note(task.FinishedAt)
			}
			if wanted && (task.Failed || task.State == "pending" && task.Restarts > 0) {
				note(time.Now())
			}
		}
	}
	return last, err
}
