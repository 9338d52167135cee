package source

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/serai-project/serai/api"
)

// Format lays out a spec or a var file as nomad fmt would, or indents its JSON. A file that does not parse is refused.
func Format(path, text string) (string, error) {
	if len(text) > api.MaxFileBytes {
		return "", tooLargef(path, 0, "it is over the limit of %d MiB a file", api.MaxFileBytes>>20)
	}
	d := &document{path: path}
	if d.text, d.err = DecodeText(path, []byte(text)); d.err == nil {
		d.parse()
	}
	switch {
	case d.err != nil:
		return "", d.err
	case !d.outline.JSON:
		return string(hclwrite.Format([]byte(d.text))), nil
	}
	var indented bytes.Buffer
	err := json.Indent(&indented, []byte(strings.TrimSpace(d.text)), "", "  ")
	return indented.String() + "\n", err
}
