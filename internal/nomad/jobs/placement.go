package jobs

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/nomad/snapshot"
)

func placementFailures(job *jobSpec, failed snapshot.GroupMetrics) []api.PlacementFailure {
	var failures []api.PlacementFailure
	for _, group := range job.TaskGroups {
		if metric := failed[group.Name]; metric != nil {
			failure := api.PlacementFailure{Group: group.Name, Unplaced: metric.CoalescedFailures + 1}
			failure.MemoryMiB, failure.CPUMHz = group.size()
			failure.Reasons = placementReasons(job, failure, metric)
			failures = append(failures, failure)
		}
	}
	return failures
}

func placementReasons(job *jobSpec, asked api.PlacementFailure, metric *nomadapi.AllocationMetric) []string {
	var reasons []string
	add := func(format string, args ...any) { reasons = append(reasons, fmt.Sprintf(format, args...)) }

	for _, filter := range slices.Sorted(maps.Keys(metric.ConstraintFiltered)) {
		nodes := countOf(metric.ConstraintFiltered[filter], "node")
		switch {
		case filter == "computed class ineligible":
			add("%s of a class that is ruled out", nodes)
		case filter == "missing drivers":
			add("%s without a healthy driver for the group's tasks", nodes)
		case strings.HasPrefix(filter, "${"), strings.HasPrefix(filter, "distinct_"):
			add("%s ruled out by the constraint %s", nodes, filter)
		default:
			add("%s ruled out: %s", nodes, filter)
		}
	}
	for _, dimension := range slices.Sorted(maps.Keys(metric.DimensionExhausted)) {
		nodes := countOf(metric.DimensionExhausted[dimension], "node")
		switch dimension {
		case "memory":
			add("%s without %d MiB of free memory", nodes, asked.MemoryMiB)
		case "cpu":
			add("%s without %d MHz of free CPU", nodes, asked.CPUMHz)
		case "disk", "cores":
			add("%s without enough free %s", nodes, dimension)
		default:
			add("%s without room: %s", nodes, dimension)
		}
	}
	for _, limit := range metric.QuotaExhausted {
		add("the namespace's quota is used up: %s", limit)
	}
	if len(reasons) > 0 {
		return reasons
	}

	where := "any datacenter"
	if len(job.Datacenters) > 0 && !slices.Contains(job.Datacenters, "*") {
		where = "datacenter " + strings.Join(job.Datacenters, " or ")
	}
	if job.NodePool != "" {
		where += " of node pool " + job.NodePool
	}
	if metric.NodesEvaluated == 0 {
		return []string{"no node is ready in " + where}
	}
	return []string{"no node in " + where + " suits the group"}
}
