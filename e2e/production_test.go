package e2e

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/app"
	"github.com/serai-project/serai/internal/app/apptest"
	"github.com/serai-project/serai/internal/config"
	"github.com/serai-project/serai/internal/devenv"
	"github.com/serai-project/serai/internal/devenv/testenv"
	"github.com/serai-project/serai/internal/programs"
)

// addReplica starts another Serai on the same database, and returns its address.
func addReplica(t *testing.T, s *apptest.Serai, role config.Role) string {
	t.Helper()
	cfg := *s.Config
	cfg.Role = role
	replica, listener := apptest.Must(app.New(t.Context(), &cfg))(t), apptest.Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	var running sync.WaitGroup
	running.Go(func() {
		if err := replica.Run(t.Context(), listener); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(running.Wait)
	return "http://" + listener.Addr().String()
}

func scrape(s *apptest.Serai) string {
	answer := httptest.NewRecorder()
	s.Metrics().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return answer.Body.String()
}

// nomadToken makes a token that holds just one of the documented policies.
func nomadToken(t *testing.T, s *apptest.Serai, policy string) *nomadapi.ACLToken {
	t.Helper()
	rules := string(apptest.Must(os.ReadFile("../docs/examples/access/" + policy + ".hcl"))(t))
	name := policy + "-" + s.Sandbox
	apptest.Must(s.Nomad.ACLPolicies().Upsert(&nomadapi.ACLPolicy{Name: name, Rules: strings.ReplaceAll(rules, `"shop"`, `"`+s.Sandbox+`"`)}, nil))(t)
	token, _, err := s.Nomad.ACLTokens().Create(&nomadapi.ACLToken{Type: "client", Policies: []string{name}}, nil)
	return apptest.Must(token, err)(t)
}

func TestAWebReplicaLeavesTheWorkToAWorker(t *testing.T) {
	t.Parallel()
	s := apptest.New(t)
	s.Config.Role = config.Web
	s.Restart()
	c := s.Submit(s.CI, apptest.Specs(s.Sandbox, apptest.Job("web", 0, "one")), api.Approved)
	if c = apptest.Must(s.CI.Change(t.Context(), c.ID, api.ChangeView{Wait: 1}))(t); c.State != api.Approved {
		t.Fatalf("with no worker, the change is %s", c.State)
	}
	if text := scrape(s); strings.Contains(text, "serai_queue_age_seconds 0\n") || !strings.Contains(text, `serai_changes_open{state="approved"} 1`) {
		t.Errorf("the metrics are\n%s", text)
	}

	worker := addReplica(t, s, config.Worker)
	s.Await(c.ID, api.Succeeded)
	for path, want := range map[string]int{"/livez": 200, "/readyz": 200, "/api/v1/me": 404, "/login": 404} {
		answer := apptest.Must(http.Get(worker + path))(t)
		if answer.Body.Close(); answer.StatusCode != want || answer.Header.Get("X-Request-Id") == "" {
			t.Errorf("the worker answers %s with %s and the headers %v", path, answer.Status, answer.Header)
		}
	}
	// Every metric that the example alerts name exists, or is one that appears with its first case.
	text := scrape(s)
	for word := range strings.FieldsFuncSeq(string(apptest.Must(os.ReadFile("../docs/examples/alerts.yml"))(t)), func(r rune) bool { return strings.ContainsRune(" ({[)\n", r) }) {
		later := []string{"serai_drifted_definitions", "serai_deliveries", "serai_nomad_errors_total"}
		if strings.HasPrefix(word, "serai_") && !slices.Contains(later, word) && !strings.Contains(text, "\n"+word) {
			t.Errorf("there is no metric %s", word)
		}
	}
	if !strings.Contains(text, `serai_apply_seconds_count{cluster="dev",state="watching"}`) {
		t.Errorf("the metrics are\n%s", text)
	}
}

func TestSeraiIsTheOnlyWriterOverMutualTLSWithARotatingToken(t *testing.T) {
	t.Parallel()
	dir, nomad := t.TempDir(), apptest.Must(programs.Nomad())(t)
	for _, args := range [][]string{{"tls", "ca", "create"}, {"tls", "cert", "create", "-server"}, {"tls", "cert", "create", "-cli"}} {
		cmd := exec.Command(nomad, args...)
		cmd.Dir = dir
		apptest.Must(cmd.Output())(t)
	}
	in := func(name string) string { return filepath.Join(dir, name) }
	s := apptest.New(t, apptest.Options{Nomad: testenv.OwnNomad(t, devenv.NomadOptions{ServerOnly: true})})
	secure := apptest.Must(s.Agent.AddServer(t.Context(), "secure", fmt.Sprintf(
		"tls {\n http = true\n verify_https_client = true\n ca_file = %q\n cert_file = %q\n key_file = %q\n}",
		in("nomad-agent-ca.pem"), in("global-server-nomad.pem"), in("global-server-nomad-key.pem"))))(t)
	rotate := func() *nomadapi.ACLToken {
		token := nomadToken(t, s, "serai-jobs")
		if err := os.WriteFile(in("token"), []byte(token.SecretID+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		return token
	}
	first := rotate()
	s.Config.Clusters[0] = config.Cluster{Name: "dev", Address: strings.Replace(secure, "http", "https", 1), CACert: in("nomad-agent-ca.pem"), TokenFile: in("token")}
	faults := func() (subjects []string) {
		for _, f := range app.Check(t.Context(), s.Config) {
			if f.Remedy != "" {
				subjects = append(subjects, f.Subject+": "+f.Detail)
			}
		}
		return subjects
	}
	if got := faults(); len(got) != 1 || !strings.HasPrefix(got[0], "cluster dev:") {
		t.Errorf("with no client certificate, the check finds %q", got)
	}
	s.Config.Clusters[0].ClientCert, s.Config.Clusters[0].ClientKey = in("global-cli-nomad.pem"), in("global-cli-nomad-key.pem")
	// The secure server is a follower, which learns of a new token a moment after the leader.
	sound := func() error {
		if got := faults(); len(got) > 0 {
			return fmt.Errorf("the check finds %q", got)
		}
		return nil
	}
	testenv.Eventually(t, sound)
	s.Restart()
	s.Apply(s.CI, apptest.Specs(s.Sandbox, apptest.Job("web", 0, "one")))
	rotate()
	testenv.Eventually(t, sound)
	apptest.Must(s.Nomad.ACLTokens().Delete(first.AccessorID, nil))(t)
	s.Apply(s.CI, apptest.Specs(s.Sandbox, apptest.Job("web", 0, "two")))
	apptest.Must(s.CI.JobStatus(t.Context(), api.JobRef{Namespace: s.Sandbox, Name: "web"}))(t)

	asPerson := nomadToken(t, s, "people").SecretID
	job, _, err := s.Nomad.Jobs().Info("web", &nomadapi.QueryOptions{Namespace: s.Sandbox, AuthToken: asPerson})
	if _, _, refused := s.Nomad.Jobs().Register(job, &nomadapi.WriteOptions{AuthToken: asPerson}); err != nil || refused == nil {
		t.Errorf("a person's read gave %v, and their write %v", err, refused)
	}
	s.Apply(s.CI, apptest.Operation("stop", "job", s.Sandbox, "web"))
	s.Apply(s.CI, apptest.Operation("purge", "job", s.Sandbox, "web"))
}

// postgresTool runs a program that sits beside initdb.
func postgresTool(t *testing.T, input io.Reader, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(filepath.Join(apptest.Must(programs.Postgres())(t)[0], name), args...)
	cmd.Stdin = input
	return string(apptest.Must(cmd.Output())(t))
}

func TestABackupOpensOnlyWithItsKeyAndAProgramThatKnowsIt(t *testing.T) {
	t.Parallel()
	s := apptest.New(t)
	applied := apptest.Specs(s.Sandbox, apptest.Job("web", 0, "one"))
	s.Apply(s.CI, applied)
	waiting := s.Submit(s.CI, apptest.Specs(s.Gated, apptest.Job("web", 0, "one")), api.InReview)
	dump := postgresTool(t, nil, "pg_dump", "--no-owner", s.Config.DatabaseURL)
	s.Stop()
	s.Config.DatabaseURL = testenv.Database(t)
	postgresTool(t, strings.NewReader(dump), "psql", "--quiet", "--set", "ON_ERROR_STOP=1", s.Config.DatabaseURL)

	refused := func(cfg config.Config, text string) {
		t.Helper()
		if _, err := app.New(context.Background(), &cfg); err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("starting gave %v, want %q", err, text)
		}
	}
	keyless := *s.Config
	keyless.EncryptionKey = make([]byte, 32)
	refused(keyless, "not the one that this database was written with")
	if found := app.Check(t.Context(), &keyless)[0]; !strings.Contains(found.Detail, "encryption key is not") {
		t.Errorf("the check finds %+v", found)
	}

	s.Restart()
	s.Submit(s.CI, applied, api.Unchanged)
	s.Await(s.Approve(s.Approver, waiting).ID, api.Succeeded)
	newShell(t, s.Auditor).run(0, "audit", "verify")

	apptest.Must(connectDatabase(t, s).Exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`))(t)
	refused(*s.Config, "run the newer serai-server")
}
