package main

import (
	"strings"
	"testing"
)

func TestAShortRunKeepsThePromises(t *testing.T) {
	t.Parallel()
	// The first faults are one of each sort. A change of leader needs servers that take twenty seconds to join.
	if err := run(t.Context(), options{changes: 100, faults: 12, servers: 1, seed: 1}); err != nil {
		t.Fatal(err)
	}
}

func TestTheCheckerNoticesAMissingSafeguard(t *testing.T) {
	t.Parallel()
	if err := run(t.Context(), options{changes: 40, servers: 1, seed: 1, without: "review"}); err == nil || !strings.Contains(err.Error(), "reached Nomad unapproved") {
		t.Fatalf("got %v", err)
	}
}
