package api

import "runtime/debug"

// release is set by make dist.
var release string

// Build returns the version of the running program.
func Build() string {
	if build, ok := debug.ReadBuildInfo(); ok && release == "" {
		return build.Main.Version // Go takes it from the repository's tag and commit
	}
	return release
}
