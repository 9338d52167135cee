package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/cli/screen"
)

func (s *session) getCommand() *cobra.Command {
	var query api.InventoryQuery
	cmd := &cobra.Command{
		Use: "get [TOPIC]", Short: "List what a cluster holds of a topic, or list the topics", Args: takes(0, 1),
		ValidArgsFunction: s.completeWords([]string{"TOPIC"}, &query.Cluster, &query.Namespace),
		RunE: s.connected(func(ctx context.Context, client *api.Client, args []string) error {
			if len(args) == 0 {
				return s.listTopics(ctx, client)
			}
			query.Topic = args[0]
			inventory, err := client.Inventory(ctx, query)
			if err != nil {
				return err
			}
			return s.answer(inventory, func() { s.printInventory(inventory) })
		}),
	}
	placeFlags(cmd, &query.Cluster, &query.Namespace)
	return cmd
}

func (s *session) printInventory(inventory api.Inventory) {
	columns := inventory.Columns
	placed := inventory.Topic.Scope == api.PerNamespace && inventory.Topic.Name != "namespaces"
	if placed {
		columns = slices.Insert(columns, 1, "Namespace")
	}
	table := screen.NewTable(columns...)
	for _, row := range inventory.Rows {
		if placed {
			row.Cells = slices.Insert(row.Cells, 1, row.Namespace)
		}
		cells := make([]any, len(row.Cells))
		for i, cell := range row.Cells {
			cells[i] = cell
		}
		table.Row(cells...)
	}
	s.out.Table(table)
}

func (s *session) listTopics(ctx context.Context, client *api.Client) error {
	topics, err := client.Topics(ctx)
	if err != nil {
		return err
	}
	return s.answer(topics, func() {
		table := screen.NewTable("Topic", "Holds")
		for _, topic := range topics {
			table.Row(topic.Name, topic.Help)
		}
		s.out.Table(table)
	})
}
