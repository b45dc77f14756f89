package server

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/net/idna"
	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/transport/web"
)

// certificateFolder is in the data folder. What it holds can be had again, so backups leave it out.
const certificateFolder = "certificates"

// parseWebURL returns a site's address as a browser writes its origin.
func parseWebURL(value string) (string, error) {
	if value == "" {
		return "", nil
	}
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return "", fmt.Errorf("%q is not an address such as https://play.example.com", value)
	}
	if strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "" || u.User != nil {
		return "", fmt.Errorf("%q has more than a host and a port: the arcade needs a host name of its own", value)
	}
	usualPort := ":80"
	if u.Scheme == "https" {
		usualPort = ":443"
	}
	host, err := idna.ToASCII(strings.TrimSuffix(strings.ToLower(u.Host), usualPort))
	return u.Scheme + "://" + host, err
}

// certifiedHost returns the name for which the arcade gets its own certificate, if any.
func (c Config) certifiedHost() (string, error) {
	site, err := parseWebURL(c.WebURL)
	if c.Web == "" || len(c.WebProxy) > 0 || !strings.HasPrefix(site, "https:") || err != nil {
		return "", err
	}
	u, err := url.Parse(site)
	if err != nil {
		return "", err
	}
	if name := u.Hostname(); net.ParseIP(name) == nil && strings.Contains(name, ".") {
		return name, nil
	}
	return "", errors.New("a certificate needs a public domain name: give one, use http, or name a proxy with web-proxy")
}

// openWeb opens the browser door's port, if it is wanted.
func (s *Server) openWeb() error {
	if s.cfg.Web == "" {
		return nil
	}
	host, err := s.cfg.certifiedHost()
	if err == nil {
		s.cfg.WebURL, err = parseWebURL(s.cfg.WebURL)
	}
	if err != nil {
		return fmt.Errorf("web-url: %w", err)
	}
	cfg := web.Config{Name: s.arcade.Name(), URL: s.cfg.WebURL, Proxies: s.cfg.WebProxy}
	if host != "" {
		sometimes := &rate.Sometimes{Interval: time.Minute}
		cfg.TLS = web.Certified(host, filepath.Join(s.cfg.Data, certificateFolder), func(err error) {
			sometimes.Do(func() {
				s.log.Error("cannot get a certificate: port 443 of web-url must lead to the web port", "error", err)
			})
		})
	}
	if s.web, err = web.New(cfg); err != nil {
		return err
	}
	s.webListener, err = listen("web", s.cfg.Web)
	return err
}

// WebAddr returns the browser door's address, or nil if that is off.
func (s *Server) WebAddr() net.Addr {
	if s.webListener == nil {
		return nil
	}
	return s.webListener.Addr()
}

// Link returns the address at which a browser gets in, or "" if that door is off.
func (s *Server) Link() string {
	at, ok := s.WebAddr().(*net.TCPAddr)
	if !ok {
		return ""
	}
	return s.gate.Public(hostFor(at.IP), 0).Web
}

// nearby returns the machine's address on its own network, if the browser door listens there.
func (s *Server) nearby() string {
	if at, ok := s.WebAddr().(*net.TCPAddr); !ok || !at.IP.IsUnspecified() {
		return ""
	}
	own, _ := net.InterfaceAddrs() // Without them, links say localhost.
	for _, a := range own {
		if network, ok := a.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsPrivate() {
			return network.IP.String()
		}
	}
	return ""
}

func portOf(a net.Addr) int {
	if at, ok := a.(*net.TCPAddr); ok {
		return at.Port
	}
	return 0
}
