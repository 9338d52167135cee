package api

import (
	"context"
	"io"
	"net/http"
	"net/url"
)

// LogQuery asks for the output of one of a job's tasks.
type LogQuery struct {
	JobRef
	LogRequest
}

// JobStatus says how a job runs now.
func (c *Client) JobStatus(ctx context.Context, job JobRef) (JobStatus, error) {
	return get[JobStatus](ctx, c, "/jobs/status", job)
}

// Logs streams a task's output. The caller closes it.
func (c *Client) Logs(ctx context.Context, job JobRef, req LogRequest) (io.ReadCloser, error) {
	return c.open(ctx, request{method: http.MethodGet, path: "/jobs/logs", query: LogQuery{job, req}})
}

// Topics lists what Inventory answers.
func (c *Client) Topics(ctx context.Context) ([]Topic, error) {
	return get[[]Topic](ctx, c, "/inventory", nil)
}

// Inventory reads what a cluster holds of one topic.
func (c *Client) Inventory(ctx context.Context, q InventoryQuery) (Inventory, error) {
	return get[Inventory](ctx, c, "/inventory/"+url.PathEscape(q.Topic), q)
}

// Parse turns specs into the JSON that Nomad would be sent.
func (c *Client) Parse(ctx context.Context, sub Submission) ([]Parsed, error) {
	return post[[]Parsed](ctx, c, "/parse", sub)
}
