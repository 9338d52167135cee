package service

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/notify"
	"github.com/serai-project/serai/internal/notify/occasion"
	"github.com/serai-project/serai/internal/resource"
	"github.com/serai-project/serai/internal/store"
)

// Deliveries lists a subscription's deliveries, newest first.
func (s *Service) Deliveries(ctx context.Context, actor auth.Actor, id int64, paging api.Paging) (api.Page[api.Delivery], error) {
	if _, err := s.Subscription(ctx, actor, id); err != nil {
		return api.Page[api.Delivery]{}, err
	}
	return s.store.Deliveries(ctx, id, paging)
}

// TestSubscription queues a message that says only that it is a test.
func (s *Service) TestSubscription(ctx context.Context, actor auth.Actor, id int64) (d api.Delivery, err error) {
	_, err = s.manageSubscription(ctx, actor, id, "subscription.test", noSubscription(id), func(tx *store.Tx, sub *api.Subscription) (err error) {
		d, err = tx.AddDelivery(ctx, id, api.Message{Type: "test", Timestamp: time.Now().UTC(), Data: api.MessageData{
			Headline: "Test message", Summary: fmt.Sprintf("Subscription %d works.", id), Actor: actor.Name, Team: sub.Team,
			URL: fmt.Sprintf("%s/notifications/%d", s.fleet.Settings.PublicURL, id),
		}})
		return err
	})
	return d, err
}

// Resend queues a delivery again, whatever became of it.
func (s *Service) Resend(ctx context.Context, actor auth.Actor, id int64) (api.Delivery, error) {
	missing := api.Errorf(api.NotFound, "there is no delivery %d that you may see", id)
	d, err := s.store.Delivery(ctx, id)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return api.Delivery{}, err
	}
	var queued api.Delivery
	_, err = s.manageSubscription(ctx, actor, d.SubscriptionID, "subscription.resend", missing, func(tx *store.Tx, _ *api.Subscription) (err error) {
		queued, err = tx.Requeue(ctx, id)
		return err
	})
	return queued, err
}

// Compose implements notify.Compose. With no team, the readers are the administrators.
func (s *Service) Compose(ctx context.Context, team string, m *api.Message) error {
	data := m.Data
	data.Team, data.URL = team, s.eventURL(data.ChangeID, api.Ref{Cluster: data.Cluster, Kind: data.Kind, Namespace: data.Namespace, Name: data.Name})
	if occasion.ForProvisioners(m.Type) {
		data.URL = s.capacityURL(data.Cluster)
	}
	if data.ChangeID != 0 {
		plan, err := s.planForTeam(ctx, team, data.ChangeID)
		if err != nil {
			return err
		}
		data.Summary, data.Cluster, data.Namespaces = plan.Summary, plan.Cluster, plan.Namespaces()
	}
	data.Summary = resource.MaskText(data.Summary)
	m.Data = data
	return nil
}

func (s *Service) planForTeam(ctx context.Context, name string, id int64) (api.Plan, error) {
	who, err := s.caller(ctx, auth.Actor{})
	if err != nil {
		return api.Plan{}, err
	}
	who.sight = auth.Sight{All: name == "", Audiences: []auth.Audience{auth.TeamAudience(name), auth.Members}}
	if team := who.policy.Team(name); team != nil {
		for _, h := range team.Namespaces {
			who.sight.Audiences = append(who.sight.Audiences, auth.NamespaceAudience(h.Cluster, h.Name))
		}
	}
	c, err := s.store.Change(ctx, id)
	if err != nil {
		return api.Plan{}, err
	}
	if !who.sight.Sees(c.Audiences()...) {
		return api.Plan{}, notify.FinalError{Err: fmt.Errorf("team %s may no longer see change %d", name, id)}
	}
	d, err := s.dossier(ctx, s.store.Reader, who, c)
	if err != nil {
		return api.Plan{}, err
	}
	view, err := s.loadView(ctx, who, d, api.ChangeView{Brief: true})
	return view.Plan, err
}

func (s *Service) capacityURL(cluster string) string {
	return s.fleet.Settings.PublicURL + "/capacity?cluster=" + url.QueryEscape(cluster)
}

// eventURL is the page of a change, or else of an object's drift.
func (s *Service) eventURL(changeID int64, ref api.Ref) string {
	if changeID != 0 {
		return s.changeURL(changeID)
	}
	return s.fleet.Settings.PublicURL + "/drift?" + api.Query(ref).Encode()
}
