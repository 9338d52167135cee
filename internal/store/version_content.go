package store

import (
	"context"
	"reflect"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/change"
)

// storedVersion is the stored form of a version's content. An imported job's two bodies are one, which is kept once.
type storedVersion struct {
	change.Version
	ReturnedAsSent bool `json:"returned_as_sent,omitempty"`
}

func storedVersionOf(v change.Version) storedVersion {
	if v.Sent == nil || !reflect.DeepEqual(v.Sent, v.Returned) {
		return storedVersion{Version: v}
	}
	v.Returned = nil
	return storedVersion{Version: v, ReturnedAsSent: true}
}

// openVersion leaves into nil for content that was erased, or not asked for.
func (r Reader) openVersion(ctx context.Context, ref api.Ref, sealed []byte, into **change.Version) error {
	var stored *storedVersion
	if err := r.keys.open(ctx, versionLabel(ref), sealed, &stored); stored == nil || err != nil {
		return err
	}
	if *into = &stored.Version; stored.ReturnedAsSent {
		stored.Returned = stored.Sent
	}
	return nil
}
