package change

import (
	"slices"
	"strings"

	"github.com/serai-project/serai/api"
)

// Held reports whether the change waits for a person or for a time, and not merely for its turn.
func (c *Change) Held() bool {
	return c.State == api.InReview || c.State == api.Approved && strings.HasPrefix(c.Reason, "waits until ")
}

// HeldBack lists the steps that wait for their turn while the change watches those before them.
func (c *Change) HeldBack(steps []*Step) []*Step {
	return slices.DeleteFunc(slices.Clone(steps), func(s *Step) bool { return c.State != api.Watching || s.State != api.StepPending })
}
