package web

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/serai-project/serai/api"
)

// Frame is what every page shows around its content.
type Frame struct {
	// Me is nil for someone who is not signed in.
	Me *api.Me
	// Theme is light, dark, or empty to follow the system.
	Theme string
	// URL is the address of the page.
	URL *url.URL
	// Unreachable names the clusters whose Nomad does not answer.
	Unreachable []string
}

// person tells scripts whose drafts they may keep.
func (f Frame) person() string {
	if f.Me == nil {
		return ""
	}
	return f.Me.ID
}

type frameKey struct{}

// WithFrame returns the context to render a page in.
func WithFrame(ctx context.Context, f Frame) context.Context {
	return context.WithValue(ctx, frameKey{}, f)
}

func frame(ctx context.Context) Frame { return ctx.Value(frameKey{}).(Frame) }

// section is a link in the top bar or the account menu. It is current under its own path and those in also.
type section struct {
	title, path string
	also        []string
	// shown, if set, says who gets the link.
	shown func(*api.Me) bool
}

var sections = []section{
	{title: "Home", path: "/"},
	{title: "Changes", path: "/changes"},
	{title: "Definitions", path: "/definitions", also: []string{"/job", "/operate", "/releases", "/drift", "/import", "/export"}},
	{title: "Catalog", path: "/catalog"},
	{title: "Inventory", path: "/inventory"},
	{title: "Capacity", path: "/capacity", shown: func(me *api.Me) bool { return me.Admin || me.Auditor || len(me.Namespaces) > 0 }},
	{title: "Teams", path: "/teams"},
	{title: "Audit", path: "/audit"},
}

// definitionViews are the tabs of the section Definitions.
var definitionViews = []section{
	{title: "Definitions", path: "/definitions"},
	{title: "Releases", path: "/releases"},
	{title: "Drift", path: "/drift"},
	{title: "Import", path: "/import"},
	{title: "Export", path: "/export"},
}

var accountLinks = []section{
	{title: "Search", path: "/search"},
	{title: "Tokens", path: "/tokens"},
	{title: "Notifications", path: "/notifications"},
	{title: "People", path: "/people", shown: func(me *api.Me) bool { return me.Admin || me.Auditor }},
	{title: "Test a rule", path: "/rules/test", shown: func(me *api.Me) bool { return me.Admin }},
	{title: "Encryption keys", path: "/keys", shown: func(me *api.Me) bool { return me.Admin || me.Auditor }},
	{title: "API reference", path: "/reference"},
}

func (s section) current(ctx context.Context) bool {
	here := frame(ctx).URL.Path
	if here == "/operate" && asked(ctx, "kind") == api.NodeKind { // a node has no definition
		here = "/capacity"
	}
	return slices.ContainsFunc(append([]string{s.path}, s.also...), func(path string) bool {
		return here == path || strings.HasPrefix(here, path+"/")
	})
}

// filtered reports whether the address narrows the page. Naming the only cluster does not.
func (f Frame) filtered() bool {
	query := f.URL.Query()
	if f.Me != nil && len(f.Me.Clusters) == 1 {
		query.Del("cluster")
	}
	return len(query) > 0
}

// submits reports whether the person may submit anything at all.
func submits(me *api.Me) bool {
	return me.Admin || slices.ContainsFunc(me.Namespaces, func(a api.Access) bool { return a.Role != "viewer" })
}

// approves reports whether the person has an approver's role anywhere.
func approves(me *api.Me) bool {
	return me.Admin || slices.ContainsFunc(me.Namespaces, func(a api.Access) bool { return a.Role == "approver" })
}

// namespaces lists the names of the person's namespaces, for a field to suggest.
func namespaces(me *api.Me) []string {
	names := make([]string, len(me.Namespaces))
	for i, access := range me.Namespaces {
		names[i] = access.Namespace
	}
	slices.Sort(names)
	return slices.Compact(names)
}
