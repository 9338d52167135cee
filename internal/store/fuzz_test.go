package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/serai-project/serai/api"
)

// FuzzCursor checks that a list's own cursor leads back to its row, and that no other reaches the query's text or
// holds what Postgres would fail on.
func FuzzCursor(f *testing.F) {
	f.Add("7:web", int64(7), "a:b?$1")
	f.Add("-1:\x00\xff'", int64(1)<<62, "")
	f.Fuzz(func(t *testing.T, cursor string, id int64, name string) {
		var own where
		name = clean(name)
		if err := errors.Join(own.afterName(fmt.Sprintf("%d:%s", id, name)), own.before("id", fmt.Sprint(id))); err != nil || !slices.Equal(own.args, []any{name, id, id}) {
			t.Fatalf("got %v, %v", own.args, err)
		}
		var byName, byNumber where
		nameErr, numberErr := byName.afterName(cursor), byNumber.before("id", cursor)
		if cursor == "" {
			return
		}
		if !errors.Is(numberErr, api.ErrBadCursor) && byNumber.String() != " WHERE true AND id < $1" {
			t.Fatalf("got %s, %v", &byNumber, numberErr)
		}
		if errors.Is(nameErr, api.ErrBadCursor) {
			return
		}
		if text := byName.args[0].(string); byName.String() != " WHERE true AND (name, id) > ($1, $2)" || !utf8.ValidString(text) || strings.Contains(text, "\x00") {
			t.Fatalf("got %s with %q", &byName, text)
		}
	})
}
