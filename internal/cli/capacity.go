package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/cli/view"
)

func (s *session) capacityCommand() *cobra.Command {
	return group("capacity", "See the room in a cluster", s.topologyCommand(), s.usageCommand(), s.adviceCommand())
}

func (s *session) adviceCommand() *cobra.Command {
	var query api.AdviceQuery
	cmd := &cobra.Command{
		Use: "advice", Short: "Say which nodes could go, and why the others cannot", Args: takes(0, 0),
		RunE: s.connected(func(ctx context.Context, client *api.Client, _ []string) error {
			advice, err := client.Advice(ctx, query)
			if err != nil {
				return err
			}
			return s.answer(advice, func() { view.Advice(s.out, advice) })
		}),
	}
	cmd.Flags().StringVar(&query.Cluster, "cluster", os.Getenv("SERAI_CLUSTER"), "the cluster's `name`, when Serai has several (SERAI_CLUSTER)")
	cmd.Flags().StringVar(&query.Pool, "pool", "", "only this node pool")
	return cmd
}
