package web

import (
	"cmp"
	"embed"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"ssharcade/arcade/internal/command"
)

// plainPath begins the path of every page that shows the plain door.
const plainPath = "/plain"

//go:embed pages
var pageFiles embed.FS

var pages = template.Must(template.ParseFS(pageFiles, "pages/*.html"))

// A page is what a template is filled with.
type page struct {
	Name, Title, Description string
	// Socket is the path and query of the page's WebSocket.
	Socket string
	// Screen and Plain are the paths of the same place at each door.
	Screen, Plain string
	// WrongCode is set if a private arcade was given a code that does not work.
	WrongCode bool
}

// A place is where a path leads.
type place struct {
	command.Destination
	path  string // Without plainPath.
	plain bool
}

func parsePlace(path string) (p place, ok bool) {
	if p.path = path; path == plainPath || strings.HasPrefix(path, plainPath+"/") {
		p.path, p.plain = path[len(plainPath):], true
	}
	p.path = cmp.Or(p.path, "/")
	p.Destination, ok = command.Follow(p.path)
	return p, ok
}

// servePage looks no room or match up, so it can neither change nor reveal one.
func (s *Server) servePage(w *response, r *http.Request, c client) {
	to, ok := parsePlace(r.URL.EscapedPath())
	if !ok {
		w.refuse(http.StatusNotFound, "There is no such page. The arcade is at "+c.site.String())
		return
	}
	g, code := w.link.gate, strings.TrimSpace(r.URL.Query().Get("code"))
	query := url.Values{"to": {r.URL.EscapedPath()}}
	p := page{Name: s.cfg.Name, Screen: to.path, Plain: strings.TrimSuffix(plainPath+to.path, "/")}
	file := "screen.html"
	if to.plain || g.PrefersPlain(c.key()) {
		file = "plain.html"
		query.Set("to", p.Plain)
	}
	switch {
	case g.Allows(c.key()):
	case g.Accepts(code):
		query.Set("code", code)
		p.Screen, p.Plain = p.Screen+"?code="+url.QueryEscape(code), p.Plain+"?code="+url.QueryEscape(code)
	default:
		file, p.Name, p.WrongCode = "private.html", "A private arcade", code != ""
	}
	p.Title, p.Description, p.Socket = p.Name, to.Description, socketPath+"?"+query.Encode()
	if to.Title != "" {
		p.Title = to.Title + " · " + p.Name
		w.Header().Set("X-Robots-Tag", "noindex")
	}
	c.remember(w)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if err := pages.ExecuteTemplate(w, file, p); err != nil {
		g.Warn("a page failed", "error", err)
		w.body.Reset()
		w.refuse(http.StatusInternalServerError, "Something went wrong in the arcade.")
	}
	g.Meter().Spend(0, w.body.Len())
}
