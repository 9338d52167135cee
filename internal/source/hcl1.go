package source

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/hcl/ast"
	hcl1 "github.com/hashicorp/hcl/hcl/parser"
	"github.com/hashicorp/hcl/hcl/scanner"
	"github.com/hashicorp/hcl/hcl/token"

	"github.com/serai-project/serai/api"
)

// An item is an attribute or a block at the top of a file in HCL 1. Nomad's CLI reads every kind but the job with
// that, and it allows what HCL 2 does not, such as quoted keys and several attributes on a line.
type item struct {
	name, text   string
	labels, line int
	block        bool
}

// parseHCL1 returns nothing for text that is not HCL 1.
func parseHCL1(path, text string) (items []item, err error) {
	// Its scanner panics on some malformed strings.
	defer func() {
		if recover() != nil {
			items = nil
		}
	}()
	tokens := scanner.New([]byte(text))
	tokens.Error = func(token.Pos, string) {}
	depth := 0
	for t := tokens.Scan(); t.Type != token.EOF && tokens.ErrorCount == 0; t = tokens.Scan() {
		switch t.Type {
		case token.LBRACE, token.LBRACK:
			if depth++; depth > api.MaxNesting {
				return nil, tooDeep(path, t.Pos.Line)
			}
		case token.RBRACE, token.RBRACK:
			depth = max(0, depth-1)
		}
	}
	file, malformed := hcl1.Parse([]byte(text))
	if malformed != nil {
		return nil, nil
	}
	for _, entry := range file.Node.(*ast.ObjectList).Items {
		it := item{name: fmt.Sprint(entry.Keys[0].Token.Value()), labels: len(entry.Keys) - 1, line: entry.Pos().Line, block: !entry.Assign.IsValid()}
		if value, ok := entry.Val.(*ast.LiteralType); ok && value.Token.Type == token.STRING {
			it.text = strings.Trim(value.Token.Text, `"`)
		}
		items = append(items, it)
	}
	return items, nil
}

// outlineHCL1 gives a file that HCL 2 refused another chance to be recognised. Its error stands if no kind takes it.
func (d *document) outlineHCL1() {
	items, err := parseHCL1(d.path, d.text)
	if err != nil {
		d.err = err
		return
	}
	for _, it := range items {
		if !it.block {
			d.outline.Attributes[strings.ToLower(it.name)] = it.text
		} else if _, seen := d.outline.Blocks[it.name]; !seen {
			d.outline.Blocks[it.name] = it.labels
		}
	}
	_, isJob := d.outline.Blocks["job"]
	d.otherSyntax = !isJob && !jobText.MatchString(d.text)
}
