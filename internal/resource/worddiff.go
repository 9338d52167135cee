package resource

import (
	"strings"
	"unicode/utf8"

	"github.com/serai-project/serai/api"
)

// words is a line in pieces: as they are compared, and as they are shown.
type words struct{ keys, shown []string }

func (w *words) add(key, shown string) {
	w.keys, w.shown = append(w.keys, key), append(w.shown, shown)
}

func (w *words) split(text string) {
	for i := 0; i < len(text); {
		end := max(skip(text, i, func(c byte) bool { return isAlnum(c) || c == '_' || c >= utf8.RuneSelf }), skip(text, i, isBlank), i+1)
		w.add(text[i:end], visible(text[i:end]))
		i = end
	}
}

// words splits a line. A secret is one piece, which equals nothing but the same secret: no part of it can show
// through as unchanged, and no guess in clear can be tried against it.
func (d *textDiffer) words(line marked) words {
	var w words
	from := 0
	for _, s := range line.secrets {
		w.split(line.text[from:s.start])
		w.add(Mask+line.text[s.start:s.end], Mask)
		from = s.end
	}
	body, end := d.cutEnd(line.text[from:])
	w.split(body)
	if end != "" {
		w.add("\n"+end, end)
	}
	return w
}

// wordDiff marks what differs between two lines. It gives nothing for lines that share no word.
func wordDiff(before, after words) (removed, added []api.DiffWord) {
	i, alike := 0, false
	keep := func(end int) {
		text := strings.Join(before.shown[i:end], "")
		alike = alike || skip(text, 0, func(c byte) bool { return !isAlnum(c) && c < utf8.RuneSelf }) < len(text)
		removed, added = appendWord(removed, text, false), appendWord(added, text, false)
	}
	for _, e := range edits(before.keys, after.keys) {
		keep(e.Start)
		i = e.End
		removed = appendWord(removed, strings.Join(before.shown[e.Start:i], ""), true)
		added = appendWord(added, strings.Join(after.shown[e.ReplStart:e.ReplEnd], ""), true)
	}
	if keep(len(before.keys)); !alike {
		return nil, nil
	}
	return removed, added
}

func appendWord(list []api.DiffWord, text string, changed bool) []api.DiffWord {
	if text == "" {
		return list
	}
	return append(list, api.DiffWord{Text: text, Changed: changed})
}
