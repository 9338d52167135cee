package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/serai-project/serai/api"
)

type verdict string

const (
	match     verdict = "match"
	rejected  verdict = "rejected"
	otherKind verdict = "other kind"
	notAJob   verdict = "no job"
	mismatch  verdict = "MISMATCH"
)

var meanings = map[verdict]string{
	match:     "Nomad stores the same job both ways, and it then plans as unchanged",
	rejected:  "Nomad refuses the job, and Serai refuses it too, naming the file",
	otherKind: "no job: Serai plans it as another kind",
	notAJob:   "no job: Serai refuses it, naming the file",
	mismatch:  "anything else",
}

type result struct {
	file    string
	verdict verdict
	note    string
}

// spec is a file to try from its own folder.
type spec struct {
	dir, name string
	data      []byte
	varFile   string
}

var (
	jobBlock     = regexp.MustCompile(`(?m)^\s*job\s.*\{|"[Jj]ob"\s*:\s*\{|"TaskGroups"`)
	unrepeatable = regexp.MustCompile(`\b(?:uuidv4|bcrypt)\s*\(`)
)

// check tries a file as it is and, if it has variables without a default, once more with made-up values.
func (l *lab) check(ctx context.Context, root, file string) (results []result) {
	path := filepath.Join(root, file)
	s := spec{dir: filepath.Dir(path), name: filepath.Base(path)}
	record := func(file string, v verdict, note string, err error) {
		if err != nil {
			v, note = mismatch, err.Error()
		}
		results = append(results, result{file, v, note})
	}
	var err error
	if s.data, err = os.ReadFile(path); err != nil {
		record(file, mismatch, "", err)
		return results
	}
	v, note, err := l.compare(ctx, s)
	record(file, v, note, err)
	if values := sampleValues(plainText(s.data)); values != nil && v == rejected {
		if s.varFile, err = l.saveValues(values); err == nil {
			v, note, err = l.compare(ctx, s)
		}
		record(file+" with sample values", v, note, err)
	}
	return results
}

func (l *lab) compare(ctx context.Context, s spec) (verdict, string, error) {
	job, err := l.parseWithNomad(ctx, s)
	if err != nil {
		return l.expectRefusal(ctx, s, err)
	}
	// Nomad mixes up the histories of IDs that differ only in case.
	lock, _ := l.jobLocks.LoadOrStore(strings.ToLower(job.Job.ID), &sync.Mutex{})
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()
	l.prepare(job)
	want, err := l.register(job)
	if err != nil {
		return l.expectRefusal(ctx, s, err)
	}
	if err := l.write(ctx, s.dir, append(s.args("apply", "./"+s.name), "--detach")...); err != nil {
		return mismatch, "", fmt.Errorf("the nomad CLI registers it, and Serai does not: %w", err)
	}
	got, err := l.stored(job)
	if err == nil && !unrepeatable.Match(plainText(s.data)) {
		err = l.plansUnchanged(ctx, s)
	}
	if purgeErr := l.write(ctx, s.dir, "job", "purge", "--detach", "--namespace", job.namespace(), "--", job.Job.ID); purgeErr != nil {
		err = errors.Join(err, fmt.Errorf("purging it: %w", purgeErr))
	}
	if got != nil {
		err = errors.Join(err, l.sameJob(ctx, s, want, got))
	}
	return match, job.Job.ID, err
}

// sameJob excuses only the fields in which two runs of the nomad CLI differ from each other.
func (l *lab) sameJob(ctx context.Context, s spec, want, got fields) error {
	paths := want.differences(got)
	if len(paths) == 0 {
		return nil
	}
	job, err := l.parseWithNomad(ctx, s)
	if err != nil {
		return err
	}
	again, err := l.register(job)
	if err != nil {
		return err
	}
	slices.Sort(paths)
	var errs []error
	for _, path := range paths {
		if want[path] == again[path] || got[path] == "" {
			errs = append(errs, fmt.Errorf("%s is %.200s through nomad, and %.200s through Serai", path, cmp.Or(want[path], "absent"), cmp.Or(got[path], "absent")))
		}
	}
	return errors.Join(errs...)
}

// expectRefusal checks what Serai makes of a file that Nomad does not take as a job.
func (l *lab) expectRefusal(ctx context.Context, s spec, nomadSays error) (verdict, string, error) {
	a, err := l.serai(ctx, s.dir, nil, s.args("plan", "./"+s.name)...)
	switch {
	case err != nil:
		return mismatch, "", err
	case slices.ContainsFunc(a.Steps, func(step api.Step) bool { return step.Kind == "job" }) && a.State != api.Denied:
		return mismatch, "", fmt.Errorf("it plans in Serai, and Nomad refuses it: %w", nomadSays)
	case len(a.Steps) > 0 && a.Steps[0].Kind == "job":
		return rejected, a.Summary, nil
	case len(a.Steps) > 0:
		return otherKind, a.Steps[0].String(), nil
	case a.Code != api.Invalid && a.Code != api.TooLarge:
		return mismatch, "", fmt.Errorf("the refusal does not blame the input: %s: %s", a.Code, a.Detail)
	case !strings.Contains(a.Detail, s.name) && !slices.ContainsFunc(a.Problems, func(p api.Problem) bool { return p.File != "" }):
		return mismatch, "", fmt.Errorf("the refusal names no file: %s", a.Detail)
	}
	note := strings.TrimLeft(strings.TrimPrefix(a.Detail, s.name), ": ")
	if jobBlock.Match(plainText(s.data)) {
		return rejected, note, nil
	}
	return notAJob, note, nil
}
