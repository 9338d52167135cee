package web

import (
	"cmp"
	"slices"

	"github.com/serai-project/serai/api"
)

// What a page shows of a large plan before the reader asks for more.
const (
	stepsPerPage = 50
	rowsPerPage  = 800
	listedAtMost = 20
)

// risk is a finding with the steps that share it.
type risk struct {
	api.Finding
	steps []api.Ref
}

var levelLooks = map[api.Level]look{api.Denial: {"Denied", bad}, api.Warning: {"Warning", warn}, api.Note: {"Note", plain}}

// risks gathers the steps' findings, the gravest first.
func risks(steps []api.Step) (all []risk) {
	index := map[api.Finding]int{}
	for _, step := range steps {
		for _, finding := range step.Findings {
			i, known := index[finding]
			if !known {
				i, index[finding], all = len(all), len(all), append(all, risk{Finding: finding})
			}
			all[i].steps = append(all[i].steps, step.Ref)
		}
	}
	gravity := []api.Level{api.Denial, api.Warning, api.Note}
	slices.SortStableFunc(all, func(a, b risk) int {
		return cmp.Compare(slices.Index(gravity, a.Level), slices.Index(gravity, b.Level))
	})
	return all
}

func (r risk) where() string {
	if len(r.steps) == 1 {
		return r.steps[0].String()
	}
	return r.steps[0].String() + " and " + count(len(r.steps)-1, "other")
}

func stepsWhere(steps []api.Step, keep func(api.Step) bool) (kept []api.Step) {
	for _, step := range steps {
		if keep(step) {
			kept = append(kept, step)
		}
	}
	return kept
}

// unplaced leaves out a step that has run, whose rollout has later news.
func unplaced(step api.Step) bool { return len(step.Effects.Placement) > 0 && step.Rollout == nil }

// acting leaves out the steps that do nothing, unless all do.
func acting(steps []api.Step) []api.Step {
	if kept := stepsWhere(steps, func(step api.Step) bool { return step.Action != api.None }); len(kept) > 0 {
		return kept
	}
	return steps
}

// affordable is how many of the steps, from the first, get their diff at once. The first always does.
func affordable(steps []api.Step) int {
	rows := 0
	for i, step := range steps {
		if rows += diffRows(step.Diff); rows > rowsPerPage && i > 0 {
			return i
		}
	}
	return len(steps)
}

func actionTone(action api.Action) tone {
	return cmp.Or(map[api.Action]tone{api.Create: good, api.Update: warn, api.Delete: bad, api.None: plain}[action], busy)
}

type effect struct {
	n     int
	label string
	tone  tone
}

func effects(g api.GroupEffect) []effect {
	return slices.DeleteFunc([]effect{
		{g.Create, "new", good}, {g.Restart, "restarted", warn}, {g.Canaries, "first as canary", busy}, {g.InPlace, "updated in place", busy},
		{g.Stop, "stopped", bad}, {g.Preempt, "of other jobs preempted", bad}, {g.Untouched, "untouched", plain},
	}, func(e effect) bool { return e.n == 0 })
}
