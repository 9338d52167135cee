package jobs

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/internal/resource"
)

// unreported are the fields that Nomad's diff leaves out, wholly or in part, and that it stores as they were sent.
var unreported = []resource.Pattern{
	"Meta", "Spreads", "Update.Stagger", "Update.MaxParallel",
	"TaskGroups[*].Meta", "TaskGroups[*].Spreads", "TaskGroups[*].Update.Stagger", "TaskGroups[*].Migrate",
	"TaskGroups[*].Tasks[*].Meta", "TaskGroups[*].Tasks[*].Env", "TaskGroups[*].Tasks[*].Lifecycle",
	"TaskGroups[*].Tasks[*].RestartPolicy", "TaskGroups[*].Tasks[*].CSIPluginConfig",
	"TaskGroups[*].Tasks[*].ScalingPolicies", "TaskGroups[*].Tasks[*].Templates", "TaskGroups[*].Tasks[*].VolumeMounts",
}

// serverDefaults are those that Nomad's client library lacks, and that its diff cannot rule out as changes.
var serverDefaults = []struct {
	blocks resource.Pattern
	key    string
	value  any
}{
	{"TaskGroups[*].Networks[*].DynamicPorts[*]", "HostNetwork", "default"},
	{"TaskGroups[*].Networks[*].ReservedPorts[*]", "HostNetwork", "default"},
	{"TaskGroups[*].Tasks[*].ScalingPolicies[*]", "Enabled", true},
	{"TaskGroups[*].Tasks[*].ScalingPolicies[*]", "Max", -1},
}

// diffUnwrittenJob compares a stored job with one to send. Comparing the bodies gives exact paths and values, but
// also all that Nomad's servers add by themselves; Nomad's diff, made after they have, tells which changes are real.
// It is nil where Nomad could not plan, and then everything that the job sets is compared.
func diffUnwrittenJob(live, desired resource.Body, diff *nomadapi.JobDiff) ([]resource.Change, error) {
	desired, err := asStored(desired, live)
	if err != nil {
		return nil, err
	}
	if diff == nil {
		return slices.DeleteFunc(resource.Diff(live, desired), func(c resource.Change) bool { return isZeroValue(c.New) }), nil
	}
	verdicts := verdictsOf(diff)
	var real []resource.Change
	doubted := map[*verdict][]resource.Change{}
	for _, change := range resource.Diff(withoutImplied(live, desired, verdicts), desired) {
		v, block := verdicts.on(change.Path)
		switch {
		case v == nil || v.same || unsetEitherWay(change):
		case v.whole || reordered(change) || resource.MatchAny(unreported, change.Path) || v.confirms(block, change):
			real, v.shown[block] = append(real, change), true
		default:
			doubted[v] = append(doubted[v], change)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(verdicts)) {
		v := verdicts[name]
		for _, block := range slices.Sorted(maps.Keys(v.reported)) {
			if !v.shown[block] && !v.whole {
				real = append(real, v.reported[block]...)
			}
		}
		// Nomad knows that a group or task differs even where its diff has no field for it, but also says so of
		// an untouched scaling block.
		_, scales := desired.At(v.path.Below("Scaling"))
		_, resizes := desired.At(v.path.Below("ScalingPolicies"))
		if len(v.path) > 0 && !scales && !resizes && !v.holdsEdited && len(v.shown)+len(v.reported) == 0 {
			real = append(real, doubted[v]...)
		}
	}
	return real, nil
}

// asStored brings a job to send as close to its stored form as can be done without Nomad's servers.
func asStored(sent, live resource.Body) (resource.Body, error) {
	filled, err := withDefaults(sent)
	if err != nil {
		return nil, err
	}
	raw, err := json.Marshal(filled)
	if err != nil {
		return nil, err
	}
	job, err := tidyJob(raw)
	if err != nil {
		return nil, err
	}
	job["Region"] = live["Region"]
	// Nomad keeps a job's own update block only if it asks for a rolling update. Before 1.11, a system job got no
	// default one.
	rolls := func(job resource.Body) bool {
		limit, _ := job.At(resource.Keys("Update", "MaxParallel"))
		return !isZeroValue(limit)
	}
	undefaulted := sent["Update"] == nil && sent.Text("Type") == "system" && !rolls(live)
	if undefaulted || !rolls(job) {
		delete(job, "Update")
	}
	for _, at := range job.Find("TaskGroups[*].Update") {
		_, written := sent.At(at)
		if _, stored := live.At(at); undefaulted && !written && !stored {
			job = job.With(at, nil)
		}
	}
	for _, d := range serverDefaults {
		for _, block := range job.Find(d.blocks) {
			if _, set := job.At(block.Below(d.key)); !set {
				job = job.With(block.Below(d.key), d.value)
			}
		}
	}
	for _, at := range job.Find("TaskGroups[*].Services[*].Name", "TaskGroups[*].Tasks[*].Services[*].Name") {
		task := "group"
		if at[2].Key == "Tasks" {
			task = at[3].Key
		}
		name, _ := job.At(at)
		job = job.With(at, strings.NewReplacer("${JOB}", job.Text("Name"), "${TASKGROUP}", at[1].Key, "${TASK}", task,
			"${BASE}", job.Text("Name")+"-"+at[1].Key+"-"+task).Replace(fmt.Sprint(name)))
	}
	return job, nil
}

// withoutImplied takes out the constraints and Connect ports that Nomad added, which would otherwise pass for edited ones.
func withoutImplied(live, desired resource.Body, verdicts verdicts) resource.Body {
	for _, port := range live.Find("TaskGroups[*].Networks[*].DynamicPorts[*]") {
		if _, written := desired.At(port); !written && strings.HasPrefix(port[len(port)-1].Key, "connect-") {
			live = live.With(port, nil)
		}
	}
	for _, at := range live.Find("Constraints", "TaskGroups[*].Constraints", "TaskGroups[*].Tasks[*].Constraints") {
		v, _ := verdicts.on(at)
		if v == nil || v.whole {
			continue
		}
		written := slices.Concat(v.droppedConstraints, constraintsAt(desired, at))
		kept := slices.DeleteFunc(constraintsAt(live, at), func(stored resource.Body) bool {
			return !slices.ContainsFunc(written, func(c resource.Body) bool {
				return c.Text("LTarget") == stored.Text("LTarget") && c.Text("Operand") == stored.Text("Operand") &&
					c.Text("RTarget") == stored.Text("RTarget")
			})
		})
		live = live.With(at, kept)
	}
	return live
}

func constraintsAt(job resource.Body, at resource.Path) []resource.Body {
	value, _ := job.At(at)
	list, _ := value.([]any)
	constraints := make([]resource.Body, len(list))
	for i, item := range list {
		constraints[i], _ = item.(map[string]any)
	}
	return constraints
}

// unsetEitherWay reports whether a change only spells "not set" differently. In Meta and Env, empty is a value.
func unsetEitherWay(c resource.Change) bool {
	if n := len(c.Path); n > 1 && (c.Path[n-2].Key == "Meta" || c.Path[n-2].Key == "Env") {
		return false
	}
	return isZeroValue(c.Old) && isZeroValue(c.New)
}

func isZeroValue(v any) bool {
	switch v := v.(type) {
	case []any:
		return len(v) == 0
	case map[string]any:
		return len(v) == 0
	}
	return v == nil || v == "" || v == false || v == json.Number("0")
}

// reordered reports whether a list keeps its items in another order, which Nomad's diff never shows.
func reordered(c resource.Change) bool {
	_, isList := c.New.([]any)
	return c.Reordered || isList && slices.Equal(slices.Sorted(slices.Values(leafTexts(c.Old))), slices.Sorted(slices.Values(leafTexts(c.New))))
}

func leafTexts(v any) []string {
	list, ok := v.([]any)
	if !ok {
		list = []any{v}
	}
	var texts []string
	for _, item := range list {
		if item != nil {
			texts = append(texts, fmt.Sprint(item))
		}
	}
	return texts
}
