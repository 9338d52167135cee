package pages

import (
	"encoding/json"
	"sync"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/web"
)

func (p *portal) records() {
	p.get("/audit", p.showAudit)

	reference := sync.OnceValues(func() (r web.Reference, err error) {
		data, err := p.OpenAPI.MarshalJSON()
		if err == nil {
			err = json.Unmarshal(data, &r)
		}
		return r, err
	})
	p.get("/reference", func(v *visit) error {
		r, err := reference()
		if err != nil {
			return err
		}
		return v.show(web.ReferencePage(r, p.PublicURL))
	})
}

func (p *portal) showAudit(v *visit) error {
	var filter api.AuditFilter
	if err := v.bind(&filter); err != nil {
		return err
	}
	page, err := p.svc.Audit.List(v.ctx, v.actor, filter)
	if err != nil {
		return err
	}
	return v.show(web.AuditPage(page))
}
