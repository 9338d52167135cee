package main

import (
	"errors"
	"os"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// sampleValues is a var file with a value of the right type for each variable that has no default, or nil.
func sampleValues(text []byte) []byte {
	file, diags := hclsyntax.ParseConfig(text, "", hcl.InitialPos)
	if diags.HasErrors() {
		return nil
	}
	values := hclwrite.NewEmptyFile()
	for _, block := range file.Body.(*hclsyntax.Body).Blocks {
		if block.Type != "variable" || len(block.Labels) != 1 || block.Body.Attributes["default"] != nil {
			continue
		}
		t := cty.String
		if declared := block.Body.Attributes["type"]; declared != nil {
			t, _ = typeexpr.TypeConstraint(declared.Expr) // a broken type reads as any
		}
		values.Body().SetAttributeValue(block.Labels[0], sample(t))
	}
	if len(values.Body().Attributes()) == 0 {
		return nil
	}
	return values.Bytes()
}

func sample(t cty.Type) cty.Value {
	switch {
	case t == cty.Number:
		return cty.NumberIntVal(100)
	case t == cty.Bool:
		return cty.True
	case t.IsListType(), t.IsSetType():
		return cty.TupleVal([]cty.Value{sample(t.ElementType())})
	case t.IsMapType():
		return cty.ObjectVal(map[string]cty.Value{"sample": sample(t.ElementType())})
	case t.IsObjectType():
		attributes := map[string]cty.Value{}
		for name, inner := range t.AttributeTypes() {
			attributes[name] = sample(inner)
		}
		return cty.ObjectVal(attributes)
	}
	return cty.StringVal("sample")
}

func (l *lab) saveValues(values []byte) (string, error) {
	file, err := os.CreateTemp(l.dir, "*.vars.hcl")
	if err != nil {
		return "", err
	}
	_, err = file.Write(values)
	return file.Name(), errors.Join(err, file.Close())
}
