package people

import (
	"context"
	"net/netip"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/update"
)

// A guest has no key, so one whose link has dropped is known again by their name
// and address. They stay in the directory without a session, which keeps the name
// from everyone else, and whoever takes it from that address takes their ID too.

// maxAway bounds how long a guest is remembered.
const maxAway = 3 * time.Hour

// Remember keeps the guest of a session that is about to close in the directory.
// The caller must run the result, which forgets them once they are back, awaited
// reports false or ctx ends. It needs [Session.Act].
func (sess *Session) Remember(awaited func() bool) (wait func(context.Context)) {
	const checkEvery = 5 * time.Second
	d, p, who := sess.d, sess.person.Load(), sess.Who()
	d.mu.Lock()
	defer d.mu.Unlock()
	away := &absence{network: limit.Network(sess.Addr), since: time.Now()}
	p.away = away

	// They may have come back before the old link was found dead, and been given another name.
	for other := range d.sessions {
		if other.Key == "" && other.User == sess.User && other != sess && away.isAt(other) && other.Room() == 0 {
			other.Tell(update.News, "If you were "+who.Name+", your place is held. To take it: /name "+who.Name)
		}
	}
	current := func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		return p.away == away
	}
	return func(ctx context.Context) {
		for update.Sleep(ctx, checkEvery) && time.Since(away.since) < maxAway && current() && awaited() {
			continue
		}
		d.mu.Lock()
		defer d.mu.Unlock()
		if p.away == away {
			d.forget(p)
		}
	}
}

// An absence is where and when a remembered guest was last seen.
type absence struct {
	network netip.Prefix
	since   time.Time
}

// isAt reports whether sess could be the absent guest's. A nil absence is nobody's.
func (a *absence) isAt(sess *Session) bool {
	return a != nil && !sess.OneShot && a.network == limit.Network(sess.Addr)
}

// forget ends p's absence. d.mu must be held.
func (d *Directory) forget(p *person) {
	if p.away = nil; len(p.sessions) == 0 {
		d.release(p)
	}
}

// yieldsTo reports whether sess may take p's name. d.mu must be held.
func (p *person) yieldsTo(sess *Session) bool {
	return p.away.isAt(sess) && len(p.sessions) == 0
}

// heldName returns the name of the absent guest whom sess would be, if it asked
// for wanted, or else "".
func (d *Directory) heldName(sess *Session, wanted string) string {
	skeleton := name.Skeleton(wanted)
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.byName[skeleton]; p != nil && p.yieldsTo(sess) {
		return p.who().Name
	}
	return ""
}
