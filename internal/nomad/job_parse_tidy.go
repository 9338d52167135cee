package nomad

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/internal/resource"
)

// tidyJob brings a job in Nomad's JSON, parsed or live, to the one form that is compared and sent. It drops only
// what Nomad sets itself or reads the same when absent, and keeps fields that our client library does not know.
func tidyJob(raw []byte) (resource.Body, error) {
	var job resource.Body
	if err := job.UnmarshalJSON(raw); err != nil {
		return nil, fmt.Errorf("reading a job: %w", err)
	}
	jobLayout().tidy(map[string]any(job))
	return job, nil
}

// A layout says how to tidy a value of one Go type. The nil layout leaves users' own data as it is.
type layout struct {
	fields map[string]fieldLayout // of a struct
	items  *layout                // of a slice or map
}

type fieldLayout struct {
	*layout
	serverOwned, zeroIsAbsent bool
}

var (
	serverOwnedFields = map[reflect.Type][]string{
		reflect.TypeFor[nomadapi.Job](): {
			"Status", "StatusDescription", "Stable", "Version", "VersionTag", "SubmitTime",
			"CreateIndex", "ModifyIndex", "JobModifyIndex", "NomadTokenID", "VaultToken", "ConsulToken",
		},
		reflect.TypeFor[nomadapi.ScalingPolicy](): {"ID", "Namespace", "Target", "CreateIndex", "ModifyIndex"},
	}

	jobLayout = sync.OnceValue(func() *layout {
		job := layoutOf(reflect.TypeFor[nomadapi.Job](), map[reflect.Type]*layout{})
		// These are pointers, but no spec sets them and nothing is inherited in their absence.
		for _, name := range []string{"Stop", "ParentID", "DispatchIdempotencyToken"} {
			job.fields[name] = fieldLayout{zeroIsAbsent: true}
		}
		return job
	})
)

func layoutOf(t reflect.Type, known map[reflect.Type]*layout) *layout {
	switch t.Kind() {
	case reflect.Pointer:
		return layoutOf(t.Elem(), known)
	case reflect.Slice, reflect.Map:
		return &layout{items: layoutOf(t.Elem(), known)}
	case reflect.Struct:
		if l := known[t]; l != nil {
			return l
		}
		l := &layout{fields: map[string]fieldLayout{}}
		known[t] = l
		for _, f := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			kind := f.Type.Kind()
			l.fields[cmp.Or(name, f.Name)] = fieldLayout{
				layout:       layoutOf(f.Type, known),
				zeroIsAbsent: kind != reflect.Pointer && kind != reflect.Interface,
			}
		}
		for _, name := range serverOwnedFields[t] {
			l.fields[name] = fieldLayout{serverOwned: true}
		}
		return l
	}
	return nil
}

// tidy edits v in place, and returns it.
func (l *layout) tidy(v any) any {
	if l == nil {
		l = &layout{}
	}
	switch v := v.(type) {
	case json.Number:
		return plainNumber(v)
	case []any:
		for i, item := range v {
			v[i] = l.items.tidy(item)
		}
	case map[string]any:
		for key, item := range v {
			inner := l.items
			if l.fields != nil {
				f := l.fields[key]
				if item == nil || f.serverOwned || f.zeroIsAbsent && (item == "" || item == false || item == json.Number("0")) {
					delete(v, key)
					continue
				}
				inner = f.layout
			}
			if _, text := item.(string); !text {
				v[key] = inner.tidy(item)
			}
		}
	}
	return v
}

// plainNumber gives 1, 1.0 and 1e0 one spelling: Nomad's server and its CLI write floats differently.
func plainNumber(n json.Number) json.Number {
	if !strings.ContainsAny(string(n), ".eE") {
		return n
	}
	f, err := n.Float64()
	if err != nil {
		return n
	}
	plain, _ := json.Marshal(f)
	return json.Number(plain)
}
