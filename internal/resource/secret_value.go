package resource

import (
	"regexp"
	"strings"
)

// What ends a value, besides the end of its line.
var (
	wordEnds  = []string{" ", "\t", `"`, "'", "`", `\"`, `\n`}
	queryEnds = append([]string{"&"}, wordEnds...)
	fieldEnds = append([]string{",", "}"}, wordEnds...)
	pairEnds  = []string{";", `"`, `\"`, `\n`}
)

var (
	expression = regexp.MustCompile(`^(?:(?:var|local|each|os|process\.env)\.[a-zA-Z_]|[a-z][a-z0-9_]*\((?:["\[{]|var\.|local\.|[a-z0-9_]+\(|\))|\[\s*["'\]]|\[\s*\n)`)
	lookup     = regexp.MustCompile(`\b(?:file|env|getenv|os)\b`)
	heredoc    = regexp.MustCompile(`^<<-?(\w+)\r?\n`)
	yamlBlock  = regexp.MustCompile(`^[|>][-+]?\r?\n`)
	// templateValue is an assignment, in a template, of something that is computed.
	templateValue = regexp.MustCompile(`^:?= *(?:[(.$]|[a-zA-Z]+ )`)
	netrcLogin    = regexp.MustCompile(`\bmachine \S+\s+login \S+ +$`)
	scheme        = regexp.MustCompile(`^(?i:bearer|basic|token) +`)
)

// assigned masks the value that follows the secret's name at text[start:end], and returns where to go on from.
func (s *scanner) assigned(start, end int) int {
	t := s.text
	name, opener := t[start:end], byteAt(t, start-1)
	i := end + len(quoteAt(t, end))
	closed := i > end
	gap := skip(t, i, isBlank)
	flag, first := name[0] == '-', startsLine(t, start)

	var ends []string
	switch {
	case closed && oneOf(opener, `"'`):
		ends = fieldEnds
	case oneOf(opener, "?&"):
		ends = queryEnds
	case opener == ';':
		ends = pairEnds
	case oneOf(opener, `"'`):
		ends = []string{string(opener), `\n`, " --"}
	case first && flag:
		ends = []string{" -", ` \`}
	case start >= 2 && escapedSpace(t, start-2):
		ends = []string{`"`, `\n`}
	case !first:
		ends = wordEnds
	}

	switch rest := t[gap:]; {
	case strings.HasPrefix(rest, "==") && isSpace(byteAt(rest, 2)), opener == '$' && gap > i && templateValue.MatchString(rest):
		return end
	case strings.HasPrefix(rest, ":=") || strings.HasPrefix(rest, "=> "):
		return s.value(skip(t, gap+2, isBlank), ends)
	case strings.HasPrefix(rest, "="):
		next := skip(t, gap+1, isBlank)
		if gap == i && next > gap+1 && !first || gap == i && oneOf(opener, `"'`) && !closed && byteAt(t, next) == opener {
			return end // nothing is assigned
		}
		return s.value(next, ends)
	case opener == '{' && strings.HasPrefix(rest, ":-"):
		return s.value(gap+2, []string{"}"})
	case strings.HasPrefix(rest, ":"):
		next := skip(t, gap+1, isBlank)
		if next == gap+1 && !closed && !isUpper(name[0]) {
			return end // an image's tag, or part of an ARN
		}
		if stop := skip(t, next, isLower); !first && !closed && stop > next && isSpace(byteAt(t, stop)) && !strings.Contains(name, "pass") &&
			!oneOf(opener, `"'`) {
			return end // prose, as in "invalid token: permission denied"
		}
		return s.value(next, ends)
	case opener == '<' && strings.HasPrefix(rest, ">") && !closed:
		if stop := valueEnd(t, gap+1, []string{"<"}); strings.HasPrefix(t[stop:], "</") {
			s.literal(gap+1, stop)
			return stop
		}
	case flag && closed && strings.HasPrefix(rest, ","):
		if next := skip(t, gap+1, isSpace); byteAt(t, next+len(quoteAt(t, next))) != '-' {
			return s.value(next, []string{",", "]"})
		}
	case closed && strings.HasPrefix(rest, ",") && byteAt(t, start-1-len(quoteAt(t, end))) == '(':
		// A call that takes a name and its value, such as PHP's define.
		if next := skip(t, gap+1, isBlank); quoteAt(t, next) != "" {
			return s.value(next, nil)
		}
	case closed || gap == i:
	case name == "password" && netrcLogin.MatchString(t[max(0, start-128):start]):
		return s.value(gap, wordEnds)
	case flag && byteAt(t, gap) != '-', strings.HasPrefix(rest, "'") && opener != '.':
		return s.value(gap, wordEnds)
	case first:
		// A line of two words, as in redis.conf.
		if stop := skip(t, gap, func(c byte) bool { return !isSpace(c) }); oneOf(byteAt(t, skip(t, stop, isBlank)), "\r\n") {
			return s.value(gap, wordEnds)
		}
	}
	return end
}

// startsLine reports whether only indentation, a list dash, a comment sign or "export" comes before i.
func startsLine(t string, i int) bool {
	i = skipBack(t, i, func(c byte) bool { return isBlank(c) || oneOf(c, "-#") })
	if strings.HasSuffix(t[:i], "export") {
		i = skipBack(t, i-len("export"), isBlank)
	}
	return byteAt(t, i-1) == '\n' || t[:i] == "\ufeff"
}

func quoteAt(t string, i int) string {
	for _, quote := range []string{`"`, `'`, `\"`} {
		if strings.HasPrefix(t[i:], quote) {
			return quote
		}
	}
	return ""
}

// value masks the value that starts at i, and returns its end.
func (s *scanner) value(i int, ends []string) int {
	t := s.text
	rest := t[i:]
	switch quote := quoteAt(t, i); {
	case quote != "":
		i, ends = i+len(quote), []string{quote}
	case heredoc.MatchString(rest):
		marker := heredoc.FindStringSubmatch(rest)[1]
		return s.block(i, func(line string) bool { return strings.TrimSpace(line) != marker })
	case yamlBlock.MatchString(rest):
		indent := skip(t[strings.LastIndexByte(t[:i], '\n')+1:], 0, isBlank)
		return s.block(i, func(line string) bool { return strings.TrimSpace(line) == "" || skip(line, 0, isBlank) > indent })
	case expression.MatchString(rest):
		return s.code(i)
	case byteAt(t, i) == '{' && (isSpace(byteAt(t, i+1)) || oneOf(byteAt(t, i+1), `"}`)):
		return i // The fields of a block are judged by their own names.
	}
	i += len(scheme.FindString(t[i:]))
	end := valueEnd(t, i, ends)
	s.literal(i, max(i, skipBack(t, end, isBlank)))
	return end + len(quoteAt(t, end))
}

func valueEnd(t string, i int, ends []string) int {
	for ; i < len(t) && t[i] != '\n' && t[i] != '\r'; i++ {
		if stop := referenceEnd(t, i); stop > i {
			i = stop - 1
			continue
		}
		for _, end := range ends {
			if strings.HasPrefix(t[i:], end) {
				return i
			}
		}
		if t[i] == '\\' && oneOf(byteAt(t, i+1), `"\`) {
			i++
		}
	}
	return i
}

// block masks the lines after the one at i, for as long as they are inside a value.
func (s *scanner) block(i int, inside func(line string) bool) int {
	t := s.text
	for i = lineEnd(t, i); i < len(t); {
		end := lineEnd(t, i+1)
		if !inside(t[i+1 : end]) {
			break
		}
		start := skip(t[:end], i+1, isBlank)
		s.literal(start, max(start, skipBack(t, end, isSpace)))
		i = end
	}
	return i
}

// code masks the strings in an expression that makes a secret, unless they say where to read it from. It returns
// no further than the end of the line: what looked like a bracket may be text, and the lines after it anything.
func (s *scanner) code(i int) int {
	t := s.text
	depth, start, inner := 0, i, i < s.codeEnd
	for ; i < len(t) && (depth > 0 || !oneOf(t[i], "\n,}")) && (!inner || t[i] != '\n'); i++ {
		switch c := t[i]; {
		case oneOf(c, "([{"):
			depth++
		case oneOf(c, ")]}"):
			depth--
		case oneOf(c, `"'`):
			end := valueEnd(t, i+1, []string{string(c)})
			if !lookup.MatchString(wordBefore(t, i)) {
				s.literal(i+1, end)
			}
			i = min(end, len(t)-1)
		}
	}
	s.noteFeeders(t[start:i])
	s.codeEnd = max(s.codeEnd, i)
	return lineEnd(t[:i], start)
}
