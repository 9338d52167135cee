package notify

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/config"
	"github.com/serai-project/serai/internal/store"
)

var onePublicHost = map[string][]string{"public.test": {publicIP}}

func TestUsersTextStaysTextInAChat(t *testing.T) {
	var got struct {
		Text   string
		Blocks []struct{ Text struct{ Type, Text string } }
	}
	n := newNetwork(t, config.Notifications{}, onePublicHost, func(_ http.ResponseWriter, r *http.Request) {
		if err := json.NewDecoder(r.Body).Decode(&got); err != nil {
			t.Error(err)
		}
	})
	err := n.chat(t.Context(), store.Target{Address: "http://public.test"}, api.MessageData{
		Headline: "Change 1 needs review", URL: "https://serai.test/changes/1", Actor: "<@U1>", Summary: "Create job `\n<!channel> *a* @all <https://a.test|b>",
	})
	want := "<https://serai.test/changes/1|Change 1 needs review>\n`Create job ' &lt;!channel&gt; *a* @all &lt;https://a.test|b&gt;`\n`By &lt;@U1&gt;`"
	if err != nil || got.Text != want || got.Blocks[1].Text.Type != "plain_text" || !strings.Contains(got.Blocks[1].Text.Text, "<!channel>") {
		t.Errorf("%v: %+v", err, got)
	}
}

func TestFailuresBackOffAndNeverQuoteTheURLOrTheAnswer(t *testing.T) {
	n := newNetwork(t, config.Notifications{}, onePublicHost, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/hush/busy":
			w.Header().Set("Retry-After", "90")
			http.Error(w, "hush", http.StatusTooManyRequests)
		case "/hush/gone":
			http.Error(w, "hush", http.StatusGone)
		default:
			panic(http.ErrAbortHandler)
		}
	})
	for path, want := range map[string]time.Duration{"busy": 90 * time.Second, "gone": 0, "broken": time.Second} {
		d := api.Delivery{State: api.DeliveryPending}
		wait := settle(&d, n.sendTo(t, "http://user:hush@public.test/hush/"+path))
		if wait != want || (d.State == api.DeliveryFailed) != (want == 0) || d.Error == "" || strings.Contains(d.Error, "hush") {
			t.Errorf("%s: waits %s, %+v", path, wait, d)
		}
	}
	d, total := api.Delivery{State: api.DeliveryPending}, time.Duration(0)
	for d.State == api.DeliveryPending {
		total += settle(&d, errors.New("down"))
	}
	if d.Attempts != 11 || total.Round(time.Hour) != 23*time.Hour {
		t.Errorf("gave up after %d attempts and %s", d.Attempts, total)
	}
}

func TestBadDestinations(t *testing.T) {
	s := NewSender(config.Notifications{SMTP: &config.SMTP{}})
	for channel, addresses := range map[api.Channel][]string{
		api.Webhook: {"", "hush.test/hush", "ftp://a.test/hush", "https:///hush", "https://a.test/hush\n/b", "https://a.test/" + strings.Repeat("hush", 600)},
		api.Email:   {"hush", "a@b.test, hush@b.test", "a@b.test\r\nBcc: hush@b.test"},
		"pigeon":    {"https://a.test/hush"},
	} {
		for _, address := range addresses {
			if _, _, err := s.Target(channel, address); err == nil || strings.Contains(err.Error(), "hush") {
				t.Errorf("%s %q: %v", channel, address, err)
			}
		}
	}
	if _, shown, err := s.Target(api.Slack, " https://user:hush@a.test/hush?hush\r\n"); err != nil || shown != "https://a.test/…" {
		t.Errorf("%q, %v", shown, err)
	}
}
