package pages

import (
	"net/http"
	"strings"
	"time"
)

const (
	loginCookie = "serai_login"
	themeCookie = "serai_theme"
	// attemptCookie is followed by the attempt's state.
	attemptCookie = "serai_attempt_"
)

func (p *portal) secure() bool { return strings.HasPrefix(p.PublicURL, "https:") }

// cookiePrefix keeps a neighbouring subdomain from planting a cookie. Browsers take it only over https.
func (p *portal) cookiePrefix() string {
	if p.secure() {
		return "__Host-"
	}
	return ""
}

func (p *portal) cookie(r *http.Request, name string) string {
	cookie, err := r.Cookie(p.cookiePrefix() + name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (p *portal) cookiesStarting(r *http.Request, start string) (names []string) {
	for _, cookie := range r.Cookies() {
		if rest, ok := strings.CutPrefix(cookie.Name, p.cookiePrefix()+start); ok {
			names = append(names, start+rest)
		}
	}
	return names
}

func (p *portal) setCookie(w http.ResponseWriter, name, value string, lifetime time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: p.cookiePrefix() + name, Value: value, Path: "/", MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, Secure: p.secure(), SameSite: http.SameSiteLaxMode,
	})
}

func (p *portal) dropCookie(w http.ResponseWriter, name string) {
	p.setCookie(w, name, "", -time.Second)
}
