package resource

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
)

// distinctive reports whether a value is unlikely to recur by chance. Masking every "postgres" because that is the
// password would hide the image, and give the password away.
func distinctive(value string) bool {
	// A capital at the start, or digits alone, make an ordinary word, port or version.
	return len(value) >= 16 ||
		len(value) >= 6 && strings.Trim(value[1:], "abcdefghijklmnopqrstuvwxyz_-.") != "" && strings.Trim(value, "0123456789.") != ""
}

const (
	// prefixLen is how much of a value its index entry holds.
	prefixLen = 4
	// searchEffort bounds the bytes compared for each byte searched. Only contrived values come near it.
	searchEffort = 1024
)

// known finds given values in a text, in one pass however many there are.
type known struct {
	values   map[string]bool
	byPrefix map[string][]candidates
	firsts   [256]bool
}

// candidates stands for the values that have one prefix and length.
type candidates struct {
	length int
	lasts  [4]uint64 // their last bytes, as bits
}

var hclEscapes = strings.NewReplacer("${", "$${", "%{", "%%{")

// newKnown indexes each value, each of its lines, and the ways that source and messages spell them.
func newKnown(secrets []string) *known {
	k := &known{values: make(map[string]bool, len(secrets)), byPrefix: map[string][]candidates{}}
	for _, secret := range secrets {
		secret = strings.TrimSpace(secret)
		k.addSpellings(secret)
		for line := range strings.Lines(secret) {
			if line = strings.TrimSpace(line); line != secret && strings.Trim(line, "{}[](),") != "" {
				k.addSpellings(line)
			}
		}
	}
	return k
}

func (k *known) addSpellings(value string) {
	if k.add(value); skip(value, 0, isName) == len(value) {
		return
	}
	inJSON, _ := json.Marshal(value) // A string always encodes.
	quoted := escaped(value)
	for _, v := range []string{quoted, string(inJSON[1 : len(inJSON)-1]), hclEscapes.Replace(value), hclEscapes.Replace(quoted), url.QueryEscape(value)} {
		k.add(v)
	}
}

func (k *known) add(v string) {
	if v == "" {
		return
	}
	k.values[v], k.firsts[v[0]] = true, true
	prefix, last := v[:min(prefixLen, len(v))], v[len(v)-1]
	i := slices.IndexFunc(k.byPrefix[prefix], func(c candidates) bool { return c.length == len(v) })
	if i < 0 {
		i = len(k.byPrefix[prefix])
		k.byPrefix[prefix] = append(k.byPrefix[prefix], candidates{length: len(v)})
	}
	k.byPrefix[prefix][i].lasts[last/64] |= 1 << (last % 64)
}

// find returns where the values occur. One that is not distinctive counts only where alone says so.
// If the search takes too much effort, all that is left of the text counts as secret.
func (k *known) find(text string, alone func(text string, at span) bool) []span {
	var spans []span
	effort := searchEffort * int64(len(text))
	for i := range len(text) {
		for n := 1; k.firsts[text[i]] && n <= min(prefixLen, len(text)-i); n++ {
			for _, c := range k.byPrefix[text[i:i+n]] {
				if effort -= 16; effort < 0 {
					return append(spans, span{i, len(text)})
				}
				at := span{i, i + c.length}
				if last := byteAt(text, at.end-1); at.end > len(text) || c.lasts[last/64]&(1<<(last%64)) == 0 {
					continue
				}
				effort -= int64(c.length)
				if value := text[i:at.end]; k.values[value] && (distinctive(value) || alone(text, at)) {
					spans = appendSpan(spans, at)
				}
			}
		}
	}
	return spans
}

// findEscaped returns the quoted strings that spell one of the values with escapes of their own choosing.
func (k *known) findEscaped(text string) []span {
	var spans []span
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		end := valueEnd(text, i+1, []string{`"`})
		var value string
		if raw := text[i:min(end+1, len(text))]; strings.Contains(raw, `\`) && json.Unmarshal([]byte(raw), &value) == nil && k.values[strings.TrimSpace(value)] {
			spans = append(spans, span{i + 1, end})
		}
		i = end
	}
	return spans
}

func never(string, span) bool { return false }

func wholeWord(text string, at span) bool {
	return !isAlnum(byteAt(text, at.start-1)) && !isAlnum(byteAt(text, at.end))
}

// wholeValue reports whether the span is all of a string, a line, or what is assigned.
func wholeValue(text string, at span) bool {
	before, after := skipBack(text, at.start, isBlank)-1, skip(text, at.end, isBlank)
	if oneOf(byteAt(text, after), `"'`) && oneOf(byteAt(text, skip(text, after+1, isBlank)), ":={") {
		return false // a key or a label
	}
	return oneOf(byteAt(text, before), "\"'=:[,\n") && oneOf(byteAt(text, after), "\"',]}#\r\n")
}
