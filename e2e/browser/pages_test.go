package browser

import (
	"net/http"
	"testing"

	"github.com/serai-project/serai/internal/app/apptest"
)

// page is one address, as one account sees it.
type page struct {
	name, account, path string
	// shows is a text that proves that the right page loaded.
	shows string
}

// everyPage lists the pages that an address alone leads to. A test that reaches another calls checkLooks itself.
func everyPage(s *apptest.Serai) []page {
	return []page{
		{"home", "approver", "/", "Waiting for your review"},
		{"signed-in", "approver", "/signed-in", "You are signed in again"},
	}
}

func TestEveryPageLooksRight(t *testing.T) {
	t.Parallel()
	s := apptest.New(t)
	tabs := map[string]*Tab{}
	for _, p := range everyPage(s) {
		if tabs[p.account] == nil {
			tabs[p.account] = signedIn(t, s, p.account, "/")
		}
		tab := tabs[p.account]
		if status := tab.Go(p.path); status != http.StatusOK {
			t.Errorf("%s answers %d: %s", p.path, status, tab.Text())
			continue
		}
		tab.See(p.shows)
		checkLooks(t, tab, p.name)
	}
}
