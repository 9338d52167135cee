package pages

import (
	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/web"
)

func (p *portal) home() {
	p.get("/", p.showHome)
	p.get("/jump", p.jump)
	p.get("/search", p.showSearch)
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
		if home.Setup, err = p.setup(v); err != nil {
			return err
		}
	}
	return v.show(web.HomePage(home))
}

// setup says how far a new installation has come. It is nil once there is a team and a job.
func (p *portal) setup(v *visit) (*web.Setup, error) {
	teams, err := p.svc.Teams(v.ctx, v.actor)
	if err != nil {
		return nil, err
	}
	jobs, err := p.svc.Definitions(v.ctx, v.actor, api.DefinitionFilter{Kind: "job", Paging: api.Paging{Limit: 1}})
	if err != nil || len(teams) > 0 && len(jobs.Items) > 0 {
		return nil, err
	}
	clusters, err := p.svc.CheckClusters(v.ctx, v.actor)
	return &web.Setup{Clusters: clusters, Teams: len(teams), Jobs: len(jobs.Items) > 0}, err
}

func (p *portal) search(v *visit) (s web.Search, err error) {
	if err := v.bind(&s.SearchQuery); err != nil {
		return s, err
	}
	s.Found, err = p.svc.Search(v.ctx, v.actor, s.SearchQuery)
	return s, err
}

func (p *portal) showSearch(v *visit) error {
	s, err := p.search(v)
	if err != nil {
		return err
	}
	return v.show(web.SearchPage(s))
}

// jump goes to the one thing that matches, or to the list of those that do.
func (p *portal) jump(v *visit) error {
	s, err := p.search(v)
	if err != nil {
		return err
	}
	if hits := s.Hits(v.frame.Me); len(hits) == 1 {
		return v.redirect(hits[0].URL)
	}
	return v.redirect(web.Link("/search", "q", s.Text))
}
