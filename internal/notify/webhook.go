package notify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/store"
)

const maxRedirects = 3

// guardedClient has no proxy, which would dial where the guard cannot see.
func guardedClient(g *guard) *http.Client {
	return &http.Client{
		Transport: &http.Transport{DialContext: g.connect, DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10, TLSHandshakeTimeout: attemptTime},
		CheckRedirect: func(next *http.Request, via []*http.Request) error {
			next.Header.Del("Referer") // it would hold the secret URL
			switch {
			case next.Method != http.MethodPost:
				return FinalError{errors.New("the receiver redirects in a way that drops the message: subscribe with its final URL")}
			case via[0].URL.Scheme == "https" && next.URL.Scheme != "https":
				return FinalError{errors.New("the receiver redirects from https to http")}
			case len(via) > maxRedirects:
				return FinalError{fmt.Errorf("the receiver redirects more than %d times", maxRedirects)}
			}
			return nil
		},
	}
}

// webhook sends a message signed as Standard Webhooks says.
func (s *Sender) webhook(ctx context.Context, to store.Target, d api.Delivery) error {
	body, err := json.Marshal(d.Message)
	if err != nil {
		return err
	}
	signer, err := standardwebhooks.NewWebhook(to.Secret)
	if err != nil {
		return err
	}
	now, header := time.Now(), http.Header{}
	signature, err := signer.Sign(d.MessageID, now, body)
	if err != nil {
		return err
	}
	header.Set(standardwebhooks.HeaderWebhookID, d.MessageID)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	return s.post(ctx, to.Address, header, body)
}

// post keeps the URL and the answer's body out of its errors, which are stored and shown.
func (s *Sender) post(ctx context.Context, address string, header http.Header, body []byte) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return FinalError{errors.New("the destination is not a URL")}
	}
	req.Header = header
	header.Set("Content-Type", "application/json")
	header.Set("User-Agent", "Serai")
	resp, err := s.http.Do(req)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	err = fmt.Errorf("the receiver answered %d %s", resp.StatusCode, http.StatusText(resp.StatusCode))
	switch seconds, _ := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 16); {
	case resp.StatusCode/100 == 2:
		return nil
	case resp.StatusCode == http.StatusGone:
		return FinalError{err}
	default:
		return laterError{err, min(time.Duration(seconds)*time.Second, time.Hour)}
	}
}
