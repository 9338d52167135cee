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
