package gate

import "net/netip"

// A Relayed transport may be reached through proxies that name each visitor in the
// transport's own protocol. It calls [Conn.Forward] for a connection that [Conn.IsRelay].
type Relayed interface {
	Transport
	// Relays returns the networks of those proxies.
	Relays() []netip.Prefix
}

// IsRelay reports whether the connection is a proxy's that has yet to name its visitor.
func (c *Conn) IsRelay() bool { return c.relay }

// Forward makes a relay's connection the visitor's at an address, or else says why they
// are refused. arrival says whether this counts as a new connection. Nothing may be
// reading or writing meanwhile.
func (c *Conn) Forward(from netip.Addr, arrival bool) (refusal string) {
	c.from = from
	c.meter.Close()
	c.relay, c.trusted = false, within(c.g.cfg.Trusted, c.from)
	why, words := c.arrive(arrival)
	if why != "" {
		c.Refused(why)
	}
	c.sleep(min(c.meter.Delay(), c.g.cfg.Limits.Handshake/2))
	return words
}
