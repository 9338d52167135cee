// Command corpus compares Serai with the nomad CLI on every file of a folder. Its Nomad has no node, so no job runs.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/serai-project/serai/internal/cli/screen"
)

func main() {
	serai := flag.String("serai", "bin/serai", "the serai `program`")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := run(ctx, *serai, flag.Args(), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "corpus:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, serai string, args []string, out io.Writer) error {
	if len(args) != 1 {
		return errors.New("usage: corpus [-serai PROGRAM] FOLDER")
	}
	root, err := filepath.Abs(args[0])
	if err != nil {
		return err
	}
	files, err := filesIn(root)
	if err != nil {
		return err
	}
	l := &lab{}
	defer l.stop()
	if err := l.start(ctx, serai); err != nil {
		return err
	}
	results := make([][]result, len(files))
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.NumCPU()+1, 4))
	for i, name := range files {
		group.Go(func() error {
			if err := running.Err(); err != nil {
				return err
			}
			results[i] = l.check(running, root, name)
			return cmp.Or(ctx.Err(), l.alive(name))
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return report(screen.New(out), slices.Concat(results...))
}

// filesIn lists a folder's regular files, apart from hidden ones.
func filesIn(root string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular():
			files = append(files, name)
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no file", root)
	}
	return files, err
}

func report(out *screen.Screen, results []result) error {
	table, totals := screen.NewTable("Verdict", "File", "Note"), map[verdict]int{}
	for _, r := range results {
		totals[r.verdict]++
		note, _, _ := strings.Cut(r.note, "\n")
		table.Row(r.verdict, r.file, fmt.Sprintf("%.110s", note))
	}
	out.Table(table)
	for _, r := range results {
		if r.verdict == mismatch {
			out.Line("\n%s", screen.Red.Of(r.file))
			out.Quote("  ", r.note)
		}
	}
	out.Line("")
	for _, v := range slices.Sorted(maps.Keys(meanings)) {
		out.Line("%4d %-10s %s", totals[v], v, meanings[v])
	}
	if totals[mismatch] > 0 {
		return fmt.Errorf("%d of %d checks failed", totals[mismatch], len(results))
	}
	return nil
}
