package capacity_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/go-version"

	"github.com/serai-project/serai/api"
	. "github.com/serai-project/serai/internal/capacity"
	fake "github.com/serai-project/serai/internal/capacity/capacitytest"
)

func TestWhatKeepsANode(t *testing.T) {
	for reason, alter := range map[string]func(s *Snapshot, job *Job, group *Group){
		"":                               func(*Snapshot, *Job, *Group) {},
		"is marked serai.do-not-disrupt": func(_ *Snapshot, _ *Job, g *Group) { g.DoNotDisrupt = true },
		"is a batch run":                 func(s *Snapshot, _ *Job, _ *Group) { s.Nodes[0].Allocations[0].Type = "batch" },
		"its update has not finished":    func(_ *Snapshot, j *Job, _ *Group) { j.Version++ },
		`writes to host volume "db"`:     func(_ *Snapshot, _ *Job, g *Group) { g.Volumes = []VolumeRequest{{Type: "host", Source: "db"}} },
		`dynamic host volume "db"`:       func(s *Snapshot, _ *Job, _ *Group) { s.Nodes[0].HostVolumes = map[string]HostVolume{"db": {ID: "1"}} },
		"b, lacks 1 MiB":                 func(s *Snapshot, _ *Job, _ *Group) { fake.Run(s, fake.Job("other", 1, 1, 1001), s.Nodes[1]) },
		"no other node in its pool":      func(s *Snapshot, _ *Job, _ *Group) { s.Nodes[1].Eligible = false },
		"distinct_hosts": func(s *Snapshot, j *Job, g *Group) {
			g.Constraints = []Constraint{{Operand: "distinct_hosts"}}
			fake.Run(s, j, s.Nodes[1])
		},
		"port 80 taken": func(s *Snapshot, _ *Job, g *Group) {
			other := fake.Job("other", 1, 1, 10)
			g.Ports = []Port{{Network: "default", Static: 80}}
			other.Groups[0].Ports = g.Ports
			fake.Run(s, other, s.Nodes[1])
		},
		"once the other allocations have moved": func(s *Snapshot, _ *Job, _ *Group) {
			s.Nodes = append(s.Nodes, fake.Node("c", 4000, 2000))
			s.Nodes[2].Draining = true
			fake.Run(s, fake.Job("other", 1, 1, 1001), s.Nodes[2])
		},
	} {
		s, job := fake.Cluster(fake.Node("a", 4000, 2000), fake.Node("b", 4000, 2000)), fake.Job("web", 1, 100, 1000)
		fake.Run(s, job, s.Nodes[0])
		alter(s, job, job.Groups[0])
		if found := CanGo(s, "a"); (reason == "") != (len(found) == 0) || reason != "" && !strings.Contains(found[0].String(), reason) {
			t.Errorf("want %q, got %v", reason, found)
		}
	}
}

func TestAdviceKeepsRoomAndOneNode(t *testing.T) {
	s := fake.Cluster(fake.Node("a", 4000, 2000), fake.Node("b", 4000, 2000), fake.Node("c", 4000, 2000), fake.Node("d", 4000, 2000), fake.Node("e", 4000, 2000))
	agent := fake.Job("agent", 1, 100, 100)
	agent.Type = "system"
	fake.Run(s, agent, s.Nodes...)
	fake.Run(s, fake.Job("web", 3, 100, 900), s.Nodes[:3]...)
	now := time.Now()
	s.Nodes[2].Seen, s.Nodes[2].Version, s.Nodes[4].Pool = now.AddDate(0, 0, -40), "1.9.7", "gpu"
	standard := Standard{
		MaxAge: 30 * 24 * time.Hour, Version: version.MustConstraints(version.NewConstraint(">= 1.11")),
		PriceBy: "node.class", HourlyPrices: map[string]float64{"*": 1},
	}
	advice := Advise(s, "", func(string) Standard { return standard }, now)

	if len(advice.Sets) != 1 || !slices.Equal(advice.Sets[0].Names, []string{"d", "c"}) || advice.Sets[0].Moves != 1 || advice.Sets[0].MonthlySaving != 2*730 {
		t.Errorf("want the empty node and the outdated one: %+v", advice.Sets)
	}
	first, outdated, last := advice.Nodes[0], advice.Nodes[3], advice.Nodes[4]
	if first.Name != "d" || first.Verdict != api.NodeEmpty || last.Name != "e" || last.Obstacles[0].Cause != api.ObstacleLastNode {
		t.Errorf("%+v", advice.Nodes)
	}
	if want := []string{"at least 40 days old, past the pool's maximum of 30 days", "runs Nomad 1.9.7, where the pool asks for >= 1.11"}; !slices.Equal(outdated.Outdated, want) {
		t.Errorf("%q", outdated.Outdated)
	}
}

func TestAdviceOnALargeClusterPassesItsOwnCheck(t *testing.T) {
	s := fake.Generate(200, 4000)
	sets := Advise(s, "", func(string) Standard { return Standard{} }, time.Now()).Sets
	if len(sets) < 3 {
		t.Fatalf("%d sets", len(sets))
	}
	for _, set := range sets {
		if found := CanGo(s, set.IDs...); len(found) > 0 {
			t.Errorf("pool %s: %v", set.Pool, found)
		}
	}
}

func TestANodeGoesByItsNameOnlyIfThatIsPlainAndItsOwn(t *testing.T) {
	s := &Snapshot{Nodes: []*Node{{ID: "1", Name: "web-1.eu"}, {ID: "2", Name: "twin"}, {ID: "3", Name: "twin"}, {ID: "4", Name: "a, b"}, {ID: "5", Name: "-x"}}}
	for i, want := range []string{"web-1.eu", "2", "3", "4", "5"} {
		if got := s.Handles()(s.Nodes[i]); got != want {
			t.Errorf("%q goes by %q", s.Nodes[i].Name, got)
		}
	}
}
