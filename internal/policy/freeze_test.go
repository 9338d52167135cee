package policy

import (
	"strings"
	"testing"
	"time"

	"github.com/serai-project/serai/internal/change"
)

func utc(text string) time.Time { return must(time.Parse("2006-01-02 15:04", text)) }

func TestFreezeWindows(t *testing.T) {
	p, s := examples(t), put("job", "shop-prod", "", `{}`)
	for _, c := range []struct{ now, name, until string }{
		{"2030-01-04 14:59", "", ""},
		{"2030-01-04 15:00", "weekend", "2030-01-07 07:00"},
		{"2030-01-07 06:59", "weekend", "2030-01-07 07:00"},
		{"2030-01-07 07:00", "", ""},
		{"2030-03-30 12:00", "weekend", "2030-04-01 06:00"}, // The clocks go forward, and it still ends at 08:00.
		{"2030-11-23 12:00", "weekend", "2030-12-02 07:00"}, // A weekend, the sale and another weekend.
		{"2030-11-27 12:00", "winter-sale", "2030-12-02 07:00"},
	} {
		reason, until := p.Frozen(s, utc(c.now))
		if c.name == "" && (reason != "" || !until.IsZero()) ||
			c.name != "" && (!strings.HasPrefix(reason, "freeze "+c.name+": ") || !until.Equal(utc(c.until))) {
			t.Errorf("at %s: got %q until %v", c.now, reason, until.UTC())
		}
	}
}

func TestAWindowInASkippedHourStillHolds(t *testing.T) {
	p := policyOf(t, lines(`freeze "a" {|reason = "r"|time_zone = "America/New_York"|cron = "30 2 * * *"|duration = "2h"|}`))
	if _, until := p.Frozen(put("job", "shop", "", `{}`), utc("2030-03-10 07:10")); !until.Equal(utc("2030-03-10 08:30")) {
		t.Errorf("got %v", until.UTC())
	}
}

func TestWhatAFreezeHoldsBack(t *testing.T) {
	recorded := put("job", "shop", `{}`, `{}`)
	recorded.Content.Method = change.ByRecord
	for _, c := range []struct {
		scope string
		step  Subject
		held  bool
	}{
		{``, put("acl-policy", "", "", `{}`), true},
		{``, operate("purge", "shop", `{}`), true},
		{``, operate("promote", "shop", `{}`), false},
		{``, put("freeze", "", `{}`, `{}`), false},
		{``, recorded, false},
		{`clusters = ["edge"]`, put("job", "shop", "", `{}`), false},
		{`teams = ["bank"]`, put("job", "shop", "", `{}`), false},
		{`teams = ["bank"]`, put("job", "bank", "", `{}`), true},
		{`namespaces = ["shop*"]`, put("namespace", "shop", `{}`, `{}`), true},
	} {
		forever := lines(`freeze "a" {|reason = "r"|time_zone = "UTC"|cron = "0 * * * *"|duration = "2h"|` + c.scope + `|}`)
		now := utc("2030-01-01 00:00")
		if _, until := policyOf(t, append(teams(""), forever)...).Frozen(c.step, now); until.After(now) != c.held {
			t.Errorf("%s %s with %s: got %v", c.step.Action, c.step.Ref, c.scope, until)
		}
	}
}
