package api

import (
	"encoding/json"
	"time"
)

// AuditEvent is one action or denial. Each event's hash covers the one before it.
type AuditEvent struct {
	Seq       int64           `json:"seq"`
	At        time.Time       `json:"at"`
	ActorID   string          `json:"actor_id"`
	Actor     string          `json:"actor"`
	Action    string          `json:"action" doc:"Such as change.approve"`
	Outcome   string          `json:"outcome" enum:"ok,denied,failed"`
	Team      string          `json:"team,omitempty"`
	Cluster   string          `json:"cluster,omitempty"`
	Kind      string          `json:"kind,omitempty"`
	Namespace string          `json:"namespace,omitempty"`
	Name      string          `json:"name,omitempty"`
	ChangeID  int64           `json:"change_id,string,omitempty"`
	Detail    json.RawMessage `json:"detail,omitempty"`
	Prev      string          `json:"prev"`
	Hash      string          `json:"hash"`
}

// The outcomes of an audited action.
const (
	OutcomeOK     = "ok"
	OutcomeDenied = "denied"
	OutcomeFailed = "failed"
)

// AuditFilter narrows the audit log, which is listed from newest to oldest.
type AuditFilter struct {
	Paging
	Actor     string    `query:"actor"`
	Action    string    `query:"action"`
	Outcome   string    `query:"outcome"`
	Team      string    `query:"team"`
	Cluster   string    `query:"cluster"`
	Kind      string    `query:"kind"`
	Namespace string    `query:"namespace"`
	Name      string    `query:"name"`
	ChangeID  int64     `query:"change"`
	Since     time.Time `query:"since"`
	Until     time.Time `query:"until"`
}
