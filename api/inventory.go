package api

import "encoding/json"

// TopicScope says who may see a topic's rows.
type TopicScope string

// The scopes of a topic.
const (
	// PerNamespace rows are for those who may view the row's namespace.
	PerNamespace TopicScope = "namespace"
	ForMembers   TopicScope = "cluster"
	ForAdmins    TopicScope = "administrators"
)

// Topic is one question that the inventory answers.
type Topic struct {
	Name  string     `json:"name"`
	Title string     `json:"title"`
	Help  string     `json:"help"`
	Scope TopicScope `json:"scope" enum:"namespace,cluster,administrators"`
}

// Inventory is what a cluster holds of one topic, read from Nomad just now.
type Inventory struct {
	Cluster string         `json:"cluster"`
	Topic   Topic          `json:"topic"`
	Columns []string       `json:"columns"`
	Rows    []InventoryRow `json:"rows"`
}

// InventoryRow is one object.
type InventoryRow struct {
	Namespace string          `json:"namespace,omitempty"`
	Cells     []string        `json:"cells" doc:"One for each column; the first names the object"`
	Details   json.RawMessage `json:"details" doc:"The object under Nomad's own field names, without secrets"`
}

// InventoryQuery asks for one topic.
type InventoryQuery struct {
	Topic     string `path:"topic"`
	Cluster   string `query:"cluster"`
	Namespace string `query:"namespace" doc:"All that the caller may see unless given"`
}

// JobRef names a job in Nomad, which Serai need not manage.
type JobRef struct {
	Cluster   string `query:"cluster"`
	Namespace string `query:"namespace" doc:"default unless given"`
	Name      string `query:"name" required:"true"`
}

// Parsed is a spec as the JSON that Nomad would be sent.
type Parsed struct {
	Ref
	File string         `json:"file"`
	Body map[string]any `json:"body"`
}
