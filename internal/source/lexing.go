package source

import (
	"context"

	"golang.org/x/sync/semaphore"

	"github.com/serai-project/serai/api"
)

// smallText is the size under which a text never waits, so that usual jobs do not queue behind large ones.
const smallText = 64 << 10

// lexing counts the bytes of large texts that are being parsed, over all requests. HCL's tokens can take hundreds of
// times the memory of their text.
var lexing = semaphore.NewWeighted(api.MaxFileBytes)

// awaitRoom waits until a text can be parsed, and returns the function to call once it has been.
func awaitRoom(text string) (done func()) {
	if len(text) < smallText {
		return func() {}
	}
	size := int64(min(len(text), api.MaxFileBytes))
	_ = lexing.Acquire(context.Background(), size) // only its context can fail it
	return func() { lexing.Release(size) }
}
