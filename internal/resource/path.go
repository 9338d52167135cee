package resource

// Path leads to a value in a body.
type Path []Segment

// Segment is one step of a path: a key of an object, or, with Item set, an item of a list by its name or position.
type Segment struct {
	Key  string `json:"k"`
	Item bool   `json:"i,omitempty"`
}

// Pattern matches paths and all below them. It is written as a path is, with * for any key or item:
// TaskGroups[*].Tasks[*].Env.*
type Pattern string

// Change is one field that differs, in clear. Old or New is nil where the field is absent.
type Change struct {
	Path Path `json:"path"`
	Old  any  `json:"old,omitempty"`
	New  any  `json:"new,omitempty"`
}
