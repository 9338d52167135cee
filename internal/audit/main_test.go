package audit

import (
	"errors"
	"flag"
	"log"
	"testing"
)

// TestMain seeds the property tests. A -rapid.seed on the command line still wins.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "400"), flag.Set("rapid.nofailfile", "true")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
