package resource

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Mask stands for a hidden value, whatever its length. It is ASCII that no format escapes, so it is still
// recognized after a trip through an editor, a form or JSON.
const Mask = "***masked***"

// MaskText hides what looks like a secret in free text, such as an error or a task's output.
func MaskText(text string) string { return masked(text, scan("", text, nil)) }

// Scrub hides the given values wherever they recur in a text, also quoted or line by line.
// A short, ordinary value is hidden only as a whole word.
func Scrub(text string, secrets []string) string {
	return masked(text, merged(newKnown(secrets).find(text, wholeWord)))
}

func masked(text string, spans []span) string {
	return replaced(text, spans, func(int) string { return Mask })
}

func replaced(text string, spans []span, with func(i int) string) string {
	if len(spans) == 0 {
		return text
	}
	var b strings.Builder
	from := 0
	for i, s := range spans {
		b.WriteString(text[from:s.start])
		b.WriteString(with(i))
		from = s.end
	}
	return b.String() + text[from:]
}

// Secrets returns the values that MaskBody hides, for Scrub.
func (k *Kind) Secrets(body Body) []string {
	found := map[string]bool{}
	k.visit(nil, "", map[string]any(body), func(_ any, text string, spans []span) any {
		note(found, text, spans)
		return nil
	})
	return slices.Sorted(maps.Keys(found))
}

func note(found map[string]bool, text string, spans []span) {
	for _, s := range spans {
		if s.end > s.start {
			found[text[s.start:s.end]] = true
		}
	}
}

// MaskBody returns a copy that is safe to show. A hidden number or boolean becomes a string.
func (k *Kind) MaskBody(body Body) Body {
	if body == nil {
		return nil
	}
	secrets := newKnown(k.Secrets(body))
	return k.visit(nil, "", map[string]any(body), func(v any, text string, spans []span) any {
		if spans = merged(append(spans, secrets.find(text, never)...)); len(spans) > 0 {
			return masked(text, spans)
		}
		return v
	}).(map[string]any)
}

// visit copies v, putting in place of each plain value what leaf makes of it, its text and its secrets.
// Flag is the item before v in a list, if that is a command-line option.
func (k *Kind) visit(at Path, flag string, v any, leaf func(v any, text string, secrets []span) any) any {
	switch v := plain(v).(type) {
	case nil:
		return nil
	case map[string]any:
		out := make(map[string]any, len(v))
		for key, item := range v {
			out[key] = k.visit(at.key(key), "", item, leaf)
		}
		return out
	case []any:
		out, previous := make([]any, len(v)), ""
		for i, name := range itemNames(v, nameKey(v)) {
			out[i] = k.visit(at.item(name), previous, v[i], leaf)
			if previous, _ = v[i].(string); !isFlag(previous) {
				previous = ""
			}
		}
		return out
	default:
		text := scalarText(v)
		return leaf(v, text, k.secretsIn(at, flag, text))
	}
}

func (k *Kind) secretsIn(at Path, flag, text string) []span {
	if MatchAny(k.Secret, at) {
		return []span{{0, len(text)}}
	}
	switch {
	case flag == "-u" || flag == "--user":
		s := scanner{text: text}
		s.login(0)
		return merged(append(s.spans, scan("", text, nil)...))
	case secretName(flag) && !strings.HasPrefix(text, "-"):
		return scan(flag, text, nil)
	}
	return scan(at.field(), text, nil)
}

func isFlag(s string) bool { return strings.HasPrefix(s, "-") && skip(s, 0, isName) == len(s) }

// field returns the path's last key.
func (p Path) field() string {
	if i := p.fieldIndex(); i < len(p) {
		return p[i].Key
	}
	return ""
}

func (p Path) fieldIndex() int {
	for i, s := range slices.Backward(p) {
		if !s.Item {
			return i
		}
	}
	return 0
}

func scalarText(v any) string {
	if s, ok := v.(string); ok {
		return s
	}
	data, _ := json.Marshal(v) // A body holds nothing but JSON.
	return string(data)
}
