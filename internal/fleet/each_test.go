package fleet

import (
	"context"
	"fmt"
	"strings"
	"testing"
)

func TestEachReturnsAPanicAsAnError(t *testing.T) {
	err := Each(t.Context(), []string{"bad file"}, func(_ context.Context, _ int, cause string) error { panic(cause) })
	if !strings.HasPrefix(fmt.Sprint(err), "panic: bad file") {
		t.Errorf("got %v", err)
	}
}
