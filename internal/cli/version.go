package cli

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func (s *session) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Show this program's version", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			version, platform := "unknown", runtime.GOOS+"/"+runtime.GOARCH
			if build, ok := debug.ReadBuildInfo(); ok {
				version = build.Main.Version // Go takes it from the repository's tag and commit
			}
			return s.answer(map[string]string{"version": version, "go": runtime.Version(), "platform": platform}, func() {
				s.out.Line("serai %s (%s, %s)", version, runtime.Version(), platform)
			})
		},
	}
}
