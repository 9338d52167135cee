package api

import (
	"context"
	"fmt"
)

// Me describes the caller and their rights.
func (c *Client) Me(ctx context.Context) (Me, error) { return get[Me](ctx, c, "/me", nil) }

// Kinds lists the kinds and their operations.
func (c *Client) Kinds(ctx context.Context) ([]KindInfo, error) {
	return get[[]KindInfo](ctx, c, "/kinds", nil)
}

// Definitions lists definitions.
func (c *Client) Definitions(ctx context.Context, f DefinitionFilter) (Page[Definition], error) {
	return get[Page[Definition]](ctx, c, "/definitions", f)
}

// Definition reads a definition.
func (c *Client) Definition(ctx context.Context, id int64) (DefinitionDetail, error) {
	return get[DefinitionDetail](ctx, c, fmt.Sprintf("/definitions/%d", id), nil)
}

// EditDraft returns a definition as a submission to edit.
func (c *Client) EditDraft(ctx context.Context, id int64) (Submission, error) {
	return get[Submission](ctx, c, fmt.Sprintf("/definitions/%d/draft", id), nil)
}

// Versions lists a definition's history.
func (c *Client) Versions(ctx context.Context, id int64, paging Paging) (Page[VersionSummary], error) {
	return get[Page[VersionSummary]](ctx, c, fmt.Sprintf("/definitions/%d/versions", id), paging)
}

// Version reads a version with its diff from another: from the one before it when against is 0.
func (c *Client) Version(ctx context.Context, id int64, number, against int) (Version, error) {
	return get[Version](ctx, c, fmt.Sprintf("/definitions/%d/versions/%d", id, number), struct {
		Against int `query:"against"`
	}{against})
}

// Audit lists audit events.
func (c *Client) Audit(ctx context.Context, f AuditFilter) (Page[AuditEvent], error) {
	return get[Page[AuditEvent]](ctx, c, "/audit", f)
}
