package client

import (
	"net/url"
	"regexp"
	"strings"
)

// JobURL is the path of a job, or of a route below it.
func JobURL(id string, route ...string) string {
	return strings.Join(append([]string{"/v1/job", url.PathEscape(id)}, route...), "/")
}

// ShortID is an ID as Nomad's CLI shows it.
func ShortID(id string) string { return id[:min(8, len(id))] }

// WholeID matches an ID that Nomad made, in full.
var WholeID = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
