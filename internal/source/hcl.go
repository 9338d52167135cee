package source

import (
	"maps"
	"regexp"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/gohcl"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"

	"github.com/serai-project/serai/internal/resource"
)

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

var spacedHeredoc = regexp.MustCompile(`^<<-?\w+[ \t]+\n`)

func parseHCL(path, text string) (*hclsyntax.Body, error) {
	if err := checkTokens(path, text, hclsyntax.LexConfig); err != nil {
		return nil, err
	}
	file, diags := hclsyntax.ParseConfig([]byte(text), path, hcl.InitialPos)
	if diags.HasErrors() {
		if at := diags[0].Subject; at != nil && spacedHeredoc.MatchString(text[min(at.Start.Byte, len(text)):]) {
			return nil, invalidf(path, at.Start.Line, "a heredoc's marker must end its line: remove the spaces after it")
		}
		// What follows a syntax error is mostly its echo.
		return nil, Problems(diags[:1])
	}
	return file.Body.(*hclsyntax.Body), nil
}

// attributesOf lists a body's attributes as they were written.
func attributesOf(body *hclsyntax.Body) []*hclsyntax.Attribute {
	return slices.SortedFunc(maps.Values(body.Attributes), func(a, b *hclsyntax.Attribute) int {
		return a.SrcRange.Start.Byte - b.SrcRange.Start.Byte
	})
}
