package e2e

// walkRoute says who gets through a route, when it is aimed at team demo's objects.
type walkRoute struct {
	// route is as chi has it. The method * stands for all, and is tried as GET.
	route   string
	allowed walkRoles
	// ask is "?query", "/another/path?query", a form or JSON, or an address and a body with a space between.
	// walker.value has the $names and {parameters}.
	ask string
	// status, unless 0, is what those allowed get in place of success.
	status int
}

// walkRoutes has a line or more for each route. TestEveryRoute fails on one that is missing.
var walkRoutes = []walkRoute{
	{route: "GET /livez", allowed: toAnyone},
	{route: "GET /readyz", allowed: toAnyone},
	{route: "GET /api/v1/openapi.json", allowed: toAnyone},
	{route: "GET /api/v1/openapi.yaml", allowed: toAnyone},
	{route: "GET /api/v1/openapi-3.0.json", allowed: toAnyone},
	{route: "GET /api/v1/openapi-3.0.yaml", allowed: toAnyone},

	// TestGatewayHidesOtherTeams tries each of the gateway's own routes.
	{route: "* /v1/*", allowed: toSignedIn, ask: "/v1/jobs?namespace=*"},
	{route: "* /v1/*", allowed: toSignedIn, ask: "/v1/allocations?namespace=*"},
	{route: "* /v1/*", allowed: toSignedIn, ask: "/v1/namespaces"},
	{route: "* /v1/*", allowed: toReaders, ask: "/v1/job/$job?namespace=$namespace"},
	{route: "* /v1/*", ask: "/v1/acl/tokens"},
	{route: "PUT /v1/*", allowed: toSubmitters, ask: `/v1/job/$job/scale?namespace=$namespace {"Count": 2}`, status: 409},
	{route: "DELETE /v1/*", allowed: toSubmitters, ask: "/v1/job/$job?namespace=$namespace", status: 409},

	{route: "POST /api/v1/logins", allowed: toAnyone, ask: `{}`},
	{route: "POST /api/v1/logins/claim", allowed: toAnyone, ask: `{"secret": "$loginSecret"}`},
	{route: "POST /api/v1/logout", allowed: toSignedIn},
	{route: "GET /api/v1/me", allowed: toSignedIn},
	{route: "GET /api/v1/tokens", allowed: toSignedIn, ask: "?all=true&team=demo"},
	{route: "POST /api/v1/tokens", allowed: toSubmitters &^ asMachine, ask: `{"name": "new", "team": "demo"}`},
	{route: "POST /api/v1/tokens/{id}/revoke", allowed: toSubmitters &^ asMachine},
	{route: "GET /api/v1/people", allowed: toStaff},
	{route: "POST /api/v1/people/revoke", allowed: asAdmin, ask: `{"person": "planted-author"}`},

	{route: "POST /api/v1/plans", allowed: toSubmitters, ask: walkSubmission},
	{route: "POST /api/v1/parse", allowed: toSubmitters | asOutsider, ask: walkSubmission},
	{route: "POST /api/v1/changes", allowed: toSubmitters, ask: walkSubmission},
	{route: "GET /api/v1/changes", allowed: toSignedIn},
	{route: "GET /api/v1/changes", allowed: toSignedIn, ask: "?namespace=$namespace"},
	{route: "GET /api/v1/inbox", allowed: toSignedIn},
	{route: "GET /api/v1/changes/{id}", allowed: toReaders},
	{route: "GET /api/v1/changes/{id}/since", allowed: toReaders},
	{route: "GET /api/v1/changes/{id}/draft", allowed: toSubmitters},
	{route: "GET /api/v1/changes/{id}/steps/{position}", allowed: toReaders},
	{route: "POST /api/v1/changes/{id}/steps/{position}/reveal", allowed: toSubmitters, ask: `{"path": "$field"}`},
	{route: "POST /api/v1/changes/{id}/revisions", allowed: toSubmitters, ask: walkSubmission},
	{route: "POST /api/v1/changes/{id}/approve", allowed: asApprover, ask: `{"digest": "$digest"}`},
	{route: "POST /api/v1/changes/{id}/reject", allowed: asApprover, ask: `{"digest": "$digest"}`},
	{route: "POST /api/v1/changes/{id}/confirm", ask: `{"digest": "$digest"}`}, // only a stale change takes it
	{route: "POST /api/v1/changes/{id}/cancel", allowed: toSubmitters},
	{route: "POST /api/v1/changes/{id}/comments", allowed: toReaders, ask: `{"text": "Why?"}`},
	{route: "POST /api/v1/changes/{id}/secrets", allowed: asSubmitter, status: 409},

	{route: "GET /api/v1/kinds", allowed: toSignedIn},
	{route: "GET /api/v1/definitions", allowed: toSignedIn},
	{route: "GET /api/v1/definitions", allowed: toSignedIn, ask: "?q=plant"},
	{route: "GET /api/v1/definitions/{id}", allowed: toReaders},
	{route: "GET /api/v1/definitions/{id}/draft", allowed: toSubmitters},
	{route: "GET /api/v1/definitions/{id}/versions", allowed: toReaders},
	{route: "GET /api/v1/definitions/{id}/versions/{number}", allowed: toReaders},
	{route: "GET /api/v1/jobs/status", allowed: toReaders, ask: "?" + walkJob},
	{route: "GET /api/v1/jobs/logs", allowed: toSubmitters, ask: "?" + walkJob},
	{route: "GET /api/v1/inventory", allowed: toSignedIn},
	{route: "GET /api/v1/inventory/{topic}", allowed: toSignedIn, ask: "/api/v1/inventory/jobs"},
	{route: "GET /api/v1/inventory/{topic}", allowed: toSignedIn, ask: "/api/v1/inventory/allocations"},
	{route: "GET /api/v1/inventory/{topic}", allowed: toSignedIn, ask: "/api/v1/inventory/namespaces"},
	{route: "GET /api/v1/inventory/{topic}", allowed: toReaders, ask: "/api/v1/inventory/jobs?namespace=$namespace"},
	{route: "GET /api/v1/inventory/{topic}", allowed: toStaff, ask: "/api/v1/inventory/acl-tokens"},

	{route: "GET /api/v1/capacity/advice", allowed: toStaff},
	{route: "GET /api/v1/drift", allowed: toSignedIn},
	{route: "GET /api/v1/drift/{id}", allowed: toReaders},
	{route: "POST /api/v1/drift/{id}/restore", allowed: toSubmitters, ask: `{}`},
	{route: "POST /api/v1/drift/{id}/adopt", allowed: toSubmitters, ask: `{}`},
	{route: "POST /api/v1/drift/{id}/snooze", allowed: toSubmitters, ask: `{}`},
	{route: "GET /api/v1/unmanaged", allowed: toSignedIn},
	{route: "POST /api/v1/imports", allowed: toSubmitters, ask: `{"namespace": "$namespace", "name": "$job"}`},
	{route: "POST /api/v1/exports", allowed: toReaders, ask: `{"namespace": "$namespace"}`},
	{route: "POST /api/v1/exports", allowed: toSignedIn, ask: `{"secrets": true}`},

	{route: "GET /api/v1/audit", allowed: toSignedIn, ask: "?limit=1000"},
	{route: "GET /api/v1/audit", allowed: toSignedIn, ask: "?team=demo"},
	{route: "GET /api/v1/events", allowed: toSignedIn, ask: "?after=0"},
	{route: "GET /api/v1/audit/export", allowed: toSignedIn, ask: "?team=demo"},
	{route: "GET /api/v1/audit/export", allowed: toSignedIn, ask: "?team=demo&format=csv"},
	{route: "GET /api/v1/audit/key", allowed: toSignedIn},
	{route: "GET /api/v1/audit/checkpoints", allowed: toStaff},
	{route: "POST /api/v1/audit/checkpoints", allowed: toStaff},
	{route: "GET /api/v1/changes/{id}/evidence", allowed: toReaders},
	{route: "POST /api/v1/changes/{id}/erase", allowed: asAdmin, ask: `{"preview": true}`},
	{route: "POST /api/v1/changes/{id}/comments/{number}/erase", allowed: asAdmin, ask: `{"preview": true}`},
	{route: "POST /api/v1/definitions/{id}/versions/{number}/erase", allowed: asAdmin, ask: `{"preview": true}`, status: 409}, // it is the current one
	{route: "GET /api/v1/keys", allowed: toStaff},
	{route: "POST /api/v1/keys/rotate", allowed: asAdmin},
	{route: "POST /api/v1/rules/test", allowed: asAdmin, ask: `{"files": [{"path": "rule.hcl", "content": "$rule"}]}`},

	{route: "GET /api/v1/subscriptions", allowed: toSignedIn},
	{route: "POST /api/v1/subscriptions", allowed: asApprover | asAdmin, ask: `{"team": "demo", "channel": "webhook", "destination": "$receiver"}`},
	{route: "POST /api/v1/subscriptions/{id}/edit", allowed: asApprover | asAdmin, ask: `{"events": ["$occasion"]}`},
	{route: "POST /api/v1/subscriptions/{id}/test", allowed: asApprover | asAdmin},
	{route: "POST /api/v1/subscriptions/{id}/delete", allowed: asApprover | asAdmin},
	{route: "GET /api/v1/subscriptions/{id}/deliveries", allowed: asApprover | toStaff},
	{route: "POST /api/v1/deliveries/{id}/resend", allowed: asApprover | asAdmin},
	{route: "GET /notifications", allowed: toSignedIn},
	{route: "GET /notifications/new", allowed: asApprover | asAdmin | asOutsider},
	{route: "POST /notifications", allowed: asApprover | asAdmin, ask: "team=demo&channel=slack&destination=$receiver&event=$occasion"},
	{route: "GET /notifications/{id}", allowed: asApprover | toStaff},
	{route: "POST /notifications/{id}/edit", allowed: asApprover | asAdmin, ask: "event=$occasion"},
	{route: "POST /notifications/{id}/test", allowed: asApprover | asAdmin},
	{route: "POST /notifications/{id}/delete", allowed: asApprover | asAdmin},
	{route: "POST /notifications/deliveries/{id}/resend", allowed: asApprover | asAdmin},

	{route: "GET /api/v1/releases", allowed: toSignedIn},
	{route: "POST /api/v1/plans", allowed: toSubmitters, ask: `{"namespace": "$sandbox", "promotes": {"namespace": "$namespace", "name": "$job", "version": 1}}`},
	{route: "GET /releases", allowed: toSignedIn},
	{route: "GET /releases/promote", allowed: toReaders, ask: "?cluster=dev&" + walkJob},
	{route: "POST /releases/promote", allowed: toSubmitters, ask: "?cluster=dev&version=1&" + walkJob + " do=plan&to=dev/$sandbox"},

	{route: "GET /assets/*", allowed: toAnyone, ask: "$asset"},
	{route: "GET /login", allowed: toAnyone},
	{route: "GET /auth/callback", allowed: toSignedIn, ask: "?state=forged&code=forged"}, // they are sent home
	{route: "POST /logout", allowed: toAnyone},
	{route: "GET /signed-out", allowed: toAnyone},
	{route: "GET /signed-in", allowed: toSignedIn},
	{route: "POST /theme", allowed: toAnyone, ask: "theme=dark"},
	{route: "GET /", allowed: toSignedIn},
	{route: "GET /jump", allowed: toSignedIn, ask: "?q=$job"},
	{route: "GET /capacity/advice", allowed: toStaff},
	{route: "GET /drift", allowed: toSignedIn},
	{route: "GET /drift/{id}", allowed: toReaders},
	{route: "POST /drift/{id}/restore", allowed: toSubmitters},
	{route: "POST /drift/{id}/adopt", allowed: toSubmitters},
	{route: "POST /drift/{id}/snooze", allowed: toSubmitters},
	{route: "GET /import", allowed: toSignedIn},
	{route: "POST /import", allowed: toSubmitters, ask: "namespace=$namespace&name=$job"},
	{route: "GET /export", allowed: toSignedIn},
	{route: "POST /export", allowed: toReaders, ask: "namespace=$namespace"},
	{route: "GET /terminal", allowed: toSignedIn},
	{route: "POST /terminal", allowed: toSignedIn &^ asMachine, ask: "code=$loginCode"},
	{route: "GET /tokens", allowed: toSignedIn, ask: "?all=true"},
	{route: "GET /tokens/new", allowed: toSignedIn},
	{route: "POST /tokens", allowed: toSubmitters &^ asMachine, ask: "name=new&team=demo"},
	{route: "POST /tokens/{id}/revoke", allowed: toSubmitters &^ asMachine},
	{route: "GET /people", allowed: toStaff},
	{route: "GET /people/revoke", allowed: toStaff, ask: "?person=person:planted-author"},
	{route: "POST /people/revoke", allowed: asAdmin, ask: "person=planted-author"},
	{route: "POST /changes/{id}/secrets", allowed: asSubmitter, status: 409},

	{route: "GET /changes", allowed: toSignedIn},
	{route: "GET /changes/new", allowed: toSignedIn},
	{route: "POST /changes/new", allowed: toSubmitters, ask: walkDraft},
	{route: "GET /changes/{id}", allowed: toReaders},
	{route: "GET /changes/{id}/events", allowed: toReaders, ask: "?digest=$digest"},
	{route: "POST /changes/{id}", allowed: asApprover, ask: "do=approve&digest=$digest"},
	{route: "POST /changes/{id}", allowed: asApprover, ask: "do=reject&digest=$digest"},
	{route: "POST /changes/{id}", allowed: toSubmitters, ask: "do=cancel"},
	{route: "POST /changes/{id}", allowed: toReaders, ask: "do=comment&comment=Why"},
	{route: "GET /changes/{id}/revise", allowed: toSubmitters},
	{route: "POST /changes/{id}/revise", allowed: toSubmitters, ask: walkDraft},
	{route: "GET /changes/{id}/steps/{position}", allowed: toReaders, ask: "?view=source"},
	{route: "POST /changes/{id}/steps/{position}", allowed: toSubmitters, ask: "reveal=$field"},
	{route: "POST /changes/{id}/steps/{position}", allowed: toReaders, ask: "comment=Why"},
	{route: "GET /definitions", allowed: toSignedIn, ask: "?q=plant"},
	{route: "GET /definitions/find", allowed: toReaders, ask: "?cluster=dev&kind=job&" + walkJob},
	{route: "GET /definitions/{id}", allowed: toReaders},
	{route: "GET /definitions/{id}/versions", allowed: toReaders},
	{route: "GET /definitions/{id}/versions/{number}", allowed: toReaders},
	{route: "GET /definitions/{id}/compare", allowed: toSignedIn, ask: "?to=1"}, // it only builds an address
	{route: "GET /definitions/{id}/edit", allowed: toSubmitters},
	{route: "POST /definitions/{id}/edit", allowed: toSubmitters, ask: walkDraft},
	{route: "GET /job", allowed: toReaders, ask: "?" + walkJob},
	{route: "GET /job/logs", allowed: toSubmitters, ask: "?" + walkJob},
	{route: "GET /operate", allowed: toSubmitters, ask: "?kind=job&action=stop&" + walkJob},
	{route: "POST /operate", allowed: toSubmitters, ask: "?kind=job&action=stop&" + walkJob + " do=preview"},
	{route: "GET /audit", allowed: toSignedIn},
	{route: "GET /reference", allowed: toSignedIn},
}

const (
	walkSubmission = `{"namespace": "$namespace", "files": [{"path": "job.hcl", "content": "$spec"}]}`
	walkDraft      = "do=submit&namespace=$namespace&text=$spec"
	walkJob        = "namespace=$namespace&name=$job"
)
