package nomad

import (
	"net/url"
	"regexp"
	"strings"
)

// jobURL is the path of a job, or of a route below it.
func jobURL(id string, route ...string) string {
	return strings.Join(append([]string{"/v1/job", url.PathEscape(id)}, route...), "/")
}

// shortID is an ID as Nomad's CLI shows it.
func shortID(id string) string { return id[:min(8, len(id))] }

// wholeNodeID matches an ID that Nomad made, in full.
var wholeNodeID = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
