// Package objects describes the kinds that Nomad simply stores, one in each file. What they share is in object*.go.
package objects

import (
	"github.com/serai-project/serai/internal/nomad/client"
	"github.com/serai-project/serai/internal/resource"
)

// Cluster is one cluster's stored objects.
type Cluster struct {
	// Records, if set before use, ties each host volume's definition to its node.
	Records Records

	conn   *client.Client
	static staticVolumes
}

// New makes no call.
func New(conn *client.Client) *Cluster { return &Cluster{conn: conn} }

// Kinds describes each kind.
func (c *Cluster) Kinds() resource.Kinds {
	return resource.Kinds{
		c.namespaces().kind(),
		c.hostVolumes().kind(),
		c.csiVolumes().kind(),
		c.nodePools().kind(),
		c.variables().kind(),
		c.aclPolicies().kind(),
		c.aclRoles().kind(),
		c.aclTokens().kind(),
		c.aclAuthMethods().kind(),
		c.aclBindingRules().kind(),
		c.schedulerConfig().kind(),
		c.quotas().kind(),
		c.sentinelPolicies().kind(),
	}
}
