package resource

import (
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// distinctive reports whether a value is unlikely to recur by chance. Masking every "postgres" because that is the
// password would hide the image, and give the password away.
func distinctive(value string) bool {
	word := strings.Trim(value[min(1, len(value)):], "abcdefghijklmnopqrstuvwxyz_-.") == ""
	number := strings.Trim(value, "0123456789.") == ""
	return len(value) >= 16 || len(value) >= 6 && !word && !number
}

// prefixLen is how much of a value its index entry holds.
const prefixLen = 4

// known finds given values in a text, in one pass however many there are.
type known struct {
	values  map[string]bool
	lengths map[string][]int // of the values, by their first bytes
	firsts  [256]bool
}

var hclEscapes = strings.NewReplacer("${", "$${", "%{", "%%{")

// newKnown indexes each value, each of its lines, and the ways that source and messages spell them.
func newKnown(secrets []string) *known {
	k := &known{values: map[string]bool{}, lengths: map[string][]int{}}
	for _, secret := range secrets {
		k.addSpellings(secret)
		for line := range strings.Lines(secret) {
			if line = strings.TrimSpace(line); line != secret && len(strings.Trim(line, "{}[](),")) > 0 {
				k.addSpellings(line)
			}
		}
	}
	return k
}

func (k *known) addSpellings(value string) {
	quoted := strconv.Quote(value)
	inJSON, _ := json.Marshal(value) // A string always encodes.
	quoted = quoted[1 : len(quoted)-1]
	for _, v := range []string{
		value, quoted, string(inJSON[1 : len(inJSON)-1]), hclEscapes.Replace(value), hclEscapes.Replace(quoted), url.QueryEscape(value),
	} {
		if strings.TrimSpace(v) == "" || k.values[v] {
			continue
		}
		k.values[v], k.firsts[v[0]] = true, true
		if prefix := v[:min(prefixLen, len(v))]; !slices.Contains(k.lengths[prefix], len(v)) {
			k.lengths[prefix] = append(k.lengths[prefix], len(v))
		}
	}
}

// find returns where the values occur. One that is not distinctive counts only where alone says so.
func (k *known) find(text string, alone func(text string, at span) bool) []span {
	if len(k.values) == 0 {
		return nil
	}
	var spans []span
	covered := 0
	for i := range len(text) {
		if !k.firsts[text[i]] {
			continue
		}
		for n := 1; n <= min(prefixLen, len(text)-i); n++ {
			for _, length := range k.lengths[text[i:i+n]] {
				// Overlaps matter where one secret runs into another, not where a long one repeats itself.
				at := span{i, i + length}
				if at.end > len(text) || at.end <= covered+length/2 && i < covered && length > 64 || !k.values[text[i:at.end]] {
					continue
				}
				if distinctive(text[i:at.end]) || alone(text, at) {
					spans, covered = append(spans, at), max(covered, at.end)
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
		if raw := text[i:min(end+1, len(text))]; strings.Contains(raw, `\`) && json.Unmarshal([]byte(raw), &value) == nil && k.values[value] {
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
