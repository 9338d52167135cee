// Package local gathers a submission from the disk of whoever runs the CLI.
package local

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/source"
)

// Options are the flags and surroundings of a command.
type Options struct {
	// Dir is the working folder, by default the process's.
	Dir      string
	Stdin    io.Reader
	VarFiles []string
	Vars     map[string]string
	// Environ is as from os.Environ. Only NOMAD_VAR_* entries that a job declares are sent.
	Environ []string
	// AllowOutside lets a job read files outside the git repository or folder that it is in.
	AllowOutside bool
	// Exclude has patterns for the files and folders to pass over in a folder. A job can still read them.
	Exclude []string
}

// A Collection is the files of one submission.
type Collection struct {
	opts     Options
	disk     *disk
	files    []api.File
	env      map[string]string
	searched []api.Want
	folders  api.Folders
	size     int
}

// Collect reads specs from files, folders and "-", with the var files and side files that they need.
func Collect(paths []string, opts Options) (*Collection, error) {
	disk, err := newDisk(opts.Dir, paths)
	if err != nil {
		return nil, err
	}
	for _, pattern := range opts.Exclude {
		if !doublestar.ValidatePattern(pattern) {
			return nil, refusal("", fmt.Sprintf("the pattern %q of --exclude is malformed", pattern))
		}
	}
	c := &Collection{opts: opts, disk: disk, env: map[string]string{}, folders: disk.folders()}
	for _, entry := range opts.Environ {
		if rest, ok := strings.CutPrefix(entry, "NOMAD_VAR_"); ok {
			name, value, _ := strings.Cut(rest, "=")
			c.env[name] = value
		}
	}
	for _, name := range opts.VarFiles {
		if _, err := c.addNamed(name, api.VarFile); err != nil {
			return nil, err
		}
	}
	named := map[string]bool{}
	for _, name := range paths {
		if info, statErr := os.Stat(disk.abs(name)); name != "-" && statErr == nil && info.IsDir() {
			err = c.addFolder(disk.abs(name))
		} else {
			// One of several may be a side file, a var file, or the README that a shell's * took in.
			var role api.FileRole
			if len(paths) == 1 {
				role = api.SpecFile
			}
			var sent string
			sent, err = c.addNamed(name, role)
			named[sent] = !source.Bystander(filepath.Base(name))
		}
		if err != nil {
			return nil, err
		}
	}
	if err := c.settle(named); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(c.files, func(f api.File) bool { return f.Role == "" || f.Role == api.SpecFile }) {
		return nil, refusal("", fmt.Sprintf("no spec was found in %q", paths))
	}
	return c, nil
}

// Fill puts the files and values into a submission, in place of any that it has.
func (c *Collection) Fill(sub *api.Submission) {
	sub.Files, sub.Vars, sub.EnvVars, sub.Searched = c.files, c.opts.Vars, c.env, c.searched
	sub.Folders = c.folders
}

// Sent lists the files for the user to see, without their content. The server tells what one without a role is.
func (c *Collection) Sent() []api.File {
	sent := make([]api.File, len(c.files))
	for i, file := range c.files {
		sent[i] = api.File{Path: file.Path, Role: file.Role}
	}
	return sent
}

// Supply looks for the files that the problems of a refused submission want, and reports whether that changed
// anything. If so, Fill the submission and send it again.
func (c *Collection) Supply(problems []api.Problem) (retry bool, err error) {
	before := len(c.files) + len(c.searched)
	for _, p := range problems {
		if p.Wants == nil {
			continue
		}
		if !slices.Contains(c.searched, *p.Wants) {
			c.searched = append(c.searched, *p.Wants)
		}
		names, _ := source.Find(c.disk, p.File, *p.Wants)
		for _, name := range names {
			if err := c.addSide(name); err != nil {
				return false, err
			}
		}
	}
	return len(c.files)+len(c.searched) > before, nil
}

func (c *Collection) addNamed(name string, role api.FileRole) (sent string, err error) {
	if name == "-" {
		data, err := readAtMost("stdin", c.opts.Stdin)
		if err != nil {
			return "", err
		}
		return "stdin", c.add("stdin", heldFile{"-", data}, role)
	}
	place := c.disk.abs(name)
	data, err := readFile(name, place)
	if err != nil {
		return "", err
	}
	if sent = c.disk.nameOf(place); sent == "" {
		sent = fmt.Sprintf("var-file-%d/%s", len(c.files)+1, filepath.Base(place))
	}
	return sent, c.add(sent, heldFile{place, data}, role)
}

func (c *Collection) addFolder(folder string) error {
	// The final separator has the walk follow a link to a folder, if that is what was given.
	return filepath.WalkDir(folder+string(filepath.Separator), func(place string, entry fs.DirEntry, err error) error {
		if err != nil {
			return unreadable(place, err)
		}
		hidden := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"
		excluded := c.excludes(folder, place)
		if entry.IsDir() && (hidden || excluded) && filepath.Clean(place) != folder {
			return fs.SkipDir
		}
		if entry.IsDir() || excluded || source.Bystander(entry.Name()) {
			return nil
		}
		name := c.disk.nameOf(place)
		data, err := readRegular(name, place)
		switch {
		case err != nil && source.StartsAsSpec(entry.Name(), data):
			return err
		case err != nil, !source.MayMatter(entry.Name(), data):
			return nil
		}
		if err := c.checkInside(name, place); err != nil {
			return err
		}
		return c.add(name, heldFile{place, data}, "")
	})
}

// excludes matches a name at any depth, or a path from the working folder or from the folder given.
func (c *Collection) excludes(folder, place string) bool {
	inFolder, _ := filepath.Rel(folder, place)
	return slices.ContainsFunc(c.opts.Exclude, func(pattern string) bool {
		return slices.ContainsFunc([]string{filepath.Base(place), filepath.ToSlash(inFolder), c.disk.nameOf(place)}, func(name string) bool {
			return doublestar.MatchUnvalidated(path.Clean(pattern), name)
		})
	})
}

// settle keeps the files that turn out to matter, and adds those that the jobs read.
func (c *Collection) settle(named map[string]bool) error {
	var sub api.Submission
	c.Fill(&sub)
	needs, err := source.Gather(sub, c.disk)
	if err != nil {
		return err
	}
	maps.DeleteFunc(c.env, func(name, _ string) bool { return !needs.Declared[name] })
	c.searched, c.folders, c.files, c.size = needs.Searched, needs.Folders, nil, 0
	held := c.disk.forget()
	for _, file := range sub.Files {
		switch use := needs.Uses[file.Path]; {
		case file.Role != "", use == source.AsVars:
		case named[file.Path] && use == source.AsSpareVars:
			file.Role = api.VarFile
		case named[file.Path] && !needs.Side[file.Path]:
			file.Role = api.SpecFile
		case use != source.AsSpec:
			continue
		}
		if err := c.add(file.Path, held[file.Path], file.Role); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(needs.Side)) {
		if err := c.addSide(name); err != nil {
			return err
		}
	}
	return nil
}

func (c *Collection) addSide(name string) error {
	if _, sent := c.disk.held[name]; sent {
		return nil
	}
	place := c.disk.placeOf(name)
	if err := c.checkInside(name, place); err != nil {
		return err
	}
	data, err := readRegular(name, place)
	if err != nil {
		return err
	}
	return c.add(name, heldFile{place, data}, api.SideFile)
}

func (c *Collection) checkInside(name, place string) error {
	if c.opts.AllowOutside || c.disk.permits(place) {
		return nil
	}
	return refusal(name, "it lies outside the repository or folder given; pass --allow-outside to send it")
}

func (c *Collection) add(name string, found heldFile, role api.FileRole) error {
	if first, sent := c.disk.held[name]; sent {
		if first.place != found.place {
			return refusal(name, fmt.Sprintf("%s and %s would both be sent under this name", first.place, found.place))
		}
		return nil
	}
	if c.size += len(found.data); c.size > api.MaxChangeBytes {
		return source.ChangeTooLarge(name)
	}
	c.disk.held[name] = found
	file := api.File{Path: name, Role: role}
	if utf8.Valid(found.data) {
		file.Content = string(found.data)
	} else {
		file.Binary = found.data
	}
	c.files = append(c.files, file)
	return nil
}
