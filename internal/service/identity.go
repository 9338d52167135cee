package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/auth/citoken"
	"github.com/serai-project/serai/internal/auth/signin"
	"github.com/serai-project/serai/internal/store"
)

const (
	// LoginLifetime bounds how long someone keeps a group that the identity provider has taken away.
	LoginLifetime = 12 * time.Hour
	// useResolution is how exact a credential's last use is, which saves a write on most requests.
	useResolution = time.Minute
	// recheckEvery is how long an open request outlasts its credential.
	recheckEvery = 5 * time.Second
)

// SignIn records a person whom the identity provider has vouched for, and returns the secret of their new login.
func (s *Service) SignIn(ctx context.Context, id signin.Identity) (secret string, err error) {
	person := store.Person{
		ID: auth.PersonID(id.Subject), Name: personName(id),
		Email: id.Email, Username: id.Username, Groups: id.Groups,
	}
	secret = auth.NewSecret()
	return secret, s.store.Write(ctx, func(tx *store.Tx) error {
		tx.SavePerson(person)
		tx.ForgetOldLogins(person.ID)
		tx.AddCredential(&store.Credential{Type: store.Login, Person: person, ExpiresAt: time.Now().Add(LoginLifetime)}, auth.HashSecret(secret))
		tx.Audit(audit.Detail{"groups": person.Groups}, s.fleet.Actor(person).Event("sign-in", api.Ref{}))
		return nil
	})
}

// Every name that is not a person's has one of these endings, or is Serai's own or a stranger's.
const (
	tokenSuffix    = " (token)"
	pipelineSuffix = " (pipeline)"
	accountSuffix  = " (CI account)"
)

// personName keeps someone who may choose their username from passing for a machine.
func personName(id signin.Identity) string {
	name := cmp.Or(id.Username, id.Email, id.Name, id.Subject)
	marked := func(suffix string) bool { return strings.Contains(name, suffix) }
	if marked(tokenSuffix) || marked(pipelineSuffix) || marked(accountSuffix) || name == auth.System.Name || name == stranger.Name {
		return name + " (person)"
	}
	return name
}

// stranger is the actor of what someone tried before Serai knew who they were.
var stranger = auth.Actor{ID: "anonymous", Name: "anonymous"}

// SignInFailed audits a sign-in that did not complete, and returns its cause as a refusal.
func (s *Service) SignInFailed(ctx context.Context, cause error) error {
	return s.turnAway(ctx, stranger.Event("sign-in", api.Ref{}), api.Errorf(api.Unauthenticated, "%v", cause))
}

// Unsigned audits a mutation that came with no login or token, and returns its refusal.
func (s *Service) Unsigned(ctx context.Context, route string) error {
	return s.turnAway(ctx, stranger.Event("authenticate", api.Ref{Kind: "route", Name: route}), errUnsigned)
}

var errUnsigned = api.Errorf(api.Unauthenticated, "sign in, or send a token in the header Authorization: Bearer TOKEN")

// turnAway is deny for callers with no identity, who could otherwise fill the log.
func (s *Service) turnAway(ctx context.Context, event api.AuditEvent, refusal error) error {
	if !s.strangers.Allow() {
		return refusal
	}
	return s.deny(ctx, event, refusal)
}

// SignOut ends the login or token that the actor presented.
func (s *Service) SignOut(ctx context.Context, actor auth.Actor) error {
	if actor.Credential == 0 {
		return s.deny(ctx, actor.Event("sign-out", api.Ref{}), forbidden("a pipeline's identity token cannot be revoked: it expires, or ends with its CI binding"))
	}
	return s.store.Write(ctx, func(tx *store.Tx) error {
		tx.RevokeCredential(actor.Credential)
		tx.Audit(nil, actor.Event("sign-out", api.Ref{}))
		return nil
	})
}

// Authenticate returns the actor behind a login, a token or a pipeline's identity token. Call it once for each request,
// which it counts toward the actor's rate limit.
func (s *Service) Authenticate(ctx context.Context, secret string) (actor auth.Actor, err error) {
	switch {
	case secret == "":
		return actor, errUnsigned
	case citoken.Resembles(secret):
		actor, err = s.pipeline(ctx, secret)
	default:
		actor, err = s.holder(ctx, secret)
	}
	if api.CodeOf(err) == api.Unauthenticated {
		err = s.turnAway(ctx, actor.Event("authenticate", api.Ref{}), err)
	} else if err == nil {
		err = s.spend(ctx, actor, 1)
	}
	if err != nil {
		return auth.Actor{}, err
	}
	return actor, nil
}

// holder finds the actor behind one of Serai's own secrets. With a refusal, it returns whom to audit.
func (s *Service) holder(ctx context.Context, secret string) (auth.Actor, error) {
	credential, err := s.store.CredentialByHash(ctx, auth.HashSecret(secret))
	if errors.Is(err, store.ErrNotFound) {
		return stranger, api.Errorf(api.Unauthenticated, "Serai does not know this token")
	}
	if err != nil {
		return stranger, err
	}
	err = ended(credential)
	if err == nil && (credential.LastUsedAt == nil || time.Since(*credential.LastUsedAt) > useResolution) {
		err = s.store.TouchCredential(ctx, credential.ID)
	}
	return s.actorOf(credential), err
}

// ended says why a credential no longer works, if it does not.
func ended(c store.Credential) error {
	switch {
	case c.RevokedAt != nil:
		return api.Errorf(api.Unauthenticated, "this token was revoked at %s", c.RevokedAt.UTC().Format(time.RFC3339))
	case time.Now().After(c.ExpiresAt):
		return api.Errorf(api.Unauthenticated, "this token expired at %s", c.ExpiresAt.UTC().Format(time.RFC3339))
	}
	return nil
}

func (s *Service) actorOf(c store.Credential) auth.Actor {
	actor := s.fleet.Actor(c.Person)
	if c.Type == store.MachineToken {
		maker := actor
		actor = auth.Actor{ID: fmt.Sprintf("token:%d", c.ID), Name: c.Name + tokenSuffix, Machine: &auth.Machine{Scope: *c.Scope, Maker: &maker}}
	}
	actor.Credential, actor.Expires = c.ID, c.ExpiresAt
	return actor
}

// WhileValid returns a context that ends soon after the actor's login or token does, for a request that may be a stream
// or a long poll. Explain gives the reason.
func (s *Service) WhileValid(ctx context.Context, actor auth.Actor) (context.Context, context.CancelFunc) {
	ctx, end := context.WithCancelCause(ctx)
	watch := time.AfterFunc(recheckEvery, func() {
		for ctx.Err() == nil {
			if err := s.recheck(ctx, actor); api.CodeOf(err) == api.Unauthenticated {
				end(err)
			}
			select {
			case <-ctx.Done():
			case <-time.After(recheckEvery):
			}
		}
	})
	return ctx, func() {
		watch.Stop()
		end(nil)
	}
}

func (s *Service) recheck(ctx context.Context, actor auth.Actor) error {
	if actor.Machine != nil && actor.Machine.Binding != "" {
		return s.recheckPipeline(ctx, actor)
	}
	credential, err := s.store.Credential(ctx, actor.Credential)
	if err != nil {
		return err
	}
	return ended(credential)
}

// Me describes the actor and their rights.
func (s *Service) Me(ctx context.Context, actor auth.Actor) (api.Me, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Me{}, err
	}
	return api.Me{
		ID: actor.ID, Name: actor.Name, Groups: actor.Groups, Machine: actor.Machine != nil, Admin: actor.Admin, Auditor: actor.Auditor,
		Teams: who.policy.TeamsOf(actor), Clusters: s.fleet.ClusterNames(), Namespaces: who.policy.Access(actor), ExpiresAt: actor.Expires,
	}, nil
}
