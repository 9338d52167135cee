package resource

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Missing returns the fields that were sent with a value and did not come back, as happens when Nomad is older
// than the field. Nomad adds, renames and reorders items of lists, so an item that has no namesake in returned
// lacks only what no returned item has.
func Missing(sent, returned Body) []Path {
	return slices.DeleteFunc(missing(nil, map[string]any(sent), shapeOf(map[string]any(returned))),
		func(p Path) bool { return MatchAny(relocated, p) })
}

// relocated are the fields of a job that Nomad honours but stores elsewhere: defaults that it hands down to groups
// and checks, and older spellings.
var relocated = []Pattern{
	"Migrate", "Reschedule",
	"TaskGroups[*].Services[*].CheckRestart", "TaskGroups[*].Tasks[*].Services[*].CheckRestart",
	"TaskGroups[*].Services[*].Connect.SidecarService.Proxy.ExposeConfig",
	"TaskGroups[*].Services[*].Connect.SidecarService.Proxy.Expose.Path",
	"TaskGroups[*].Tasks[*].LogConfig.Enabled", "TaskGroups[*].Tasks[*].Identities[default]",
}

// shape is the fields that one or more values have between them, in lower case: Nomad reads keys in any case.
type shape struct {
	fields map[string]*shape
	items  []any
}

func shapeOf(values ...any) *shape {
	s := &shape{}
	for _, v := range values {
		s.add(v)
	}
	return s
}

func (s *shape) add(v any) {
	switch v := v.(type) {
	case []any:
		s.items = append(s.items, v...)
	case map[string]any:
		if s.fields == nil {
			s.fields = map[string]*shape{}
		}
		for key, item := range v {
			if key = strings.ToLower(key); item == nil {
				continue
			}
			if s.fields[key] == nil {
				s.fields[key] = &shape{}
			}
			s.fields[key].add(item)
		}
	}
}

func missing(at Path, sent any, returned *shape) (out []Path) {
	if block, ok := sent.(map[string]any); ok {
		for _, key := range slices.Sorted(maps.Keys(block)) {
			if field := returned.fields[strings.ToLower(key)]; field != nil {
				out = append(out, missing(at.key(key), block[key], field)...)
			} else if !zero(block[key]) {
				out = append(out, at.key(key))
			}
		}
	}
	if list, ok := blocks(sent); ok && len(list) > 0 {
		key, namesakes := nameKey(list), map[string][]any{}
		for _, item := range returned.items {
			block, _ := item.(map[string]any)
			if name, ok := block[key].(string); ok {
				namesakes[name] = append(namesakes[name], item)
			}
		}
		anyItem := shapeOf(returned.items...)
		for i, name := range itemNames(list, key) {
			like := anyItem
			if same := namesakes[name]; same != nil {
				like = shapeOf(same...)
			}
			out = append(out, missing(at.item(name), list[i], like)...)
		}
	}
	return out
}

// zero reports whether v holds nothing but nulls, false, 0 and empty values.
func zero(v any) bool {
	set := func(item any) bool { return !zero(item) }
	switch v := v.(type) {
	case json.Number:
		return decimal(v) == "0"
	case []any:
		return !slices.ContainsFunc(v, set)
	case map[string]any:
		return !slices.ContainsFunc(slices.Collect(maps.Values(v)), set)
	}
	return v == nil || v == false || v == ""
}
