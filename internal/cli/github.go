package cli

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/serai-project/serai/api"
)

// gitHubTokens gets a GitHub Actions job's identity token, and another shortly before each expires.
type gitHubTokens struct {
	url, bearer, audience string

	mu      sync.Mutex
	token   string
	renewAt time.Time
}

func (g *gitHubTokens) fresh(ctx context.Context) (string, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Now().Before(g.renewAt) {
		return g.token, nil
	}
	token, err := g.fetch(ctx)
	if err != nil {
		return "", fmt.Errorf("get the job's identity token from GitHub Actions: %w", err)
	}
	g.token, g.renewAt = token, expiryOf(token).Add(-time.Minute)
	return token, nil
}

func (g *gitHubTokens) fetch(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, g.url, nil)
	if err != nil {
		return "", err
	}
	query := req.URL.Query()
	query.Set("audience", g.audience)
	req.URL.RawQuery = query.Encode()
	req.Header.Set("Authorization", "Bearer "+g.bearer)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	var answer struct{ Value string }
	if resp.StatusCode != http.StatusOK || json.NewDecoder(io.LimitReader(resp.Body, 1<<20)).Decode(&answer) != nil {
		return "", api.Errorf(api.Unavailable, "GitHub Actions gave no identity token: it answered %s", resp.Status)
	}
	return answer.Value, nil
}

// expiryOf reads a JWT's expiry, unverified. One that cannot be read counts as expired, and Serai says what is wrong.
func expiryOf(token string) time.Time {
	_, rest, _ := strings.Cut(token, ".")
	encoded, _, _ := strings.Cut(rest, ".")
	payload, _ := base64.RawURLEncoding.DecodeString(encoded)
	var claims struct{ Exp int64 }
	_ = json.Unmarshal(payload, &claims)
	return time.Unix(claims.Exp, 0)
}
