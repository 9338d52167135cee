package service

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/audit"
	"github.com/serai-project/serai/internal/auth"
	"github.com/serai-project/serai/internal/notify/occasion"
	"github.com/serai-project/serai/internal/store"
)

// maxSubscriptions is for each team, and bounds what one event can set off.
const maxSubscriptions = 20

// subscribes reports whether the caller manages a team's subscriptions, or with no team, the administrators'.
func (who caller) subscribes(team string) bool {
	return who.Admin || who.policy.Team(team).RoleOf(who.Actor) == auth.Approver
}

func subscriptionEvent(who caller, action string, sub api.Subscription) api.AuditEvent {
	event := who.Event(action, api.Ref{Kind: "subscription"})
	if event.Team = sub.Team; sub.ID != 0 {
		event.Name = strconv.FormatInt(sub.ID, 10)
	}
	return event
}

func auditSubscription(tx *store.Tx, who caller, action string, sub api.Subscription) {
	tx.Audit(audit.Detail{"channel": sub.Channel, "destination": sub.Destination, "events": sub.Events}, subscriptionEvent(who, action, sub))
}

// Subscriptions lists those that the actor manages, and for an auditor all.
func (s *Service) Subscriptions(ctx context.Context, actor auth.Actor) (api.Subscriptions, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return api.Subscriptions{}, err
	}
	list := api.Subscriptions{Teams: []string{}, Channels: s.fleet.Sender.Channels(), Events: occasion.All()}
	for _, team := range who.policy.Teams() {
		if who.subscribes(team.Name) {
			list.Teams = append(list.Teams, team.Name)
		}
	}
	list.Items, err = s.store.Subscriptions(ctx, actor.Admin || actor.Auditor, list.Teams)
	for i, sub := range list.Items {
		list.Items[i].CanManage = who.subscribes(sub.Team)
	}
	return list, err
}

// Subscribe lets a team's approvers, and administrators, send the team's events somewhere.
func (s *Service) Subscribe(ctx context.Context, actor auth.Actor, req api.SubscriptionRequest) (api.NewSubscription, error) {
	const action = "subscription.create"
	who, err := s.caller(ctx, actor)
	switch {
	case err != nil:
	case req.Team == "" && !actor.Admin:
		err = s.deny(ctx, subscriptionEvent(who, action, api.Subscription{}), forbidden("name a team: only administrators may subscribe to what no team owns"))
	case !who.subscribes(req.Team):
		err = s.deny(ctx, subscriptionEvent(who, action, api.Subscription{}), forbidden("only its approvers and administrators may subscribe team %.100q", req.Team))
	case req.Team != "" && who.policy.Team(req.Team) == nil:
		err = api.Errorf(api.Invalid, "there is no team %.100q", req.Team)
	}
	if err != nil {
		return api.NewSubscription{}, err
	}
	sub := api.Subscription{Team: req.Team, Channel: req.Channel, CreatedBy: actor.Name, CanManage: true}
	if sub.Events, err = chosenEvents(req.Events, req.Events == nil); err != nil {
		return api.NewSubscription{}, err
	}
	var target store.Target
	if target, sub.Destination, err = s.fleet.Sender.Target(req.Channel, req.Destination); err != nil {
		return api.NewSubscription{}, err
	}
	err = s.store.Write(ctx, func(tx *store.Tx) error {
		had, err := tx.AddSubscription(ctx, &sub, target)
		if had >= maxSubscriptions {
			return api.Errorf(api.Conflict, "a team may have %d subscriptions: delete one first", maxSubscriptions)
		}
		auditSubscription(tx, who, action, sub)
		return err
	})
	return api.NewSubscription{Subscription: sub, Secret: target.Secret}, err
}

// chosenEvents checks the names, and puts them in the usual order.
func chosenEvents(names []string, all bool) ([]string, error) {
	var known []string
	for _, o := range occasion.All() {
		known = append(known, o.Name)
	}
	if i := slices.IndexFunc(names, func(name string) bool { return !slices.Contains(known, name) }); i >= 0 {
		return nil, api.Errorf(api.Invalid, "there is no event %.50q: choose from %s", names[i], strings.Join(known, ", "))
	}
	if len(names) == 0 && !all {
		return nil, api.Errorf(api.Invalid, "choose at least one event")
	}
	return slices.DeleteFunc(known, func(name string) bool { return !all && !slices.Contains(names, name) }), nil
}

const readSubscription = "subscription.read"

// subscription reads one that the actor may act on. Another team's looks like one that does not exist.
func (s *Service) subscription(ctx context.Context, actor auth.Actor, id int64, action string, missing error) (caller, api.Subscription, error) {
	who, err := s.caller(ctx, actor)
	if err != nil {
		return who, api.Subscription{}, err
	}
	sub, err := s.store.Subscription(ctx, id)
	switch sub.CanManage = who.subscribes(sub.Team); {
	case errors.Is(err, store.ErrNotFound):
		err = missing
	case err != nil, sub.CanManage:
	case !actor.Auditor:
		return who, api.Subscription{}, s.deny(ctx, subscriptionEvent(who, action, api.Subscription{}), missing)
	case action != readSubscription:
		err = s.deny(ctx, subscriptionEvent(who, action, sub), forbidden("only its team's approvers and administrators may manage a subscription"))
	}
	return who, sub, err
}

func noSubscription(id int64) error {
	return api.Errorf(api.NotFound, "there is no subscription %d that you may see", id)
}

// Subscription returns one subscription.
func (s *Service) Subscription(ctx context.Context, actor auth.Actor, id int64) (api.Subscription, error) {
	_, sub, err := s.subscription(ctx, actor, id, readSubscription, noSubscription(id))
	return sub, err
}

// manageSubscription is the one door through which a subscription is altered or used.
func (s *Service) manageSubscription(ctx context.Context, actor auth.Actor, id int64, action string, missing error,
	edit func(*store.Tx, *api.Subscription) error,
) (api.Subscription, error) {
	who, sub, err := s.subscription(ctx, actor, id, action, missing)
	if err != nil {
		return sub, err
	}
	err = s.store.Write(ctx, func(tx *store.Tx) error {
		err := edit(tx, &sub)
		auditSubscription(tx, who, action, sub)
		return err
	})
	if errors.Is(err, store.ErrNotFound) { // deleted meanwhile
		err = missing
	}
	return sub, err
}

// EditSubscription replaces a subscription's events.
func (s *Service) EditSubscription(ctx context.Context, actor auth.Actor, id int64, edit api.SubscriptionEdit) (api.Subscription, error) {
	return s.manageSubscription(ctx, actor, id, "subscription.edit", noSubscription(id), func(tx *store.Tx, sub *api.Subscription) (err error) {
		sub.Events, err = chosenEvents(edit.Events, false)
		tx.SetSubscribedEvents(id, sub.Events)
		return err
	})
}

// Unsubscribe deletes a subscription, with the messages that it had yet to get.
func (s *Service) Unsubscribe(ctx context.Context, actor auth.Actor, id int64) (api.Subscription, error) {
	return s.manageSubscription(ctx, actor, id, "subscription.delete", noSubscription(id), func(tx *store.Tx, _ *api.Subscription) error {
		tx.DeleteSubscription(id)
		return nil
	})
}
