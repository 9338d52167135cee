// Package nomad talks to one Nomad cluster: the client, its errors, and a description of each kind.
package nomad

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	nomadapi "github.com/hashicorp/nomad/api"
)

const (
	// maxConnections, with those for waiting, logs and the gateway, stays under the 100 that Nomad allows one address.
	maxConnections = 32
	// maxWaiting has room for one waiting call for each kind, and a few more.
	maxWaiting = 20
	// callTimeout bounds every call but a stream: Nomad's client has no timeout of its own.
	callTimeout = 30 * time.Second
)

// Config says how to reach a cluster. Nothing is taken from the NOMAD_* environment.
type Config struct {
	Name, Address, Region string
	// TokenFile is read at each call, so that it can rotate.
	Token, TokenFile   string
	TLS                nomadapi.TLSConfig
	Username, Password string
	Headers            map[string]string
}

// Cluster is a connection to one region of one Nomad cluster.
type Cluster struct {
	Name string
	// Records, if set before use, ties each host volume's definition to its node.
	Records Records

	region string
	static staticVolumes
	api    *nomadapi.Client
	// patient has connections of its own, for the calls that wait for a write.
	patient *nomadapi.Client

	// logAPI has connections of its own, so that people who follow logs cannot starve the worker.
	logAPI     *nomadapi.Client
	logReaders chan struct{}

	relay *relay

	version versionCache
	probe   probe
	// agentRegion remembers the answer of a cluster that is configured with no region.
	agentRegion atomic.Pointer[string]
	jobIDs      sync.Map // namespace to *jobIDs

	snapshots snapshots
}

// Connect prepares a client. It makes no call, so Serai starts while Nomad is down.
func Connect(cfg Config) (*Cluster, error) {
	if cfg.Address == "" {
		return nil, fmt.Errorf("cluster %s has no address", cfg.Name)
	}
	nomad, err := newAPIClient(cfg, maxConnections)
	if err != nil {
		return nil, err
	}
	logs, err := newAPIClient(cfg, maxLogReaders)
	if err != nil {
		return nil, err
	}
	relay, err := newRelay(cfg)
	if err != nil {
		return nil, err
	}
	patient, err := newAPIClient(cfg, maxWaiting)
	return &Cluster{
		Name: cfg.Name, region: cfg.Region, api: nomad, patient: patient, relay: relay, logAPI: logs, logReaders: make(chan struct{}, maxLogReaders),
	}, err
}

func newAPIClient(cfg Config, connections int) (*nomadapi.Client, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxConnsPerHost, transport.MaxIdleConnsPerHost = connections, connections
	transport.ForceAttemptHTTP2, transport.DisableCompression = false, true
	client := &http.Client{Transport: transport}
	if err := nomadapi.ConfigureTLS(client, &cfg.TLS); err != nil {
		return nil, fmt.Errorf("cluster %s: %w", cfg.Name, err)
	}
	client.Transport = credentials{cfg, transport}
	nomad, err := nomadapi.NewClient(&nomadapi.Config{Address: cfg.Address, Region: cfg.Region, HttpClient: client})
	if err != nil {
		return nil, fmt.Errorf("cluster %s: %w", cfg.Name, err)
	}
	return nomad, nil
}

// credentials adds the cluster's token and headers to each request.
type credentials struct {
	Config
	next http.RoundTripper
}

func (c credentials) RoundTrip(req *http.Request) (*http.Response, error) {
	token := c.Token
	if c.TokenFile != "" {
		data, err := os.ReadFile(c.TokenFile)
		if err != nil {
			return nil, err
		}
		token = strings.TrimSpace(string(data))
	}
	req = req.Clone(req.Context())
	for name, value := range c.Headers {
		req.Header.Set(name, value)
	}
	if c.Username != "" {
		req.SetBasicAuth(c.Username, c.Password)
	}
	req.Header.Set("X-Nomad-Token", token)
	// Serai runs beside Nomad, where compressing a job costs both more than sending it.
	req.Header.Del("Accept-Encoding")
	return c.next.RoundTrip(req)
}
