package objects

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/nomad/client"
	"github.com/serai-project/serai/internal/resource"
)

const (
	// lastBrokenDetach is the newest Nomad known to refuse every detach. Its endpoint takes no allocation, yet the first
	// thing that it does is to record a claim, which looks one up. A patched server may work, so the call is still made.
	lastBrokenDetach = "2.0.5"
	insteadOfDetach  = "Nomad releases an ended allocation's claim by itself once the plugin answers; " +
		"if it stays, use force-deregister and register the volume again"
)

func (o csiVolumes) operations() []resource.Operation {
	users := func(ctx context.Context, ref resource.Ref) ([]dependent, error) {
		raw, err := o.fetch(ctx, ref)
		return claimants(raw), err
	}
	return []resource.Operation{
		o.removal(removal{OperationInfo: deregisterVolume, dependents: users}),
		o.removal(removal{OperationInfo: destroyVolume, dependents: users, ending: func(*resource.Live) string { return "/delete" }}),
		o.removal(removal{
			OperationInfo: api.OperationInfo{
				Name: "force-deregister", Title: "Force-deregister",
				Help: "Make Nomad forget a volume that ended allocations still claim. Its data stays, and it may stay attached to their node.",
			},
			dependents: o.mounters, ending: func(*resource.Live) string { return "?force=true" },
		}),
		{
			OperationInfo: api.OperationInfo{
				Name: "detach", Title: "Detach", Help: "Ask Nomad to release the volume from a node whose allocations have ended.",
				Params: []api.Param{{Name: "node", Help: "The node's whole ID", Required: true}},
			},
			Plan: o.planDetach, Run: o.detach,
		},
	}
}

// claimants includes allocations that have ended, since a claim lasts until the volume is unmounted.
func claimants(volume resource.Body) (found []dependent) {
	for _, alloc := range volume.Objects("Allocations") {
		found = append(found, jobOfAllocation(alloc))
	}
	return found
}

func (o csiVolumes) planDetach(ctx context.Context, p resource.Proposal) (resource.Forecast, error) {
	node := p.Params["node"]
	if !wholeID.Pattern.MatchString(node) {
		return resource.Forecast{}, api.Errorf(api.Invalid, "node must be %s", wholeID.Says)
	}
	raw, err := o.fetch(ctx, p.Ref)
	there := slices.DeleteFunc(raw.Objects("Allocations"), func(alloc resource.Body) bool { return alloc.Text("NodeID") != node })
	if users := allocationsAtWork(there); len(users) > 0 {
		err = api.Errorf(api.Invalid, "%s still uses the volume on that node; stop it first", describeDependents(users))
	}
	forecast := resource.Forecast{Summary: "release it from node " + node}
	if running, _ := o.cluster.conn.Version(ctx); running != "" && !client.Older(lastBrokenDetach, running) {
		forecast.Findings = []api.Finding{caution("Expect this to fail: Nomad %s refuses every detach. %s.", running, insteadOfDetach)}
	}
	return forecast, err
}

func (o csiVolumes) detach(ctx context.Context, w resource.Write) (resource.Receipt, error) {
	err := o.cluster.conn.Delete(ctx, w.Ref.Namespace, o.path(w.Ref.Name)+"/detach?node="+url.QueryEscape(w.Params["node"]), nil)
	if api.CodeOf(err) == api.Invalid && strings.Contains(err.Error(), "Unknown allocation") {
		err = api.Errorf(api.Invalid, "this Nomad refuses every detach, its own CLI's too (%v). %s", err, insteadOfDetach)
	}
	return resource.Receipt{}, err
}
