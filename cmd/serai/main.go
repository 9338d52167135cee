// Command serai is Serai's command line.
package main

import (
	"context"
	"os"

	"github.com/serai-project/serai/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
