package api

// Paging asks for one page of a list.
type Paging struct {
	Cursor string `query:"cursor" doc:"The next value of the page before"`
	Limit  int    `query:"limit" minimum:"0" maximum:"1000" doc:"50 unless given"`
}

// Size is the number of items to return.
func (p Paging) Size() int {
	if p.Limit <= 0 {
		return 50
	}
	return min(p.Limit, 1000)
}

// ErrBadCursor is the refusal of a cursor that no page gave.
var ErrBadCursor = Errorf(Invalid, "the cursor is not one that this list gave")

// Page is one page of a list.
type Page[T any] struct {
	Items []T    `json:"items"`
	Next  string `json:"next,omitempty" doc:"The cursor of the next page; absent on the last"`
}

// MapPage converts the items of a page.
func MapPage[A, B any](page Page[A], view func(A) B) Page[B] {
	items := make([]B, len(page.Items))
	for i, item := range page.Items {
		items[i] = view(item)
	}
	return Page[B]{Items: items, Next: page.Next}
}
