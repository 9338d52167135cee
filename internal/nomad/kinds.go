package nomad

import "github.com/serai-project/serai/internal/resource"

// Kinds describes each kind of object that Serai manages in the cluster.
func (c *Cluster) Kinds() resource.Kinds {
	return resource.Kinds{
		c.jobKind(),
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
		c.nodeKind(),
	}
}
