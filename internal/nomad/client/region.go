package client

import (
	"context"
)

// Region returns the configured region, or else the agent's, which is asked for until it has answered once.
func (c *Client) Region(ctx context.Context) (string, error) {
	if c.region != "" {
		return c.region, nil
	}
	if known := c.agentRegion.Load(); known != nil {
		return *known, nil
	}
	var self struct{ Config struct{ Region string } }
	if err := c.Get(ctx, "", "/v1/agent/self", &self); err != nil {
		return "", err
	}
	c.agentRegion.Store(&self.Config.Region)
	return self.Config.Region, nil
}
