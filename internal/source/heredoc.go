package source

import (
	"bytes"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// maxRun is how many bytes of a heredoc HCL's parser is left to join in one go.
const maxRun = 8 << 10

// easeHeredocs returns a job with the same meaning and the same lines that parses in far less time. HCL's parser,
// here and in Nomad, copies all that it has of a heredoc for each further line, but starts afresh after an
// interpolation. So an empty one is put at the end of a line now and then. Any other text comes back as it is.
func easeHeredocs(text string) string {
	if len(text) < 8*maxRun || !strings.Contains(text, "<<") || !jobText.MatchString(text) {
		return text
	}
	if checkHead("", text, hclsyntax.LexConfig) != nil {
		return text
	}
	tokens, _ := hclsyntax.LexConfig([]byte(text), "", hcl.InitialPos)
	var out strings.Builder
	done, run, isJob := 0, 0, false
	for i, token := range tokens[:len(tokens)-1] {
		next := tokens[i+1].Type
		if token.Type != hclsyntax.TokenStringLit {
			run = 0
			isJob = isJob || token.Type == hclsyntax.TokenIdent && string(token.Bytes) == "job" && next == hclsyntax.TokenOQuote
			continue
		}
		// A line that is blank, that ends in half an escape, or whose end a "~" may strip would change its meaning.
		line, ends := bytes.CutSuffix(token.Bytes, []byte("\n"))
		if run += len(token.Bytes); run < maxRun || !ends || next != hclsyntax.TokenStringLit ||
			len(bytes.TrimSpace(line)) == 0 || bytes.ContainsAny(line[len(line)-1:], "$%") {
			continue
		}
		at := token.Range.End.Byte - 1
		out.WriteString(text[done:at])
		out.WriteString(`${""}`)
		done, run = at, 0
	}
	if !isJob {
		return text
	}
	return out.String() + text[done:]
}
