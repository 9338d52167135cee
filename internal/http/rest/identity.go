package rest

import (
	"context"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
)

func (r routes) identity() {
	handle(r, endpoint("GET /me", "me", "Describe the caller and their rights"),
		func(ctx context.Context, a auth.Actor, _ *struct{}) (api.Me, error) { return r.svc.Me(ctx, a) })
}
