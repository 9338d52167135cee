package nomad

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/errgroup"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/resource"
)

// topic says how to answer one question of the inventory.
type topic struct {
	api.Topic
	read    reader
	columns []column
}

type reader func(ctx context.Context, c *Cluster, namespace string) ([]resource.Body, error)

type column struct {
	title string
	// path leads to the value through keys joined by dots.
	path string
}

// Topics lists what Inventory answers.
func Topics() []api.Topic {
	list := make([]api.Topic, len(topics))
	for i, t := range topics {
		list[i] = t.Topic
	}
	return list
}

// Inventory reads one topic. For a topic kept per namespace, "" and "*" mean all namespaces.
// It checks no rights: the caller must filter by the topic's scope and each row's namespace.
func (c *Cluster) Inventory(ctx context.Context, name, namespace string) (*api.Inventory, error) {
	i := slices.IndexFunc(topics, func(t topic) bool { return t.Name == name })
	if i < 0 {
		var names []string
		for _, t := range topics {
			names = append(names, t.Name)
		}
		return nil, api.Errorf(api.NotFound, "there is no topic %q; choose from: %s", name, strings.Join(names, ", "))
	}
	t := topics[i]
	if namespace = cmp.Or(namespace, "*"); t.Scope != api.PerNamespace {
		namespace = ""
	}
	objects, err := t.read(ctx, c, namespace)
	if err != nil {
		return nil, err
	}
	inventory := &api.Inventory{Cluster: c.Name, Topic: t.Topic, Rows: make([]api.InventoryRow, len(objects))}
	for _, col := range t.columns {
		inventory.Columns = append(inventory.Columns, col.title)
	}
	for i, object := range objects {
		if inventory.Rows[i], err = t.row(object); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(inventory.Rows, func(a, b api.InventoryRow) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), slices.Compare(a.Cells, b.Cells))
	})
	return inventory, nil
}

func (t topic) row(object resource.Body) (row api.InventoryRow, err error) {
	// An auth method's hash covers its secret, and a lock's ID is what lets one release it.
	delete(object, "Hash")
	delete(object, "Lock")
	// These come from a spec, where the same reader would find their secrets masked.
	for _, key := range []string{"Tags", "Meta", "Parameters", "Description"} {
		if value := object[key]; value != nil {
			object[key] = new(resource.Kind).MaskBody(resource.Body{key: value})[key]
		}
	}
	if t.Scope == api.PerNamespace {
		row.Namespace = object.Text("Namespace")
	}
	for _, col := range t.columns {
		var value any = map[string]any(object)
		for key := range strings.SplitSeq(col.path, ".") {
			inner, _ := value.(map[string]any)
			value = inner[key]
		}
		text := cell(value)
		if size := wholeNumber(object, col.path); strings.HasSuffix(col.path, "Bytes") {
			text = humanize.IBytes(size)
		}
		row.Cells = append(row.Cells, text)
	}
	row.Details, err = json.Marshal(object)
	return row, err
}

func cell(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case bool:
		return map[bool]string{true: "yes", false: "no"}[value]
	case map[string]any:
		return cell(value["Name"])
	case []any:
		cells := make([]string, len(value))
		for i, item := range value {
			cells[i] = cell(item)
		}
		return strings.Join(cells, ", ")
	}
	return fmt.Sprint(value)
}

// listed reads one of Nomad's lists. Their entries hold no specs and no secret values, which is why topics use them.
func listed(path string) reader {
	return func(ctx context.Context, c *Cluster, namespace string) ([]resource.Body, error) {
		return c.rows(ctx, namespace, path)
	}
}

// expanded replaces each entry of a list that says too little by what more gives for it.
func expanded(list reader, more func(context.Context, *Cluster, resource.Body) ([]resource.Body, error)) reader {
	return func(ctx context.Context, c *Cluster, namespace string) ([]resource.Body, error) {
		stubs, err := list(ctx, c, namespace)
		if err != nil {
			return nil, err
		}
		found := make([][]resource.Body, len(stubs))
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(8)
		for i, stub := range stubs {
			group.Go(func() (err error) {
				found[i], err = more(ctx, c, stub)
				return err
			})
		}
		err = group.Wait()
		return slices.Concat(found...), err
	}
}

// inFull reads each object of a list by the value of one key. One that has gone meanwhile is left out.
func inFull(list reader, path, key string) reader {
	return expanded(list, func(ctx context.Context, c *Cluster, stub resource.Body) ([]resource.Body, error) {
		var object resource.Body
		if err := c.get(ctx, stub.Text("Namespace"), path+url.PathEscape(stub.Text(key)), &object); lacking(err) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		return []resource.Body{object}, nil
	})
}
