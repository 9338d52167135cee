package policy

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // A container image often has no time zones of its own.

	"github.com/hashicorp/cronexpr"

	"github.com/serai-project/serai/internal/change"
	"github.com/serai-project/serai/internal/resource"
)

// freeze is a time in which approved changes wait. Its JSON form is the body of a freeze definition.
//
// Its times are readings of the zone's clocks, kept as if they were UTC. So a window ends at the hour that its
// author meant even when the clocks change within it, and one that starts in a skipped hour still starts.
type freeze struct {
	Name       string   `hcl:"name,label"`
	Reason     string   `hcl:"reason"`
	Clusters   []string `hcl:"clusters,optional"   json:",omitempty"`
	Namespaces []string `hcl:"namespaces,optional" json:",omitempty"`
	Teams      []string `hcl:"teams,optional"      json:",omitempty"`
	TimeZone   string   `hcl:"time_zone"`
	From       string   `hcl:"from,optional"       json:",omitempty"`
	Until      string   `hcl:"until,optional"      json:",omitempty"`
	Cron       string   `hcl:"cron,optional"       json:",omitempty"`
	Duration   string   `hcl:"duration,optional"   json:",omitempty"`

	zone        *time.Location
	from, until time.Time
	schedule    *cronexpr.Expression
	length      time.Duration
}

// maxWindows bounds the search for the end of windows that overlap for ever. The change looks again at that time.
const maxWindows = 3000

// Frozen returns why and until when a freeze holds a step back, or a zero time. Windows that touch count as one.
func (p *Policy) Frozen(s Subject, now time.Time) (reason string, until time.Time) {
	if len(p.freezes) == 0 || s.Kind.Scope == resource.InSerai || s.unreviewed() || s.Content != nil && s.Content.Method == change.ByRecord {
		return "", time.Time{}
	}
	at := p.placeOf(s.Kind, s.Ref)
	for range maxWindows {
		before := now
		for _, f := range p.freezes {
			if !at.within(f.Clusters, f.Namespaces, f.Teams) {
				continue
			}
			if end := f.end(now); end.After(now) {
				if now, until = end, end; reason == "" {
					reason = fmt.Sprintf("freeze %s: %s", f.Name, strings.TrimSpace(f.Reason))
				}
			}
		}
		if now.Equal(before) {
			break
		}
	}
	return reason, until
}

// end returns when a window that is open at a time closes, or a zero time.
func (f *freeze) end(now time.Time) time.Time {
	clock, from, until := sameClock(now.In(f.zone), time.UTC), f.from, f.until
	if f.schedule != nil {
		schedule := *f.schedule // Next writes to its expression.
		from = schedule.Next(clock.Add(-f.length))
		until = from.Add(f.length)
	}
	if clock.Before(from) || !clock.Before(until) {
		return time.Time{}
	}
	end := sameClock(until, f.zone)
	if !end.After(now) { // The clocks skip or repeat that reading, and Go chose the earlier side.
		end = now.Add(until.Sub(clock)).In(f.zone)
	}
	return end
}

func sameClock(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), zone)
}

// attributeError is a fault in one of a freeze's attributes.
type attributeError struct{ attribute, message string }

func (e attributeError) Error() string { return e.message }

func badAttribute(attribute, format string, args ...any) error {
	return attributeError{attribute, fmt.Sprintf(format, args...)}
}

func (f *freeze) validate(faults *faults) {
	faults.name("", f.Name)
	faults.filled("reason", f.Reason)
	faults.scope(f.Clusters, f.Namespaces, f.Teams)
	faults.report(f.prepare())
}

func (f *freeze) prepare() (err error) {
	if f.zone, err = time.LoadLocation(f.TimeZone); err != nil || f.TimeZone == "" || f.TimeZone == "Local" {
		return badAttribute("time_zone", "%q is not a time zone: use a name such as Europe/Berlin or UTC", f.TimeZone)
	}
	switch {
	case f.From != "" && f.Until != "" && f.Cron+f.Duration == "":
		return f.prepareOnce()
	case f.Cron != "" && f.Duration != "" && f.From+f.Until == "":
		return f.prepareRepeating()
	}
	return badAttribute("", "a freeze takes either from and until, or cron and duration")
}

func (f *freeze) prepareOnce() (err error) {
	const layout, notTime = "2006-01-02 15:04", "%q is not a time: write it as 2030-12-24 18:00, which time_zone places"
	if f.from, err = time.Parse(layout, strings.Replace(f.From, "T", " ", 1)); err != nil {
		return badAttribute("from", notTime, f.From)
	}
	if f.until, err = time.Parse(layout, strings.Replace(f.Until, "T", " ", 1)); err != nil {
		return badAttribute("until", notTime, f.Until)
	}
	if !f.until.After(f.from) {
		return badAttribute("until", "until must be after from")
	}
	return nil
}

func (f *freeze) prepareRepeating() (err error) {
	if f.length, err = time.ParseDuration(f.Duration); err != nil || f.length < time.Minute {
		return badAttribute("duration", "%q is not a duration of a minute or more, such as 90m or 64h", f.Duration)
	}
	if len(strings.Fields(f.Cron)) != 5 {
		return badAttribute("cron", "cron takes five fields: minute, hour, day of month, month and day of week")
	}
	if f.schedule, err = cronexpr.Parse(f.Cron); err != nil {
		return badAttribute("cron", "%q is not a cron schedule: %v", f.Cron, err)
	}
	if schedule := *f.schedule; schedule.Next(time.Unix(0, 0).UTC()).IsZero() {
		return badAttribute("cron", "%q never comes round", f.Cron)
	}
	return nil
}
