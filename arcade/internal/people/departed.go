package people

import (
	"net/netip"
	"slices"
	"time"

	"ssharcade/arcade/internal/limit"
)

// An admin often reads of an offence when the offender has gone. So that a ban
// still finds someone who has no account, the latest to leave are remembered.
const (
	departedTime = time.Hour
	maxDeparted  = 10_000
)

// A trace is where a name was last seen.
type trace struct {
	name, skeleton string
	id, key        string
	addr           netip.Addr
	trusted        bool
	at             time.Time
}

func traceOf(sess *Session, who Identity) trace {
	return trace{name: who.Name, skeleton: who.skeleton, id: who.ID, key: sess.Key, addr: sess.Addr, trusted: sess.Trusted, at: time.Now()}
}

// isNeighbour reports whether u is of someone else at t's address.
func (t trace) isNeighbour(u trace) bool {
	same := t.id == u.id || t.skeleton == u.skeleton || t.key != "" && t.key == u.key
	return !same && limit.Network(t.addr) == limit.Network(u.addr)
}

// sharesAddress reports whether anyone else is at t's address, or lately was. A
// trusted one counts as shared, since the host expects a crowd from it.
func (d *Directory) sharesAddress(t trace) bool {
	if t.trusted || slices.ContainsFunc(d.Sessions(), func(sess *Session) bool { return t.isNeighbour(traceOf(sess, sess.Who())) }) {
		return true
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.ContainsFunc(d.departed, func(u trace) bool { return time.Since(u.at) <= departedTime && t.isNeighbour(u) })
}

// noteDeparture remembers that sess has stopped going by who's name. d.mu must be held.
func (d *Directory) noteDeparture(sess *Session, who Identity) {
	for len(d.departed) >= maxDeparted || len(d.departed) > 0 && time.Since(d.departed[0].at) > departedTime {
		d.departed[0], d.departed = trace{}, d.departed[1:]
	}
	if who.skeleton != "" && !sess.standIn {
		d.departed = append(d.departed, traceOf(sess, who))
	}
}

// traces returns the sessions of whoever has a name or, failing that, of the last
// one to have had it.
func (d *Directory) traces(skeleton string) (found []trace) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.byName[skeleton]; p != nil && p.who().skeleton == skeleton && len(p.sessions) > 0 {
		for _, sess := range p.sessions {
			if !sess.standIn {
				found = append(found, traceOf(sess, p.who()))
			}
		}
		return found
	}
	for _, t := range slices.Backward(d.departed) {
		if t.skeleton == skeleton && time.Since(t.at) <= departedTime {
			return []trace{t}
		}
	}
	return nil
}
