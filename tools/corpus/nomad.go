package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"

	nomadapi "github.com/hashicorp/nomad/api"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// parsedJob is the output of nomad job run -output.
type parsedJob struct {
	raw json.RawMessage
	Job struct{ ID, Namespace, NodePool string }
}

func (j parsedJob) namespace() string { return cmp.Or(j.Job.Namespace, "default") }

// plainText is a spec as Serai reads it by design: as UTF-8, with LF for line ends.
func plainText(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

func looksLikeJSON(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) }

// parseWithNomad runs nomad job run -output in the file's folder.
func (l *lab) parseWithNomad(ctx context.Context, s spec) (job parsedJob, err error) {
	path, text := "./"+s.name, plainText(s.data)
	if !bytes.Equal(text, s.data) {
		path = "-"
	}
	output := func(flags ...string) error {
		args := append(append([]string{"job", "run", "-output"}, flags...), path)
		if job.raw, err = l.run(ctx, s.dir, text, l.nomadProgram, args...); err != nil {
			return err
		}
		if err := json.Unmarshal(job.raw, &job); err != nil || job.Job.ID != "" {
			return err
		}
		return errors.New("it has no job ID")
	}
	if looksLikeJSON(text) && output("-json") == nil {
		return job, nil
	}
	if s.varFile != "" {
		return job, output("-var-file", s.varFile)
	}
	return job, output()
}

// prepare makes the namespace and the node pool that a job names. A name that Nomad refuses then fails the job.
func (l *lab) prepare(job parsedJob) {
	if _, _, err := l.nomad.Namespaces().Info(job.namespace(), nil); err != nil {
		_, _ = l.nomad.Namespaces().Register(&nomadapi.Namespace{Name: job.namespace()}, nil)
	}
	if pool := job.Job.NodePool; pool != "" {
		if _, _, err := l.nomad.NodePools().Info(pool, nil); err != nil {
			_, _ = l.nomad.NodePools().Register(&nomadapi.NodePool{Name: pool}, nil)
		}
	}
}

// register plans and registers a job straight in Nomad, and purges it again. It returns what Nomad stored.
func (l *lab) register(job parsedJob) (fields, error) {
	options := &nomadapi.WriteOptions{Namespace: job.namespace()}
	for _, path := range []string{"/v1/job/" + url.PathEscape(job.Job.ID) + "/plan", "/v1/jobs"} {
		if _, err := l.nomad.Raw().Write(path, job.raw, nil, options); err != nil {
			return nil, err
		}
	}
	stored, err := l.stored(job)
	_, _, purgeErr := l.nomad.Jobs().Deregister(job.Job.ID, true, options)
	return stored, cmp.Or(err, purgeErr)
}

// fields is a job's values by path.
type fields map[string]string

// bookkeeping matches the paths that Nomad fills in anew on each register.
var bookkeeping = regexp.MustCompile(`^\.(Status|StatusDescription|Stable|SubmitTime|NomadTokenID|(Create|Modify|JobModify)Index)$|\.Scaling(Policies\[\d+\])?\.(ID|CreateIndex|ModifyIndex)$`)

func (l *lab) stored(job parsedJob) (fields, error) {
	var body any
	if _, err := l.nomad.Raw().Query("/v1/job/"+url.PathEscape(job.Job.ID), &body, &nomadapi.QueryOptions{Namespace: job.namespace()}); err != nil {
		return nil, err
	}
	f := fields{}
	f.add("", body)
	return f, nil
}

func (f fields) add(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		f[path] = "{}"
		for key, item := range value {
			f.add(path+"."+key, item)
		}
	case []any:
		f[path] = "[]"
		for i, item := range value {
			f.add(fmt.Sprintf("%s[%d]", path, i), item)
		}
	default:
		if !bookkeeping.MatchString(path) {
			f[path] = fmt.Sprintf("%#v", value)
		}
	}
}

// differences lists the paths whose values differ, or that only one side has.
func (f fields) differences(other fields) (paths []string) {
	for path, value := range f {
		if other[path] != value {
			paths = append(paths, path)
		}
	}
	for path := range other {
		if _, ok := f[path]; !ok {
			paths = append(paths, path)
		}
	}
	return paths
}
