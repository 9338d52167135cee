package resource

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// span is the bytes of a text that one mask stands for.
type span struct{ start, end int }

// merged sorts spans and joins those that touch.
func merged(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	out := spans[:0]
	for _, s := range spans {
		out = appendSpan(out, s)
	}
	return out
}

// appendSpan adds a span that starts no earlier than the last one.
func appendSpan(spans []span, s span) []span {
	if n := len(spans) - 1; n >= 0 && s.start <= spans[n].end {
		spans[n].end = max(spans[n].end, s.end)
		return spans
	}
	return append(spans, s)
}

// scanner finds secrets in text of any format: env files, YAML, JSON, HCL, XML, shell and error messages.
// It is written by hand because a regular expression for each form takes seconds over a large template.
type scanner struct {
	text  string
	spans []span
	// feeders, if not nil, holds the HCL variables and locals that a secret is made from. Scanning adds to it.
	feeders map[string]bool
	// codeEnd is how far an expression has been followed, so that one inside it need not go there again.
	codeEnd int
}

// scan returns the secrets in a text, which is the value of the given name if it has one.
func scan(name, text string, feeders map[string]bool) []span {
	s := scanner{text: text, feeders: feeders}
	if s.secret(name) {
		s.literal(0, len(text))
	}
	s.names()
	s.shapes()
	return merged(s.spans)
}

func (s *scanner) secret(name string) bool {
	return len(name) > 1 && secretName(name) || s.feeders[name]
}

func (s *scanner) add(start, end int) { s.spans = append(s.spans, span{start, end}) }

// names finds the secrets that follow a telling name.
func (s *scanner) names() {
	t, variable := s.text, ""
	for i := 0; i < len(t); {
		if escapedSpace(t, i) {
			i += 2
			continue
		}
		end := skip(t, i, isName)
		if end == i {
			i++
			continue
		}
		name := t[i:end]
		switch {
		case name == "variable":
			label := skip(t, end, func(c byte) bool { return isBlank(c) || c == '"' })
			variable = t[label:skip(t, label, isName)]
		case name == "default" && s.secret(variable):
			end, variable = s.assigned(i, end), ""
		case name == "Bearer" || name == "Basic":
			end = s.credential(end)
		case name == "-u" || name == "--user":
			end = s.login(end)
		case s.secret(name), name == "BY" && strings.EqualFold(wordBefore(t, i), "identified"):
			end = s.assigned(i, end)
		}
		i = end
	}
}

// credential masks the word after an authorization scheme, unless it is an ordinary one.
func (s *scanner) credential(schemeEnd int) int {
	start := skip(s.text, schemeEnd, isBlank)
	if start == schemeEnd {
		return schemeEnd
	}
	end := valueEnd(s.text, start, wordEnds)
	if !distinctive(s.text[start:end]) {
		return schemeEnd
	}
	s.literal(start, end)
	return end
}

// maxUser is longer than any mail address.
const maxUser = 256

// login masks the password in curl's -u user:password, and leaves a user and group such as 1000:1000.
func (s *scanner) login(flagEnd int) int {
	t := s.text
	user := skip(t, flagEnd, func(c byte) bool { return isSpace(c) || oneOf(c, `"',=\`) })
	colon := skip(t[:min(len(t), user+maxUser)], user, func(c byte) bool { return isName(c) || c == '@' })
	if byteAt(t, colon) != ':' || isDigit(t[user]) || strings.HasPrefix(t[colon:], "://") {
		return flagEnd
	}
	end := valueEnd(t, colon+1, wordEnds)
	s.literal(colon+1, end)
	if strings.Contains(t[flagEnd:user], "\n") {
		return flagEnd // The next line may have nothing to do with the flag.
	}
	return end
}

var feeder = regexp.MustCompile(`\b(?:var|local)\.([\w.-]+)`)

func (s *scanner) noteFeeders(code string) {
	if s.feeders == nil {
		return
	}
	for _, m := range feeder.FindAllStringSubmatch(code, -1) {
		s.feeders[m[1][strings.LastIndexByte(m[1], '.')+1:]] = true
	}
}

// literal masks a secret value, but for its references: a reviewer must see where a value comes from.
func (s *scanner) literal(start, end int) {
	t := s.text[:end]
	from := start
	piece := func(to int) {
		if text := t[from:to]; !harmless(text) && (from == start || !harmless("."+text)) {
			s.add(from, to)
		}
	}
	for i := start; i < end; i++ {
		stop := referenceEnd(t, i)
		if stop == i {
			continue
		}
		piece(i)
		s.noteFeeders(t[i:stop])
		if name := skip(t, i+2, isName); t[i] == '$' && strings.HasPrefix(t[name:stop], ":-") {
			s.literal(name+2, stop-1) // the fallback in ${PASSWORD:-fallback}
		}
		from, i = stop, stop-1
	}
	piece(end)
}

var brackets = [][2]string{{"{{", "}}"}, {"${", "}"}, {"$${", "}"}, {"%{", "}"}, {"$(", ")"}, {"[[ ", "]]"}}

// referenceEnd returns the end of the template action or interpolation that starts at i, or i.
func referenceEnd(t string, i int) int {
	if !oneOf(t[i], "{$%[") {
		return i
	}
	for _, pair := range brackets {
		if strings.HasPrefix(t[i:], pair[0]) {
			near := t[i:min(len(t), i+512)]
			if n := strings.Index(near, pair[1]); n >= 0 && !strings.Contains(near[:n], "\n") {
				return i + n + len(pair[1])
			}
		}
	}
	return i
}
