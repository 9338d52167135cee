package pages

import (
	"strconv"
	"strings"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/web"
)

func (p *portal) home() {
	p.get("/", p.showHome)
	p.get("/jump", p.jump)
}

func (p *portal) showHome(v *visit) error {
	inbox, err := p.svc.Inbox(v.ctx, v.actor)
	if err != nil {
		return err
	}
	home := web.Home{Inbox: inbox}
	if home.Drift, err = p.svc.Drifts(v.ctx, v.actor, api.DriftFilter{Brief: true, Paging: api.Paging{Limit: 5}}); err != nil {
		return err
	}
	if v.actor.Admin {
		teams, err := p.svc.Definitions(v.ctx, v.actor, api.DefinitionFilter{Kind: "team", Paging: api.Paging{Limit: 1}})
		if err != nil {
			return err
		}
		home.NoTeams = len(teams.Items) == 0
	}
	return v.show(web.HomePage(home))
}

// jump goes to a change by its number, to the one definition that matches, or to the list of those that do.
func (p *portal) jump(v *visit) error {
	var filter api.DefinitionFilter
	if err := v.bind(&filter); err != nil {
		return err
	}
	filter.Search, filter.Limit = strings.TrimSpace(filter.Search), 2
	if id, err := strconv.ParseInt(strings.TrimPrefix(filter.Search, "#"), 10, 64); err == nil {
		return v.redirect(web.ChangeURL(id))
	}
	found, err := p.svc.Definitions(v.ctx, v.actor, filter)
	if err != nil {
		return err
	}
	if len(found.Items) == 1 {
		return v.redirect(web.DefinitionURL(found.Items[0].ID))
	}
	return v.redirect(web.Link("/definitions", "q", filter.Search))
}
