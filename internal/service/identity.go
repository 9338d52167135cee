package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/auth/signin"
	"github.com/serai-project/serai/internal/store"
)

const (
	// LoginLifetime bounds how long someone keeps a group that the identity provider has taken away.
	LoginLifetime = 12 * time.Hour
	// useResolution is how exact a credential's last use is, which saves a write on most requests.
	useResolution = time.Minute
)

// SignIn records a person whom the identity provider has vouched for, and returns the secret of their new login.
func (s *Service) SignIn(ctx context.Context, id signin.Identity) (secret string, err error) {
	person := store.Person{
		ID: auth.PersonID(id.Subject), Name: cmp.Or(id.Username, id.Email, id.Name, id.Subject),
		Email: id.Email, Username: id.Username, Groups: id.Groups,
	}
	secret = auth.NewSecret()
	return secret, s.store.Write(ctx, func(tx *store.Tx) error {
		tx.SavePerson(person)
		tx.AddCredential(&store.Credential{Type: store.Login, Person: person, ExpiresAt: time.Now().Add(LoginLifetime)}, auth.HashSecret(secret))
		tx.Audit(audit.Detail{"groups": person.Groups}, s.fleet.Actor(person).Event("sign-in", api.Ref{}))
		return nil
	})
}

// stranger is the actor of what someone tried before Serai knew who they were.
var stranger = auth.Actor{ID: "anonymous", Name: "anonymous"}

// SignInFailed audits a sign-in that did not complete, and returns its cause as a refusal.
func (s *Service) SignInFailed(ctx context.Context, cause error) error {
	return s.turnAway(ctx, stranger.Event("sign-in", api.Ref{}), api.Errorf(api.Unauthenticated, "%v", cause))
}

// turnAway is deny for callers with no identity, who could otherwise fill the log.
func (s *Service) turnAway(ctx context.Context, event api.AuditEvent, refusal error) error {
	if !s.strangers.Allow() {
		return refusal
	}
	return s.deny(ctx, event, refusal)
}

// SignOut ends the login or token that the actor presented.
func (s *Service) SignOut(ctx context.Context, actor auth.Actor) error {
	return s.store.Write(ctx, func(tx *store.Tx) error {
		tx.RevokeCredential(actor.Credential)
		tx.Audit(nil, actor.Event("sign-out", api.Ref{}))
		return nil
	})
}

// Authenticate returns the actor behind the secret of a login or token.
func (s *Service) Authenticate(ctx context.Context, secret string) (auth.Actor, error) {
	if secret == "" {
		return auth.Actor{}, api.Errorf(api.Unauthenticated, "sign in, or send a token in the header Authorization: Bearer TOKEN")
	}
	credential, err := s.store.CredentialByHash(ctx, auth.HashSecret(secret))
	if errors.Is(err, store.ErrNotFound) {
		return auth.Actor{}, s.turnAway(ctx, stranger.Event("authenticate", api.Ref{}), api.Errorf(api.Unauthenticated, "Serai does not know this token"))
	}
	if err != nil {
		return auth.Actor{}, err
	}
	actor := s.actorOf(credential)
	refuse := func(why string, at time.Time) (auth.Actor, error) {
		return auth.Actor{}, s.turnAway(ctx, actor.Event("authenticate", api.Ref{}),
			api.Errorf(api.Unauthenticated, "this token %s at %s", why, at.UTC().Format(time.RFC3339)))
	}
	switch {
	case credential.RevokedAt != nil:
		return refuse("was revoked", *credential.RevokedAt)
	case time.Now().After(credential.ExpiresAt):
		return refuse("expired", credential.ExpiresAt)
	case credential.LastUsedAt == nil || time.Since(*credential.LastUsedAt) > useResolution:
		err = s.store.TouchCredential(ctx, credential.ID)
	}
	return actor, err
}

func (s *Service) actorOf(c store.Credential) auth.Actor {
	actor := s.fleet.Actor(c.Person)
	if c.Type == store.MachineToken {
		maker := actor
		actor = auth.Actor{ID: fmt.Sprintf("token:%d", c.ID), Name: c.Name + " (token)", Machine: &auth.Machine{Scope: *c.Scope, Maker: &maker}}
	}
	actor.Credential = c.ID
	return actor
}

// Me describes the actor and their rights.
func (s *Service) Me(ctx context.Context, actor auth.Actor) (api.Me, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Me{}, err
	}
	return api.Me{
		ID: actor.ID, Name: actor.Name, Groups: actor.Groups, Machine: actor.Machine != nil, Admin: actor.Admin, Auditor: actor.Auditor,
		Teams: who.policy.TeamsOf(actor), Clusters: s.fleet.ClusterNames(), Namespaces: who.policy.Access(actor),
	}, nil
}
