package source

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"
)

func TestEasedHeredocsKeepTheirValue(t *testing.T) {
	// With these in front, each run is long enough to be cut at the very next line that allows it.
	long := "    " + strings.Repeat("x", maxRun) + "$\n"
	padding := "#" + strings.Repeat("x", 8*maxRun) + "\n"
	pieces := []string{"\n", "\n", " \n", "a\n", long, long, "  ", "\t", "é", "$", "%", "$${a}", "%%{a}", `${"v"}`, `${~ "v" ~}`, "%{ if true ~}\n y \n%{~ endif }"}
	value := func(text string) (cty.Value, bool) {
		body, err := parseHCL("a", text)
		if err != nil {
			return cty.NullVal(cty.String), false
		}
		v, diags := body.Blocks[0].Body.Attributes["name"].Expr.Value(nil)
		return v, !diags.HasErrors()
	}
	cut := 0
	rapid.Check(t, func(t *rapid.T) {
		content := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 5, 25).Draw(t, "pieces"), "")
		text := padding + naming(rapid.SampledFrom([]string{"<<E\n", "<<-E\n"}).Draw(t, "marker")+content+"\nE")
		eased := easeHeredocs(text)
		if eased != text {
			cut++
		}
		want, valid := value(text)
		if got, ok := value(eased); ok != valid || !got.RawEquals(want) || strings.Count(eased, "\n") != strings.Count(text, "\n") {
			t.Fatal("the eased heredoc differs")
		}
	})
	if cut == 0 {
		t.Error("no heredoc was eased")
	}
}

func TestLongHeredocIsStoredAsWritten(t *testing.T) {
	text := "job \"a\" {\n  name = <<E\n" + strings.Repeat("a line of some thirty-odd bytes, or so\n", 20_000) + "E\n  id = file(\"x\")\n}\n"
	sources, err := Sort(files("a.hcl", text, "x", "y"), testKinds)
	if err != nil || sources[0].Text != text {
		t.Fatalf("not stored as written: %v", err)
	}
	input, err := Render(sources[0])
	if err != nil || !strings.Contains(input.Job, "\n  id = var."+tablePrefix+"file[") || !strings.Contains(input.Job, `so${""}`) {
		t.Errorf("not rendered for Nomad: %v", err)
	}
}
