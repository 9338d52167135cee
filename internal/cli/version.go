package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/serai-project/serai/api"
)

func (s *session) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Show this program's version", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			version, platform := api.Build(), runtime.GOOS+"/"+runtime.GOARCH
			return s.answer(map[string]string{"version": version, "go": runtime.Version(), "platform": platform}, func() {
				s.out.Line("serai %s (%s, %s)", version, runtime.Version(), platform)
			})
		},
	}
}
