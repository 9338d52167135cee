package web

import (
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/serai-project/serai/api"
)

// tone is the colour of a badge or notice, as a class.
type tone string

const (
	plain tone = "plain"
	good  tone = "good"
	busy  tone = "busy"
	warn  tone = "warn"
	bad   tone = "bad"
)

type look struct {
	label string
	tone  tone
}

// stateOrder is the order in which a filter offers the states.
var stateOrder = []api.State{
	api.InReview, api.Approved, api.Applying, api.Watching, api.Succeeded, api.Unhealthy, api.Failed, api.Partial, api.Attention,
	api.Superseded, api.Unchanged, api.Rejected, api.Denied, api.Refused, api.Cancelled,
}

var stateLooks = map[api.State]look{
	api.Planning: {"Planning", busy}, api.InReview: {"In review", warn}, api.Approved: {"Approved", busy},
	api.Applying: {"Applying", busy}, api.Watching: {"Rolling out", busy}, api.Succeeded: {"Succeeded", good},
	api.Unchanged: {"Unchanged", plain}, api.Denied: {"Denied", bad}, api.Refused: {"Invalid", bad},
	api.Rejected: {"Rejected", bad}, api.Cancelled: {"Cancelled", plain}, api.Failed: {"Failed", bad},
	api.Partial: {"Partly applied", bad}, api.Attention: {"Needs attention", bad}, api.Unhealthy: {"Unhealthy", bad},
	api.Superseded: {"Superseded", plain},
}

func count(n int, noun string) string { return english.Plural(n, noun, "") }

func series(words []string) string { return english.WordSeries(words, "and") }

// capital starts a message as a sentence, unless its first word is a name such as a file's.
func capital(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if first == "" || strings.Trim(first, "abcdefghijklmnopqrstuvwxyz,") != "" && first != "blocked:" {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// short is the start of an ID or digest, by which people tell them apart.
func short(id string) string {
	id = id[strings.LastIndex(id, ":")+1:]
	return id[:min(len(id), 8)]
}

// TimeInput is the layout of a time field's value, which is always sent in UTC.
const TimeInput = "2006-01-02T15:04"

func utc(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04 UTC") }

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// fewNames names up to three namespaces, and counts more.
func fewNames(namespaces []string) string {
	if len(namespaces) > 3 {
		return count(len(namespaces), "namespace")
	}
	return series(namespaces)
}

// place says where an object lives, leaving out the cluster where there is only one.
func place(me *api.Me, ref api.Ref) string {
	if len(me.Clusters) == 1 || ref.Cluster == "" {
		return ref.Namespace
	}
	return strings.TrimSuffix(ref.Cluster+" / "+ref.Namespace, " / ")
}
