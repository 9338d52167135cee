package source

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/gohcl"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/resource"
)

// maxOperators bounds a chain such as a+b+c, which nests as deeply as brackets do once it is parsed.
const maxOperators = 5000

// DecodeHCL fills a struct with gohcl tags from a spec in HCL, or in HCL's JSON syntax.
func DecodeHCL(src *resource.Source, into any) error {
	var body hcl.Body
	if src.JSON {
		if _, err := parseJSON(src.Path, src.Text); err != nil {
			return err
		}
		file, diags := hcljson.Parse([]byte(src.Text), src.Path)
		if diags.HasErrors() {
			return Problems(diags)
		}
		body = file.Body
	} else {
		native, err := parseHCL(src.Path, src.Text)
		if err != nil {
			return err
		}
		body = native
	}
	return Problems(gohcl.DecodeBody(body, nil, into))
}

func parseHCL(path, text string) (*hclsyntax.Body, error) {
	if err := checkNesting(path, text, hclsyntax.LexConfig); err != nil {
		return nil, err
	}
	file, diags := hclsyntax.ParseConfig([]byte(text), path, hcl.InitialPos)
	if diags.HasErrors() {
		// What follows a syntax error is mostly its echo.
		return nil, Problems(diags[:1])
	}
	return file.Body.(*hclsyntax.Body), nil
}

var closers = map[hclsyntax.TokenType]hclsyntax.TokenType{
	hclsyntax.TokenOBrace:          hclsyntax.TokenCBrace,
	hclsyntax.TokenOBrack:          hclsyntax.TokenCBrack,
	hclsyntax.TokenOParen:          hclsyntax.TokenCParen,
	hclsyntax.TokenTemplateInterp:  hclsyntax.TokenTemplateSeqEnd,
	hclsyntax.TokenTemplateControl: hclsyntax.TokenTemplateSeqEnd,
}

var operators = []hclsyntax.TokenType{
	hclsyntax.TokenPlus, hclsyntax.TokenMinus, hclsyntax.TokenStar, hclsyntax.TokenSlash, hclsyntax.TokenPercent,
	hclsyntax.TokenEqualOp, hclsyntax.TokenNotEqual, hclsyntax.TokenLessThan, hclsyntax.TokenLessThanEq,
	hclsyntax.TokenGreaterThan, hclsyntax.TokenGreaterThanEq, hclsyntax.TokenAnd, hclsyntax.TokenOr,
	hclsyntax.TokenBang, hclsyntax.TokenQuestion, hclsyntax.TokenOBrack,
}

type lexer func([]byte, string, hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)

// checkNesting reads tokens, which takes no recursion, before the parser meets text that would overflow its stack.
func checkNesting(path, text string, lex lexer) error {
	if len(text) <= maxOperators && strings.Count(text, "{")+strings.Count(text, "[")+strings.Count(text, "(") <= api.MaxNesting {
		return nil
	}
	type level struct {
		closer    hclsyntax.TokenType
		inherited int
	}
	open, chain, directives := []level{{}}, 0, 0
	tokens, _ := lex([]byte(text), path, hcl.InitialPos)
	for i, token := range tokens {
		top := open[len(open)-1]
		if slices.Contains(operators, token.Type) {
			chain++
		}
		switch closer, opens := closers[token.Type]; {
		case opens:
			open = append(open, level{closer, chain})
		case token.Type == top.closer:
			open, chain = open[:len(open)-1], top.inherited
		case token.Type == hclsyntax.TokenComma, token.Type == hclsyntax.TokenEqual:
			chain = top.inherited
		case token.Type == hclsyntax.TokenIdent && top.closer == hclsyntax.TokenTemplateSeqEnd:
			directives = max(0, directives+directiveStep(tokens[:i+1]))
		}
		if len(open)-1+directives > api.MaxNesting {
			return tooDeep(path, token.Range.Start.Line)
		}
		if chain > maxOperators {
			return tooLargef(path, token.Range.Start.Line, "an expression is over the limit of %d operators", maxOperators)
		}
	}
	return nil
}

// directiveStep says whether the last token opens (1) or closes (-1) a template's %{if} or %{for}.
func directiveStep(tokens hclsyntax.Tokens) int {
	before := len(tokens) - 2
	for tokens[before].Type == hclsyntax.TokenNewline || tokens[before].Type == hclsyntax.TokenComment {
		before--
	}
	if tokens[before].Type != hclsyntax.TokenTemplateControl {
		return 0
	}
	switch string(tokens[len(tokens)-1].Bytes) {
	case "if", "for":
		return 1
	case "endif", "endfor":
		return -1
	}
	return 0
}

func tooDeep(path string, line int) error {
	return tooLargef(path, line, "nesting is over the limit of %d levels", api.MaxNesting)
}

// attributesOf lists a body's attributes as they were written.
func attributesOf(body *hclsyntax.Body) []*hclsyntax.Attribute {
	return slices.SortedFunc(maps.Values(body.Attributes), func(a, b *hclsyntax.Attribute) int {
		return a.SrcRange.Start.Byte - b.SrcRange.Start.Byte
	})
}
