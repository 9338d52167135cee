package nomad

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/schema"
)

// withheld is the key under which a live body names the secrets that Nomad holds and does not give back.
const withheld = "Withheld"

// object describes a kind that Nomad simply stores, which is every kind but the job.
type object struct {
	// Kind holds the names, the scope and tier, Detect and the operations. The rest is derived.
	resource.Kind
	cluster *Cluster
	spec    *schema.Schema
	suffix  string

	// listPath lists the objects. itemPath, with a slash and a name or ID added, reads, writes and deletes one.
	listPath, itemPath string
	// idKey is set where Nomad addresses an object by an ID of its own making.
	idKey string
	// since and enterprise say what a cluster must run to have the kind.
	since      string
	enterprise bool
	// management says that only a management token may write it.
	management bool

	// unlisted, if set, picks the objects that are no definitions.
	unlisted func(stub resource.Body) bool
	// tidy, if set, edits what Nomad returned before it becomes a body.
	tidy func(raw resource.Body)
	// check, if set, refuses or comments on a put that would change something.
	check func(context.Context, resource.Proposal) ([]api.Finding, error)
	// send, if set, replaces the plain write. Its Write has a body of its own, to edit as it needs.
	send func(context.Context, resource.Write) (resource.Receipt, error)
}

// kind fills in the calls that the description leaves out.
func (o *object) kind() *resource.Kind {
	k := o.Kind
	k.NameKey = o.nameKey()
	k.Secret = append(o.spec.Patterns(func(f schema.Field) bool { return f.Secret || f.Withheld }), withheld+".*")
	k.WriteOnly = o.spec.Patterns(func(f schema.Field) bool { return f.Withheld })
	k.Immutable = o.spec.Patterns(func(f schema.Field) bool { return f.Fixed && !f.Assigned })
	k.Plan, k.Put, k.Format = o.plan, o.put, o.format
	if k.Parse == nil {
		k.Parse = func(_ context.Context, src *resource.Source) (resource.Body, error) { return o.spec.Parse(src) }
	}
	if k.Get == nil {
		k.List, k.Get = o.list, o.get
	}
	if k.Landed == nil {
		k.Landed = o.landed
	}
	return &k
}

func (o *object) nameKey() string { return o.spec.Fields[0].JSONKey() }

// nameOf lets an object that was given no name go by its ID.
func (o *object) nameOf(raw resource.Body) string {
	if name := raw.Text(o.nameKey()); name != "" {
		return name
	}
	return raw.Text(o.idKey)
}

func (o *object) path(nameOrID string) string {
	return o.itemPath + "/" + strings.ReplaceAll(url.PathEscape(nameOrID), "%2F", "/")
}

// pathOf addresses an object that exists.
func (o *object) pathOf(ref resource.Ref, live *resource.Live) string {
	if o.idKey != "" && live != nil {
		return o.path(live.ID)
	}
	return o.path(ref.Name)
}

var missingFeature = regexp.MustCompile(`needs Nomad Enterprise|ACL support disabled`)

// lacking reports whether a call failed because the cluster has no such object, or no such kind.
func lacking(err error) bool {
	return api.CodeOf(err) == api.NotFound || api.CodeOf(err) == api.Invalid && missingFeature.MatchString(err.Error())
}

// rows reads a list, which is empty on a cluster that lacks the kind.
func (c *Cluster) rows(ctx context.Context, namespace, path string) ([]resource.Body, error) {
	var rows []resource.Body
	if err := c.get(ctx, namespace, path, &rows); err != nil && !lacking(err) {
		return nil, err
	}
	return rows, nil
}

func (o *object) stubs(ctx context.Context, namespace string) ([]resource.Body, error) {
	if o.Scope != resource.InNamespace {
		namespace = ""
	}
	stubs, err := o.cluster.rows(ctx, namespace, o.listPath)
	if o.unlisted != nil {
		stubs = slices.DeleteFunc(stubs, o.unlisted)
	}
	return stubs, err
}

func (o *object) list(ctx context.Context, namespace string) ([]resource.Stub, error) {
	stubs, err := o.stubs(ctx, namespace)
	var list []resource.Stub
	position := map[resource.Stub]int{}
	for _, raw := range stubs {
		stub := resource.Stub{Namespace: raw.Text("Namespace"), Name: o.nameOf(raw)}
		if _, seen := position[stub]; !seen {
			position[stub], list = len(list), append(list, stub)
		}
		// Namesakes share one stub, whose index moves when a namesake appears, so that it is read and refused.
		list[position[stub]].Index += wholeNumber(raw, "ModifyIndex")
	}
	return list, err
}

// address returns the path of a named object, or "" if there can be none.
func (o *object) address(ctx context.Context, ref resource.Ref) (string, error) {
	if o.idKey == "" {
		// A name such as "../acl/tokens" must never become a path.
		if !o.spec.Fields[0].Match.Pattern.MatchString(ref.Name) {
			return "", nil
		}
		return o.path(ref.Name), nil
	}
	stubs, err := o.stubs(ctx, ref.Namespace)
	var ids []string
	for _, stub := range stubs {
		if o.nameOf(stub) == ref.Name {
			ids = append(ids, stub.Text(o.idKey))
		}
	}
	switch len(ids) {
	case 0:
		return "", err
	case 1:
		return o.path(ids[0]), nil
	}
	return "", api.Errorf(api.Invalid, "%d %ss are named %q (%s), so Serai cannot tell which is meant; rename or remove all but one in Nomad",
		len(ids), o.Noun, ref.Name, firstFew(ids))
}

// fetch returns an object just as Nomad gives it, or nil.
func (o *object) fetch(ctx context.Context, ref resource.Ref) (resource.Body, error) {
	path, err := o.address(ctx, ref)
	if path == "" {
		return nil, err
	}
	var raw resource.Body
	if err := o.cluster.get(ctx, ref.Namespace, path, &raw); err != nil && !lacking(err) {
		return nil, err
	}
	return raw, nil
}

func (o *object) get(ctx context.Context, ref resource.Ref) (*resource.Live, error) {
	raw, err := o.fetch(ctx, ref)
	if raw == nil {
		return nil, err
	}
	return o.live(raw), nil
}

func (o *object) live(raw resource.Body) *resource.Live {
	raw[o.nameKey()] = o.nameOf(raw)
	if o.tidy != nil {
		o.tidy(raw)
	}
	body, held := o.withhold(o.spec.Project(raw))
	if len(held) > 0 {
		marks := map[string]any{}
		for _, name := range held {
			// Where Nomad keeps a hash it covers the secret, so a change to that alone is still a difference.
			marks[name] = "set " + raw.Text("Hash")
		}
		body[withheld] = marks
	}
	return &resource.Live{Body: body, Index: wholeNumber(raw, "ModifyIndex"), ID: raw.Text(o.idKey)}
}

// withhold returns a body without the secrets that Nomad does not give back, and the names of those that had a value.
func (o *object) withhold(body resource.Body) (_ resource.Body, held []string) {
	body = body.Clone()
	for f, holder := range o.spec.Values(body) {
		if f.Withheld {
			if list, isList := holder[f.JSONKey()].([]any); len(list) > 0 || !isList && holder[f.JSONKey()] != "" {
				held = append(held, f.Name)
			}
			delete(holder, f.JSONKey())
		}
	}
	return o.spec.Project(body), held
}

func withheldNames(body resource.Body) []string {
	marks, _ := body[withheld].(map[string]any)
	return slices.Sorted(maps.Keys(marks))
}

func (o *object) format(body resource.Body) (text, suffix string, err error) {
	for _, name := range withheldNames(body) {
		text += fmt.Sprintf("# Nomad does not reveal %s. Add it before you change anything else.\n", name)
	}
	body = body.Clone()
	// A spec that held Nomad's ID could not make the object again once it is gone.
	delete(body, o.idKey)
	return text + o.spec.Format(body), o.suffix, nil
}

func wholeNumber(body resource.Body, key string) uint64 {
	text, _ := body[key].(json.Number)
	n, _ := strconv.ParseUint(text.String(), 10, 64)
	return n
}

// firstFew lists names in a message.
func firstFew(names []string) string {
	const few = 5
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
	}
	return strings.Join(names, ", ")
}
