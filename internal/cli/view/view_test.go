package view_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/cli/screen"
	"github.com/serai-project/serai/internal/cli/view"
)

// hostileText joins pieces that act on a terminal or in Markdown. Each that is markup holds an X.
var hostileText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"\x1b[2J", "\r", "\n", "\a", "\x7f", "\u009b", "\u202e", "\x9b", "%s", " ", ".", "word", "\\",
	"`", "```", "````", "~~~", "</X>", "@X", "[X](http://X)", "\n#X", "\n/X", "www.X.com",
}), 1, 8), func(pieces []string) string { return strings.Join(pieces, "") })

func changeOf(text string) api.Change {
	lines := []api.DiffLine{{Type: api.Added, NewLine: 1, Text: text}, {Type: api.Removed, OldLine: 1, Words: []api.DiffWord{{Text: text, Changed: true}}}}
	placement := []api.PlacementFailure{{Group: text, Reasons: []string{text}}}
	return api.Change{
		Title: text, Reason: text, Authors: []string{text}, Timeline: []api.Entry{{Actor: text, Text: text}},
		Plan: api.Plan{
			Cluster: text, State: api.InReview, Summary: "Update " + text, Requirements: []api.Requirement{{From: text, Reasons: []string{text}}},
			Steps: []api.Step{{
				Ref: api.Ref{Name: text}, Action: api.Update, Summary: text, File: text, Params: map[string]string{text: text},
				Diff:     []api.FieldDiff{{Group: text, Field: text, Type: api.Changed, Old: text, New: text}, {Field: text, Lines: lines}},
				Findings: []api.Finding{{Level: api.Warning, Rule: text, Message: text}}, Effects: api.Effects{Placement: placement},
				State: api.StepApplied, Outputs: map[string]string{text: text}, Rollout: &api.Rollout{
					State: api.Watching, Phase: api.Blocked, Reason: text, Groups: []api.GroupProgress{{Group: text}},
					Failures: []api.TaskFailure{{Task: text, Stderr: text, Events: []api.TaskEvent{{Type: text, Message: text}}}},
				},
			}},
		},
	}
}

func TestUsersTextCannotActOnATerminal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := changeOf(hostileText.Draw(t, "text"))
		var text, encoded strings.Builder
		view.Change(screen.New(&text), c)
		view.NewProgress(screen.New(&text)).Update(c)
		if err := screen.JSON(&encoded, c); err != nil {
			t.Fatal(err)
		}
		all := text.String() + encoded.String()
		if strings.ContainsFunc(all, func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == '\u202e' }) || strings.Contains(all, "\x9b\x9b") {
			t.Fatalf("%q", all)
		}
		var back api.Change
		if err := json.Unmarshal([]byte(encoded.String()), &back); err != nil || back.Title != string([]rune(c.Title)) {
			t.Fatalf("the title %q came back as %q: %v", c.Title, back.Title, err)
		}
	})
}

// outsideCode drops fenced blocks and code spans by CommonMark's rules.
func outsideCode(t *rapid.T, markdown string) string {
	var rest strings.Builder
	fence, runs := "", regexp.MustCompile("`+|[^`]+")
	for line := range strings.Lines(markdown) {
		bare := strings.TrimSpace(line)
		switch {
		case fence != "":
			if strings.HasPrefix(bare, fence) && strings.Trim(bare, "`") == "" {
				fence = ""
			}
		case strings.HasPrefix(bare, "```") && !strings.Contains(strings.TrimLeft(bare, "`"), "`"):
			fence = strings.TrimSuffix(bare, "diff")
		default:
			span := ""
			for _, run := range runs.FindAllString(line, -1) {
				if run == span {
					span = ""
				} else if span == "" && run[0] == '`' {
					span = run
				} else if span == "" {
					rest.WriteString(run)
				}
			}
			if span != "" {
				t.Fatalf("a code span stays open in %q", line)
			}
		}
	}
	if fence != "" {
		t.Fatalf("a block stays open in %q", markdown)
	}
	return rest.String()
}

func TestUsersTextIsNoMarkupInAComment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := hostileText.Draw(t, "text")
		comment := view.Markdown(changeOf(text).Plan) + view.MarkdownError(api.Errorf(api.Invalid, "%s", text))
		if rest := outsideCode(t, comment); strings.ContainsAny(rest, `X\~`) {
			t.Fatalf("outside code:\n%s\nof:\n%s", rest, comment)
		}
	})
}

func TestALongPlanStillFitsAComment(t *testing.T) {
	plan := api.Plan{State: api.Approved}
	for range 5000 {
		plan.Steps = append(plan.Steps, api.Step{Action: api.Create, Summary: "Create job web", Diff: []api.FieldDiff{{Field: "ID", Type: api.Added, New: "web"}}})
	}
	if comment := view.Markdown(plan); len(comment) > 65536 || !strings.Contains(comment, "more steps are too long for a comment") {
		t.Errorf("%d bytes, ending in %q", len(comment), comment[len(comment)-200:])
	}
}

func TestProgressInAPipeRepeatsNothing(t *testing.T) {
	var text strings.Builder
	progress := view.NewProgress(screen.New(&text))
	for _, healthy := range []int{0, 0, 1, 1} {
		progress.Update(api.Change{Plan: api.Plan{State: api.Watching, Steps: []api.Step{{
			Ref: api.Ref{Kind: "job", Name: "web"}, Action: api.Update,
			Rollout: &api.Rollout{State: api.Watching, Groups: []api.GroupProgress{{Group: "main", Desired: 2, Placed: 2, Healthy: healthy}}},
		}}}})
	}
	if want := "… job web, group main: 0 of 2 healthy, 2 placed\n… job web, group main: 1 of 2 healthy, 2 placed\n"; text.String() != want {
		t.Errorf("got:\n%s", text.String())
	}
}
