package nomad

import (
	"fmt"
	"strings"
	"testing"

	"github.com/serai-project/serai/internal/resource"
)

func TestARowMasksWhatASpecWould(t *testing.T) {
	row, err := topic{columns: []column{{"Tags", "Tags"}}}.row(masked(resource.Body{
		"Tags": []any{"public", "token=planted-tag"}, "Meta": map[string]any{"api_key": "planted-meta"},
		"Parameters": map[string]any{"password": "planted-parameter"},
	}))
	if shown := fmt.Sprintf("%s %s", row.Cells, row.Details); err != nil || strings.Contains(shown, "planted") || !strings.Contains(shown, "public") {
		t.Errorf("the row is %s: %v", shown, err)
	}
}
