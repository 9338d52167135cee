package jobs

import (
	"cmp"
	"slices"
	"strings"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/internal/resource"
)

// verdict is what Nomad's diff says of the job itself, of one group or of one task.
type verdict struct {
	path resource.Path
	// same says that nothing differs, whole that all is added or removed, holdsEdited that one of its tasks differs.
	same, whole, holdsEdited bool
	// reported holds Nomad's changed fields by the body's key for their block. Its values are all text.
	reported           map[string][]resource.Change
	droppedConstraints []resource.Body
	// shown marks the blocks for which a change between the bodies has been confirmed.
	shown map[string]bool
}

type verdicts map[string]*verdict

// blockKeys gives the body's key for the blocks that Nomad's diff names otherwise.
var blockKeys = map[string]string{
	"Action": "Actions", "Affinity": "Affinities", "Artifact": "Artifacts", "Check": "Checks", "Constraint": "Constraints",
	"Network": "Networks", "Secret": "Secrets", "Service": "Services", "Template": "Templates", "Volume": "Volumes",
	"VolumeMount": "VolumeMounts", "Identities": "Identity", "Dynamic Port": "DynamicPorts", "Static Port": "ReservedPorts",
}

func blockKey(name string) string { return cmp.Or(blockKeys[name], name) }

func verdictsOf(diff *nomadapi.JobDiff) verdicts {
	all := verdicts{}
	// Nomad's "None" for a job overlooks real changes; for a group or task it comes from a deep comparison.
	all.add(nil, "Edited", diff.Fields, diff.Objects)
	for _, group := range diff.TaskGroups {
		v := all.add(groupField(group.Name), group.Type, group.Fields, group.Objects)
		for _, task := range group.Tasks {
			at := append(groupField(group.Name, "Tasks"), resource.Segment{Key: task.Name, Item: true})
			v.holdsEdited = !all.add(at, task.Type, task.Fields, task.Objects).same || v.holdsEdited
		}
	}
	return all
}

func (all verdicts) add(at resource.Path, diffType string, fields []*nomadapi.FieldDiff, objects []*nomadapi.ObjectDiff) *verdict {
	v := &verdict{
		path: at, same: diffType == "None", whole: diffType == "Added" || diffType == "Deleted",
		reported: map[string][]resource.Change{}, shown: map[string]bool{},
	}
	all[at.String()] = v
	v.report(at, fields, objects)
	for _, object := range objects {
		if object.Name == "Constraint" && object.Type == "Deleted" {
			constraint := resource.Body{}
			for _, field := range object.Fields {
				constraint[field.Name] = field.Old
			}
			v.droppedConstraints = append(v.droppedConstraints, constraint)
		}
	}
	return v
}

func (v *verdict) report(at resource.Path, fields []*nomadapi.FieldDiff, objects []*nomadapi.ObjectDiff) {
	for _, field := range fields {
		if field.Type == "None" || field.Old == field.New {
			continue
		}
		change := resource.Change{Path: at.Below(field.Name)}
		if block, key, ok := strings.Cut(field.Name, "["); ok {
			change.Path = at.Below(block, strings.TrimSuffix(key, "]"))
		}
		if field.Type != "Added" {
			change.Old = field.Old
		}
		if field.Type != "Deleted" {
			change.New = field.New
		}
		block := change.Path[len(v.path)].Key
		v.reported[block] = append(v.reported[block], change)
	}
	for _, object := range objects {
		inner := at.Below(blockKey(object.Name))
		if object.Name != blockKey(object.Name) {
			inner = append(inner, resource.Segment{Key: itemName(object), Item: true})
		}
		v.report(inner, object.Fields, object.Objects)
	}
}

// itemName names an item of a list, whose position Nomad's diff does not give.
func itemName(object *nomadapi.ObjectDiff) string {
	for _, field := range object.Fields {
		if field.Name == "Name" || field.Name == "Label" || field.Name == "DestPath" {
			return cmp.Or(field.New, field.Old, "0")
		}
	}
	return "0"
}

// on returns the verdict on the task, group or job that a path lies in, and the block of it that the path enters.
func (all verdicts) on(path resource.Path) (v *verdict, block string) {
	depth := 0
	for _, list := range []string{"TaskGroups", "Tasks"} {
		if len(path) < depth+3 || path[depth].Key != list {
			break
		}
		depth += 2
	}
	return all[path[:depth].String()], blockKey(path[depth].Key)
}

// confirms reports whether Nomad saw the old value leave the block, or the new one arrive.
func (v *verdict) confirms(block string, change resource.Change) bool {
	left, arrived := leafTexts(change.Old), leafTexts(change.New)
	return slices.ContainsFunc(v.reported[block], func(seen resource.Change) bool {
		was, _ := seen.Old.(string)
		is, _ := seen.New.(string)
		return was != "" && slices.Contains(left, was) || is != "" && slices.Contains(arrived, is)
	})
}
