package api

import (
	"fmt"
	"strings"
)

// Explanation is Serai's account of a placement that Nomad found impossible.
type Explanation struct {
	Tasks       []TaskSize `json:"tasks" doc:"With the proxies that Nomad adds"`
	Count       int        `json:"count" doc:"How many allocations the group wants"`
	Total       Size       `json:"total" doc:"What they ask for together"`
	Pool        string     `json:"pool"`
	Constraints []string   `json:"constraints,omitempty"`

	Nodes    int        `json:"nodes" doc:"How many the cluster has"`
	RuledOut []RuledOut `json:"ruled_out,omitempty" doc:"Each node counts once, under the first reason"`
	Nearest  []NearNode `json:"nearest,omitempty" doc:"The nodes that lack only room, and least of it"`

	LargestSize  *Size       `json:"largest_size,omitempty" doc:"The most that each allocation could ask for now, at the same count"`
	LargestCount int         `json:"largest_count,omitempty" doc:"The highest count that fits now, at the same size"`
	AddNodes     []NodeShape `json:"add_nodes,omitempty" doc:"Any one of these would make it fit"`
	CannotTell   []string    `json:"cannot_tell,omitempty" doc:"Why Serai does not say what would fit"`
}

// Size is an amount of a node's room.
type Size struct {
	MemoryMiB int `json:"memory_mib"`
	CPUMHz    int `json:"cpu_mhz"`
	DiskMiB   int `json:"disk_mib,omitempty"`
	Cores     int `json:"cores,omitempty" doc:"Cores that tasks keep to themselves"`
}

// String names the parts that are not zero, as in "256 MiB and 500 MHz".
func (s Size) String() string {
	var parts []string
	add := func(amount int, unit string) {
		if amount != 0 {
			parts = append(parts, fmt.Sprint(amount, " ", unit))
		}
	}
	add(s.MemoryMiB, "MiB")
	add(s.CPUMHz, "MHz")
	add(s.DiskMiB, "MiB of disk")
	if s.Cores == 1 {
		add(1, "core")
	} else {
		add(s.Cores, "cores")
	}
	switch last := len(parts) - 1; last {
	case -1:
		return "nothing"
	case 0:
		return parts[0]
	default:
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}

// TaskSize is what one task asks for.
type TaskSize struct {
	Name string `json:"name"`
	Role string `json:"role,omitempty" enum:"sidecar,prestart,poststart,poststop" doc:"Empty for a main task"`
	Size
}

func (t TaskSize) String() string {
	if t.Role == "" {
		return fmt.Sprintf("%s: %s", t.Name, t.Size)
	}
	return fmt.Sprintf("%s (%s): %s", t.Name, t.Role, t.Size)
}

// RuledOut counts the nodes that cannot take an allocation for one reason.
type RuledOut struct {
	Cause    string   `json:"cause" enum:"pool,datacenter,state,constraint,driver,network,port,device,volume,room"`
	Reason   string   `json:"reason" doc:"Reads after a number of nodes"`
	Nodes    int      `json:"nodes"`
	Examples []string `json:"examples" doc:"The first few of their names"`
}

// Names lists the examples, and counts the rest.
func (r RuledOut) Names() string {
	if more := r.Nodes - len(r.Examples); more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(r.Examples, ", "), more)
	}
	return strings.Join(r.Examples, ", ")
}

// NearNode is a node that suits a group, and is too full for one more allocation.
type NearNode struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Takes int    `json:"takes,omitempty" doc:"How many of the group's allocations it takes first"`
	Free  Size   `json:"free" doc:"What it then has left"`
	Freed Size   `json:"freed,omitzero" doc:"What the job's own outgoing allocations give back, which is counted"`
	Lacks Size   `json:"lacks"`
}

// Note says what was counted in the node's free room.
func (n NearNode) Note() string {
	var notes []string
	if n.Takes > 0 {
		notes = append(notes, fmt.Sprintf("after taking %d of the group", n.Takes))
	}
	if n.Freed != (Size{}) {
		notes = append(notes, fmt.Sprintf("counting %s that the update frees", n.Freed))
	}
	return strings.Join(notes, ", ")
}

// NodeShape is a number of new nodes like one that the cluster has.
type NodeShape struct {
	Count      int    `json:"count"`
	Like       string `json:"like" doc:"The name of an existing node"`
	Pool       string `json:"pool"`
	Datacenter string `json:"datacenter"`
	Class      string `json:"class,omitempty"`
	MemoryMiB  int    `json:"memory_mib"`
	CPUMHz     int    `json:"cpu_mhz"`
}

func (s NodeShape) String() string {
	noun, class := "nodes", ""
	if s.Count == 1 {
		noun = "node"
	}
	if s.Class != "" {
		class = ", class " + s.Class
	}
	return fmt.Sprintf("%d %s like %s (%d MiB, %d MHz, pool %s, datacenter %s%s)", s.Count, noun, s.Like, s.MemoryMiB, s.CPUMHz, s.Pool, s.Datacenter, class)
}

// Remedies lists the ways to make the group fit, any one of which is enough.
func (e *Explanation) Remedies() []string {
	var ways []string
	if e.LargestSize != nil {
		ways = append(ways, fmt.Sprintf("Ask for at most %s for each allocation", e.LargestSize))
	}
	if e.LargestCount > 0 {
		ways = append(ways, fmt.Sprintf("Lower the count from %d to %d", e.Count, e.LargestCount))
	}
	for _, shape := range e.AddNodes {
		ways = append(ways, "Add "+shape.String())
	}
	return ways
}
