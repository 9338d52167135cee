package main

import (
	"context"
	"errors"
	"time"

	"github.com/serai-project/serai/internal/capacity"
	"github.com/serai-project/serai/internal/capacity/capacitytest"
)

// placement times the reasoning alone, in this process, since one machine cannot run 1,000 nodes.
func placement(context.Context, *demo) ([]row, error) {
	cluster := capacitytest.Generate(1000, 20000)
	job := capacitytest.Job("too-large", 400, 4000, 24000)
	job.Pool = "all"
	job.Constraints = []capacity.Constraint{{LTarget: "${attr.nomad.version}", Operand: "semver", RTarget: ">= 1.9.0"}}
	job.Groups[0].Ports = []capacity.Port{{Network: "default", Static: 443}}
	job.Groups = append(job.Groups, capacitytest.Job("", 3, 500, 512).Groups[0])
	job.Groups[1].Name = "helper"

	var explaining, advising samples
	for range 20 {
		if err := explaining.time(func() error {
			e := capacity.Explain(cluster, capacity.Request{Job: job}, "main")["main"]
			if len(e.Nearest) == 0 || e.LargestSize == nil || e.LargestCount == 0 || len(e.AddNodes) == 0 {
				return errors.New("the explanation is not whole")
			}
			return nil
		}); err != nil {
			return nil, err
		}
	}
	for range 5 {
		if err := advising.time(func() error {
			advice := capacity.Advise(cluster, "", func(string) capacity.Standard { return capacity.Standard{} }, time.Now())
			if len(advice.Nodes) != len(cluster.Nodes) || len(advice.Sets) == 0 {
				return errors.New("the advice is not whole")
			}
			return nil
		}); err != nil {
			return nil, err
		}
	}
	return []row{
		latencyRow("Explain a placement, 1,000 nodes and 20,000 allocations", explaining, 100*time.Millisecond),
		latencyRow("Advice on the same", advising, 2*time.Second),
	}, nil
}
