package web

import (
	"crypto/rand"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/keys"
)

// advice is for visitors who come by browser.
var advice = people.Advice{
	Key:       "a browser that keeps cookies",
	Guest:     "To keep your name and ratings, allow this site's cookie and reload.",
	GetKey:    "allow this site's cookie",
	ChooseKey: "come by ssh with it, since a browser is never an admin",
	Stay:      "keep this page open",
}

// A client is who sent a request.
type client struct {
	secure bool
	// site is the scheme and host by which it reached the arcade.
	site url.URL
	// secret is its cookie's, or empty.
	secret string
}

// identify finds who sent r, or refuses it in w.
func (s *Server) identify(w *response, r *http.Request) (c client, ok bool) {
	g := w.link.gate
	c.secure = w.link.secure
	relayed := g.IsRelay()
	from := s.forwardedFor(r)
	// A proxy that hides its visitors would pass them all off as one local address.
	if fault := proxyFault(r, relayed, g.From(), from); fault != "" {
		g.Warn("refused a proxy's request", "proxy", g.From(), "advice", fault)
		w.refuse(http.StatusForbidden, "The arcade cannot tell who is behind this proxy. Its host can "+fault+".")
		return c, false
	}
	if relayed {
		if words := g.Forward(from, !strings.HasPrefix(r.URL.Path, staticPath)); words != "" {
			w.refuse(http.StatusTooManyRequests, words)
			return c, false
		}
		c.secure = strings.HasPrefix(s.cfg.URL, "https:")
		if said := listed(r, "X-Forwarded-Proto"); len(said) > 0 {
			c.secure = strings.EqualFold(said[len(said)-1], "https")
		}
	}
	c.site = url.URL{Scheme: "http", Host: strings.ToLower(r.Host)}
	if c.secure {
		c.site.Scheme = "https"
		w.Header().Set("Strict-Transport-Security", "max-age=31536000")
	}
	switch {
	case !hostForm.MatchString(c.site.Host):
		w.refuse(http.StatusBadRequest, "That request names no host.")
	case c.secure:
		ok = true
	case !isPrivate(g.From()):
		words := "Without HTTPS, others could read and take over your game, so only the arcade's own network is let in. "
		if strings.HasPrefix(s.cfg.URL, "https:") {
			w.refuse(http.StatusForbidden, words+"Use "+s.cfg.URL)
		} else {
			w.refuse(http.StatusForbidden, words+"Its host can set web-url to an https address. Until then, use "+g.Address().Line(""))
		}
	case !relayed && !s.answersTo(c.site.Hostname(), g.Address().Host):
		w.refuse(http.StatusMisdirectedRequest, "The arcade does not know itself by this name. Use its IP address, or ask its host to set web-url.")
	default:
		ok = true
	}
	if cookie, err := r.Cookie(c.cookieName()); err == nil && secretForm.MatchString(cookie.Value) {
		c.secret = cookie.Value
	}
	return c, ok
}

var (
	hostForm   = regexp.MustCompile(`^([\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:\d{1,5})?$`)
	secretForm = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)
	// localName matches the names that nobody on the internet can register.
	localName = regexp.MustCompile(`^[^.]+$|\.(localhost|local|lan|home|internal|home\.arpa)$`)
	// sharedSpace is where VPNs such as Tailscale put their machines.
	sharedSpace = netip.MustParsePrefix("100.64.0.0/10")
)

func isPrivate(a netip.Addr) bool {
	return a.IsLoopback() || a.IsPrivate() || a.IsLinkLocalUnicast() || sharedSpace.Contains(a)
}

// answersTo reports whether a name is the arcade's. Any site could otherwise point
// its own name at a private address, and reach the arcade through its readers' browsers.
func (s *Server) answersTo(name, publicHost string) bool {
	public, err := url.Parse(s.cfg.URL)
	return net.ParseIP(name) != nil || localName.MatchString(name) || strings.EqualFold(name, publicHost) || err == nil && name == public.Hostname()
}

// proxyHeaders are those by which a proxy shows itself.
var proxyHeaders = []string{"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip"}

// proxyFault says what the host must mend if r came through a proxy whose visitor is
// unknown. An unnamed proxy at a public address is the visitor's own, and counts as them.
func proxyFault(r *http.Request, named bool, peer, visitor netip.Addr) string {
	sent := func(header string) bool { return r.Header.Get(header) != "" }
	switch {
	case named && !visitor.IsValid():
		return "make the proxy send the visitor's address in X-Forwarded-For"
	case !named && isPrivate(peer) && slices.ContainsFunc(proxyHeaders, sent):
		return "add the proxy's address to the setting web-proxy"
	}
	return ""
}

// forwardedFor returns the last address that is not a named proxy's. Those before it
// are the client's own claims. It is zero if the proxy gave none.
func (s *Server) forwardedFor(r *http.Request) (from netip.Addr) {
	for _, hop := range slices.Backward(listed(r, "X-Forwarded-For")) {
		if host, _, err := net.SplitHostPort(hop); err == nil {
			hop = host
		}
		addr, err := netip.ParseAddr(hop)
		if err != nil {
			break
		}
		from = addr.Unmap().WithZone("")
		if !slices.ContainsFunc(s.cfg.Proxies, func(p netip.Prefix) bool { return p.Contains(from) }) {
			break
		}
	}
	return from
}

// listed returns the items of a header that is a list.
func listed(r *http.Request, header string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(r.Header.Values(header), ","), ",", " "))
}

// cookieName has the prefix that keeps other sites of a domain from setting it.
func (c client) cookieName() string {
	if c.secure {
		return "__Host-arcade"
	}
	return "arcade"
}

// key returns what the arcade knows the client by, which is empty for a guest.
func (c client) key() string {
	if c.secret == "" {
		return ""
	}
	return keys.OfBrowser(c.secret)
}

// remember gives the client a secret, or prolongs the one that it has. Nothing is
// stored until a player takes a name.
func (c client) remember(w http.ResponseWriter) {
	const longest = 400 * 24 * time.Hour // That browsers keep one.
	if c.secret == "" {
		c.secret = rand.Text()
	}
	http.SetCookie(w, &http.Cookie{
		Name: c.cookieName(), Value: c.secret, Path: "/", MaxAge: int(longest.Seconds()), HttpOnly: true, Secure: c.secure,
		SameSite: http.SameSiteLaxMode, // With Strict, a link from a chat would replace the secret.
	})
}
