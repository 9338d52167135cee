package change

import (
	"strings"

	"github.com/serai-project/serai/api"
)

// Held reports whether the change waits for a person or for a time, and not merely for its turn.
func (c *Change) Held() bool {
	return c.State == api.InReview || c.State == api.Approved && strings.HasPrefix(c.Reason, "waits until ")
}
