// Command serai is Serai's command line.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/serai-project/serai/internal/cli"
)

func main() {
	debug.SetGCPercent(400) // a command is brief, and parsing a folder makes much garbage
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
