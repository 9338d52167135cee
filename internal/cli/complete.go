package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/cli/screen"
)

// completionTimeout keeps a shell from hanging on a server that does not answer.
const completionTimeout = 2 * time.Second

// completeWords completes the arguments that a usage line calls KIND, NAME, JOB and TOPIC.
func (s *session) completeWords(words []string, cluster, namespace *string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, start string) (names []string, _ cobra.ShellCompDirective) {
		client, err := s.client()
		if err != nil || len(args) >= len(words) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
		defer cancel()
		filter := api.DefinitionFilter{Cluster: *cluster, Namespace: *namespace, Kind: "job", Search: start, Paging: api.Paging{Limit: largestPage}}
		switch strings.Trim(words[len(args)], "[]") {
		case "KIND":
			kinds, _ := client.Kinds(ctx)
			names = each(kinds, kindName)
		case "TOPIC":
			topics, _ := client.Topics(ctx)
			names = each(topics, func(t api.Topic) string { return t.Name })
		case "NAME":
			filter.Kind = args[len(args)-1]
			fallthrough
		case "JOB":
			page, _ := client.Definitions(ctx, filter)
			names = each(page.Items, func(d api.Definition) string { return screen.Escape(d.Name) })
		}
		return slices.Compact(names), cobra.ShellCompDirectiveNoFileComp
	}
}
