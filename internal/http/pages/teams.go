package pages

import (
	"slices"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/web"
)

func (p *portal) teams() {
	p.get("/teams", p.listTeams)
	p.get("/teams/{name}", p.showTeam)
	p.get("/teams/{name}/namespaces", p.newNamespace)
	p.post("/teams/{name}/namespaces", p.requestNamespace)
}

func (p *portal) listTeams(v *visit) error {
	teams, err := p.svc.Teams(v.ctx, v.actor)
	if err != nil {
		return err
	}
	return v.show(web.TeamsPage(teams))
}

func (p *portal) showTeam(v *visit) error {
	team, err := p.svc.Team(v.ctx, v.actor, chi.URLParam(v.r, "name"))
	if err != nil {
		return err
	}
	var usage []api.Usage
	if slices.ContainsFunc(team.Namespaces, func(n api.TeamNamespace) bool { return !slices.Contains(v.frame.Unreachable, n.Cluster) }) {
		if usage, err = p.svc.TeamUsage(v.ctx, v.actor, team.Name); err != nil {
			return err
		}
	}
	tokens, err := p.svc.Identity.Tokens(v.ctx, v.actor, api.TokenFilter{Team: team.Name})
	if err != nil {
		return err
	}
	return v.show(web.TeamPage(team, usage, tokens))
}

func (p *portal) newNamespace(v *visit) error {
	team, err := p.svc.Team(v.ctx, v.actor, chi.URLParam(v.r, "name"))
	if err != nil {
		return err
	}
	return v.show(web.NamespaceRequestPage(team.Name, api.NamespaceRequest{}, nil))
}

func (p *portal) requestNamespace(v *visit) error {
	var req api.NamespaceRequest
	team, err := chi.URLParam(v.r, "name"), v.bind(&req)
	if req.Reason = withLF(req.Reason); err == nil {
		var c api.Change
		if c, err = p.svc.RequestNamespace(v.ctx, v.actor, team, req); err == nil {
			return v.redirect(web.ChangeURL(c.ID))
		}
	}
	return v.refuse(err, func(failure *api.Error) templ.Component { return web.NamespaceRequestPage(team, req, failure) })
}
