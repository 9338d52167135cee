package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/serai-project/serai/api"
)

// answer is what the serai CLI prints with --json: a plan, a change or a refusal.
type answer struct {
	api.Change
	Code     api.Code      `json:"code"`
	Detail   string        `json:"detail"`
	Problems []api.Problem `json:"problems"`
}

// serai fails only when the CLI gives no answer. A refusal is one.
func (l *lab) serai(ctx context.Context, dir string, stdin []byte, args ...string) (a answer, err error) {
	out, failed := l.run(ctx, dir, stdin, l.seraiProgram, append([]string{"--json"}, args...)...)
	if err := json.Unmarshal(out, &a); err != nil {
		return a, fmt.Errorf("serai %s printed no JSON: %w", args[0], errors.Join(err, failed))
	}
	return a, nil
}

// args are those of plan or apply. The nomad CLI reads side files from anywhere, so Serai's may too.
func (s spec) args(command, path string) []string {
	args := []string{command, path, "--allow-outside"}
	if s.varFile != "" {
		args = append(args, "--var-file", s.varFile)
	}
	return args
}

// write submits a change through the CLI, has it approved, and returns once Nomad holds it. Without nodes, its
// rollout would never end.
func (l *lab) write(ctx context.Context, dir string, args ...string) error {
	a, err := l.serai(ctx, dir, nil, args...)
	if err != nil {
		return err
	}
	if a.Code != "" {
		return errors.New(a.Detail)
	}
	ctx, cancel := context.WithTimeout(ctx, commandTimeout)
	defer cancel()
	c := a.Change
	if c.State == api.InReview {
		c, err = l.reviewer.Approve(ctx, c.ID, api.Review{Digest: c.Digest})
	}
	for err == nil && slices.ContainsFunc(c.Steps, func(s api.Step) bool { return s.State != api.StepApplied }) {
		if !c.State.Open() || c.State == api.InReview {
			return fmt.Errorf("the change is %s: %s", c.State, c.Reason)
		}
		c, err = l.reviewer.Change(ctx, c.ID, api.ChangeView{Brief: true, Wait: 10, After: c.Serial})
	}
	return err
}

// plansUnchanged checks a job that was just applied: as it is, and with an edit that makes Serai parse and plan it.
func (l *lab) plansUnchanged(ctx context.Context, s spec) error {
	trailer := "\n# A comment.\n"
	text := plainText(s.data)
	if looksLikeJSON(text) {
		trailer = "\n\n"
	}
	for _, try := range []struct{ path, what string }{{"./" + s.name, "the same file"}, {"-", "the file with a comment added"}} {
		a, err := l.serai(ctx, s.dir, append(text, trailer...), s.args("plan", try.path)...)
		if err != nil {
			return err
		}
		if a.State != api.Unchanged {
			steps, _ := json.Marshal(a.Steps)
			return fmt.Errorf("straight after it was applied, %s plans as %s: %s%s\n%s", try.what, a.State, a.Summary, a.Detail, steps)
		}
	}
	return nil
}
