package gate

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pires/go-proxyproto"

	"ssharcade/arcade/internal/command"
)

// addrPort returns a TCP address with IPv4 in its own form. It is the zero
// value for an address of another kind.
func addrPort(a net.Addr) netip.AddrPort {
	tcp, _ := a.(*net.TCPAddr)
	p := tcp.AddrPort()
	return netip.AddrPortFrom(p.Addr().Unmap().WithZone(""), p.Port())
}

func within(networks []netip.Prefix, addr netip.Addr) bool {
	return slices.ContainsFunc(networks, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// errHealthCheck means that a proxy connected and left without a word, as load
// balancers do to see whether the port is open.
var errHealthCheck = errors.New("the proxy sent nothing")

// An overheard link notes whether anything has come from it.
type overheard struct {
	net.Conn
	spoke bool
}

func (o *overheard) Read(p []byte) (int, error) {
	n, err := o.Conn.Read(p)
	o.spoke = o.spoke || n > 0
	return n, err
}

// locate finds the two ends of the connection, as the visitor would name them.
func (c *Conn) locate(t Transport) error {
	ends := c.Conn
	if relayed, ok := t.(Relayed); ok {
		c.relay = within(relayed.Relays(), addrPort(c.RemoteAddr()).Addr())
	}
	if !c.relay && within(c.g.cfg.Proxies, addrPort(c.RemoteAddr()).Addr()) {
		link := &overheard{Conn: c.Conn}
		proxied := proxyproto.NewConn(link,
			proxyproto.WithPolicy(proxyproto.REQUIRE),
			proxyproto.SetReadHeaderTimeout(0)) // The handshake's deadline covers it.
		if proxied.ProxyHeader() == nil {
			if !link.spoke && !isClosed(c.closed) {
				return errHealthCheck
			}
			return fmt.Errorf("%v sent no valid PROXY header", c.RemoteAddr())
		}
		ends, c.in = proxied, proxied
	}
	c.from, c.reached = addrPort(ends.RemoteAddr()).Addr(), addrPort(ends.LocalAddr())
	c.trusted = c.relay || within(c.g.cfg.Trusted, c.from)
	return nil
}

// parsePublicHost reads "name" or "name:port", where the name may be an IPv6
// address. What is left out stays zero.
func parsePublicHost(s string) (command.Address, error) {
	s = strings.TrimSpace(s)
	host, port, err := net.SplitHostPort(s)
	if err != nil {
		host, port = strings.Trim(s, "[]"), ""
	}
	n, err := strconv.ParseUint(cmp.Or(port, "0"), 10, 16)
	_, notIP := netip.ParseAddr(host)
	if err != nil || notIP != nil && strings.ContainsAny(host, ":/@ \t") {
		return command.Address{}, fmt.Errorf("the public host %q is not a name or name:port", s)
	}
	return command.Address{Host: host, Port: int(n)}, nil
}

// From returns the visitor's address.
func (c *Conn) From() netip.Addr { return c.from }

// Reached notes the site by which a browser came. It comes before any session.
func (c *Conn) Reached(site *url.URL) { c.webSite = site }

// Address returns where this visitor's friends will find the arcade.
func (c *Conn) Address() command.Address {
	host := c.reached.Addr().String()
	if c.reached.Addr().IsLoopback() {
		host = "localhost"
	}
	port := int(c.reached.Port())
	if addrPort(c.LocalAddr()).Port() == uint16(c.g.cfg.WebPort) {
		port = c.g.cfg.SSHPort
	}
	if c.webSite == nil {
		return c.g.Public(host, port)
	}
	a := c.g.Public(c.webSite.Hostname(), port)
	if a.InBrowser = true; c.g.cfg.WebURL == "" && (c.webSite.Scheme == "https" || c.g.linkHost(a.Host) == c.webSite.Hostname()) {
		a.Web = c.webSite.String()
	}
	return a
}

// linkHost returns a host by which a phone that scans a link can reach the arcade.
func (g *Gate) linkHost(host string) string {
	if host == "localhost" || net.ParseIP(host).IsLoopback() {
		return cmp.Or(g.cfg.Nearby, host)
	}
	return host
}

// Public returns the address to show to players: Config.PublicHost, with host
// and port in place of what that leaves out.
func (g *Gate) Public(host string, port int) command.Address {
	a := command.Address{Host: cmp.Or(g.public.Host, host), Port: cmp.Or(g.public.Port, port)}
	if g.cfg.WebPort != 0 {
		a.Web = cmp.Or(g.cfg.WebURL, "http://"+strings.TrimSuffix(net.JoinHostPort(g.linkHost(a.Host), strconv.Itoa(g.cfg.WebPort)), ":80"))
	}
	return a
}
