package nomad

import "github.com/serai-project/serai/internal/resource"

// Kinds describes each kind of object that Serai manages in the cluster.
func (c *Cluster) Kinds() resource.Kinds {
	return resource.Kinds{}
}
