package capacity_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/serai-project/serai/api"
	. "github.com/serai-project/serai/internal/capacity"
	fake "github.com/serai-project/serai/internal/capacity/capacitytest"
)

func explain(s *Snapshot, job *Job) *api.Explanation {
	return Explain(s, Request{Job: job, Restarts: map[string]bool{"main": true}}, "main")["main"]
}

func TestWhatRulesANodeOut(t *testing.T) {
	gpu := Device{Vendor: "nvidia", Type: "gpu", Model: "T4", Count: 2}
	zone := map[string]string{"zone": "a"}
	for reason, alter := range map[string]func(*Snapshot, *Node, *Job, *Group){
		"outside node pool gpu":     func(_ *Snapshot, _ *Node, j *Job, _ *Group) { j.Pool = "gpu" },
		"outside datacenter eu-*":   func(_ *Snapshot, _ *Node, j *Job, _ *Group) { j.Datacenters = []string{"eu-*"} },
		"not ready":                 func(_ *Snapshot, n *Node, _ *Job, _ *Group) { n.Status = "down" },
		"draining or ineligible":    func(_ *Snapshot, n *Node, _ *Job, _ *Group) { n.Eligible = false },
		"a healthy java driver":     func(_ *Snapshot, _ *Node, _ *Job, g *Group) { g.Drivers = []string{"java"} },
		"without bridge networking": func(_ *Snapshot, _ *Node, _ *Job, g *Group) { g.NetworkMode = "bridge" },
		`host network "public"`:     func(_ *Snapshot, _ *Node, _ *Job, g *Group) { g.Ports = []Port{{Network: "public"}} },
		"with port 22 taken": func(_ *Snapshot, n *Node, _ *Job, g *Group) {
			n.Addresses[0].Reserved, g.Ports = []PortRange{{From: 1, To: 1024}}, []Port{{Network: "default", Static: 22}}
		},
		"out of dynamic ports": func(_ *Snapshot, n *Node, _ *Job, g *Group) {
			n.DynamicPorts.To, g.Ports = n.DynamicPorts.From, []Port{{Network: "default"}, {Network: "default"}}
		},
		"limit of allocations": func(_ *Snapshot, n *Node, _ *Job, _ *Group) { n.MaxAllocations = 1 },
		"without a device amd/gpu": func(_ *Snapshot, n *Node, _ *Job, g *Group) {
			n.Devices, g.Devices = []Device{gpu}, []DeviceRequest{{Name: "amd/gpu", Count: 1}}
		},
		"without 1 free of device gpu": func(_ *Snapshot, n *Node, _ *Job, g *Group) {
			n.Devices, n.Allocations[0].Devices, g.Devices = []Device{gpu}, []Device{gpu}, []DeviceRequest{{Name: "gpu", Count: 1}}
		},
		`usable host volume "certs"`: func(_ *Snapshot, n *Node, _ *Job, g *Group) {
			n.HostVolumes, g.Volumes = map[string]HostVolume{"certs": {ReadOnly: true}}, []VolumeRequest{{Type: "host", Source: "certs"}}
		},
		`mount CSI volume "data"`: func(s *Snapshot, n *Node, _ *Job, g *Group) {
			s.Volumes.CSI = map[Name]CSIVolume{{Namespace: "default", ID: "data"}: {Plugin: "ebs", Schedulable: true, Topologies: []map[string]string{zone}}}
			n.CSIPlugins, g.Volumes = map[string]CSIPlugin{"ebs": {MaxVolumes: 9}}, []VolumeRequest{{Type: "csi", Source: "data"}}
		},
	} {
		node, job := fake.Node("a", 4000, 4000), fake.Job("web", 1, 100, 100)
		s := fake.Cluster(node)
		fake.Run(s, fake.Job("other", 1, 100, 100), node)
		alter(s, node, job, job.Groups[0])
		if e := explain(s, job); len(e.RuledOut) != 1 || !strings.Contains(e.RuledOut[0].Reason, reason) || e.LargestSize != nil || Check(s, Request{Job: job}) == Fits {
			t.Errorf("%s: %+v", reason, e)
		}
	}
}

func TestWhatIsNotUnderstoodNeverFits(t *testing.T) {
	for _, constraints := range [][]Constraint{
		{{LTarget: "${attr.kernel.name}", Operand: "resembles", RTarget: "linux"}},
		{{LTarget: "${node.altitude}", Operand: "!=", RTarget: "high"}},
		{{LTarget: "${node.datacenter}", Operand: "distinct_property"}, {LTarget: "${node.pool}", Operand: "distinct_property"}},
	} {
		s, job := fake.Cluster(fake.Node("a", 4000, 4000), fake.Node("b", 4000, 4000)), fake.Job("web", 1, 100, 100)
		job.Constraints = constraints
		if fit := Check(s, Request{Job: job}); fit != CannotTell {
			t.Errorf("%v: %s", constraints, fit)
		}
		fake.Run(s, job, s.Nodes[0])
		if found := CanGo(s, "a"); len(found) != 1 || found[0].Cause != api.ObstacleUnknown {
			t.Errorf("%v: %v", constraints, found)
		}
		job.Groups[0].Tasks[0].Size.MemoryMiB = 5000
		if e := explain(s, job); len(e.CannotTell) != 1 || len(e.Remedies()) > 0 || e.Nearest[0].Lacks.MemoryMiB != 1000 {
			t.Errorf("%v: %+v", constraints, e)
		}
	}
}

func TestAnUpdateFreesRoomOneAllocationAtATime(t *testing.T) {
	s := fake.Cluster(fake.Node("a", 4000, 1000), fake.Node("b", 4000, 1000))
	fake.Run(s, fake.Job("web", 2, 100, 600), s.Nodes...)
	job := fake.Job("web", 2, 100, 1200)
	if size := explain(s, job).LargestSize; size.MemoryMiB != 1000 {
		t.Errorf("rolling: %v", size)
	}
	job.Groups[0].Canaries = 1
	if size := explain(s, job).LargestSize; size.MemoryMiB != 400 {
		t.Errorf("beside a canary: %v", size)
	}
}

func TestANewNodeRunsTheSystemJobsToo(t *testing.T) {
	s := fake.Cluster(fake.Node("small", 4000, 2000), fake.Node("large", 4000, 4000))
	agent := fake.Job("agent", 1, 100, 500)
	agent.Type = "system"
	fake.Run(s, agent, s.Nodes...)
	var got []string
	for _, shape := range explain(s, fake.Job("web", 10, 100, 1000)).AddNodes {
		got = append(got, shape.String()[:18])
	}
	if want := []string{"2 nodes like large", "6 nodes like small"}; !slices.Equal(got, want) {
		t.Error(got)
	}

	pinned := fake.Job("web", 10, 100, 1000)
	pinned.Constraints = []Constraint{{LTarget: "${attr.unique.hostname}", Operand: "=", RTarget: "large"}}
	if e := explain(s, pinned); len(e.AddNodes) > 0 || e.LargestCount != 3 {
		t.Errorf("no new node has that name: %+v", e)
	}
}

func TestASystemJobMustFitTheFullestNode(t *testing.T) {
	s := fake.Cluster(fake.Node("a", 4000, 1000), fake.Node("b", 300, 4000), fake.Node("c", 4000, 4000))
	job := fake.Job("agent", 1, 500, 1500)
	job.Type = "system"
	if e := explain(s, job); *e.LargestSize != (api.Size{MemoryMiB: 1000, CPUMHz: 300}) || len(e.Nearest) != 2 || len(e.Remedies()) != 1 || e.Count != 3 {
		t.Errorf("%+v", e)
	}
}

func TestNomadIsBelievedOverTheSnapshot(t *testing.T) {
	if e := explain(fake.Cluster(fake.Node("a", 4000, 4000)), fake.Job("web", 1, 100, 100)); len(e.CannotTell) != 1 || len(e.Remedies()) > 0 {
		t.Errorf("%+v", e)
	}
}
