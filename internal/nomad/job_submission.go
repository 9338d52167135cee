package nomad

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/resource"
)

const (
	// writeMark holds a write's ID among a submission's variables, where it alters nothing in the job.
	writeMark = "serai_write_id"
	// maxSubmissionBytes is Nomad's default. Past it, Nomad would discard the mark along with the source.
	maxSubmissionBytes = 1_000_000
)

// submissionOf gives the source that Nomad shows for a job, with the write's mark.
func (c *Cluster) submissionOf(ctx context.Context, w resource.Write) (*nomadapi.JobSubmission, error) {
	source := w.Source
	if source == nil && w.Live != nil && resource.Equal(w.Live.Body.Without(runState...), w.Body.Without(runState...)) {
		// Starting a job that someone else wrote must not cost it its source.
		var err error
		if source, err = c.submittedJob(ctx, w.Ref, w.Live); err != nil {
			return nil, err
		}
	}
	onlyMark := &nomadapi.JobSubmission{Format: "json", VariableFlags: map[string]string{writeMark: w.ID}}
	if source == nil {
		return onlyMark, nil
	}

	submission := &nomadapi.JobSubmission{Source: source.Text, Format: "hcl2", VariableFlags: map[string]string{}}
	if source.JSON {
		submission.Format = "json"
	}
	var files []string
	for _, file := range source.VarFiles {
		files = append(files, string(file.Data))
	}
	submission.Variables = strings.Join(files, "\n")
	for _, flags := range []map[string]string{source.EnvVars, source.Vars, onlyMark.VariableFlags} {
		maps.Copy(submission.VariableFlags, flags)
	}

	size := len(submission.Source) + len(submission.Variables)
	for name, value := range submission.VariableFlags {
		size += len(name) + len(value)
	}
	switch {
	case size-len(submission.Source) > maxSubmissionBytes:
		return onlyMark, nil
	case size > maxSubmissionBytes:
		submission.Source = ""
	}
	return submission, nil
}

// readSubmission returns nil where Nomad holds none.
func (c *Cluster) readSubmission(ctx context.Context, ref resource.Ref, version uint64) (*nomadapi.JobSubmission, error) {
	var submission *nomadapi.JobSubmission
	err := c.get(ctx, ref.Namespace, fmt.Sprintf("%s?version=%d", jobURL(ref.Name, "submission"), version), &submission)
	if api.CodeOf(err) == api.NotFound {
		return nil, nil
	}
	return submission, err
}

// submittedJob returns the source filed with a job's version. Nomad copies sources from version to version,
// so it may not parse to what runs.
func (c *Cluster) submittedJob(ctx context.Context, ref resource.Ref, live *resource.Live) (*resource.Source, error) {
	versions, err := c.jobVersions(ctx, ref)
	at := slices.IndexFunc(versions, func(v *storedJob) bool { return v.JobModifyIndex == live.Index })
	if at < 0 {
		return nil, err
	}
	submission, err := c.readSubmission(ctx, ref, versions[at].Version)
	if submission == nil || submission.Source == "" {
		return nil, err
	}

	name := strings.ReplaceAll(ref.Name, "/", "_")
	source := &resource.Source{
		Kind: "job", Path: name + ".nomad.hcl", JSON: submission.Format == "json",
		Text: strings.ReplaceAll(strings.TrimPrefix(submission.Source, "\ufeff"), "\r\n", "\n"),
	}
	if source.JSON {
		source.Path = name + ".nomad.json"
	}
	if variables := strings.TrimSpace(submission.Variables); variables != "" {
		file := resource.File{Path: name + ".vars.hcl", Data: []byte(submission.Variables)}
		if variables[0] == '{' {
			file.Path = name + ".vars.json"
		}
		source.VarFiles = []resource.File{file}
	}
	if delete(submission.VariableFlags, writeMark); len(submission.VariableFlags) > 0 {
		source.Vars = submission.VariableFlags
	}
	return source, nil
}
