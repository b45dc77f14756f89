package arcade

import (
	"maps"
	"slices"
	"time"

	"ssharcade/games/game"
)

const (
	// maxRoster is how many players a Room names, and maxListed a Listing.
	maxRoster, maxListed = 32, 8
	// retellEvery spaces out news that hardly matters, such as the number of
	// watchers, so that a crowd of N arriving does not cost N² frames.
	retellEvery = 500 * time.Millisecond
)

// A summary is what a room tells the arcade about itself.
type summary struct {
	Listing
	people int
	atRisk bool // Whether a restart would lose a match.
}

// reveal takes the views of the match as it now stands, which is as it is stored.
func (r *room) reveal() {
	w := r.match.world
	if w == nil {
		r.revealAll()
		return
	}
	for _, seat := range w.changed {
		r.revealTo(seat)
	}
	w.changed = w.changed[:0]
}

func (r *room) revealAll() {
	for seat := game.Watcher; int(seat) < len(r.match.seats); seat++ {
		r.revealTo(seat)
	}
}

func (r *room) revealTo(seat game.Seat) {
	m := r.match
	if seat == game.Watcher {
		r.audience.view = m.state.View(seat)
		return
	}
	p := element(m.seats, int(seat))
	if p == nil {
		return
	}
	view, yourTurn := m.state.View(seat), slices.Contains(m.status.Turn, seat)
	if view == p.view && yourTurn == p.yourTurn {
		return
	}
	p.view, p.yourTurn = view, yourTurn
	if p.bot != nil {
		offer(p.bot.views, view)
	} else {
		r.behind = append(r.behind, p)
	}
}

// publish sends a frame to everyone whose picture has changed. Players come
// first, and the room's own work does not depend on the number of watchers.
func (r *room) publish(now time.Time) {
	r.edition++
	if !r.retellAt.IsZero() && !now.Before(r.retellAt) {
		r.retellAt, r.stale = time.Time{}, true
	}
	if r.stale {
		r.shown, r.stale = r.describe(), false
		r.list()
		// In a world, who comes and goes far away is no reason to wake anyone.
		if r.def.Archive == nil {
			r.behind = append(append(r.behind, r.players...), r.asking...)
		}
	}
	for _, m := range r.behind {
		if m.session != nil && r.members[m.player] == m {
			m.session.show(r, r.edition, r.frameFor(m))
		}
	}
	clear(r.behind)
	r.behind = r.behind[:0]
	r.showAudience()
}

func (r *room) frameFor(m *member) Frame {
	f := Frame{Room: r.shown, Role: m.role, Seat: m.seat, View: m.view, YourTurn: m.yourTurn}
	if f.View == nil { // Not in the match on show, so shown what anyone may see.
		f.Seat, f.View = game.Watcher, r.audience.view
	}
	return f
}

// retellSoon notes news that can wait a moment.
func (r *room) retellSoon() {
	if r.retellAt.IsZero() {
		r.retellAt = time.Now().Add(retellEvery)
	}
}

func (r *room) describe() *Room {
	d := &Room{
		Listing: Listing{
			Name: r.name, Game: r.def.ID, Options: r.options, Phase: r.phase, Quick: r.quick,
			Open:   r.joinable() == nil,
			Names:  names(r.players[:min(len(r.players), maxListed)]),
			Seated: len(r.players), Seats: r.plan.MaxSeats, Watchers: r.audience.size(),
		},
		Plan: r.plan, Private: r.private, Invited: r.invitedName, StartsAt: r.startsAt,
		Players: occupants(r.players), Asking: occupants(r.asking), Result: r.result, Chat: r.chat,
	}
	for _, m := range r.players[:len(d.Names)] {
		d.Taken = append(d.Taken, m.Options)
	}
	d.Plan.Queue, d.Plan.Vetted = r.queued(), r.vetted()
	if r.owner != nil {
		d.Owner = r.owner.Name
	}
	if r.match != nil {
		d.Match, d.Clock = r.match.number, r.match.clock
	}
	return d
}

func occupants(members []*member) []Occupant {
	all := make([]Occupant, min(len(members), maxRoster))
	for i, m := range members[:len(all)] {
		all[i] = Occupant{Name: m.Name, Guest: m.Guest, Bot: m.Bot != "", Options: m.Options, HeldUntil: m.heldUntil, Again: m.again}
	}
	return all
}

// list gives the lobby the room's summary.
func (r *room) list() {
	next := summary{
		Listing: r.shown.Listing,
		people:  r.people(),
		atRisk:  r.phase == Playing && !r.plan.DropIn && r.match.journal == nil,
	}
	// Quick play neither waits on an owner nor jumps a queue.
	startsOnJoin := r.plan.DropIn || !r.plan.Vetted && !r.plan.Queue && len(r.players) == r.plan.MaxSeats-1
	open := next.Open && r.phase != Over && !r.private && (r.quick || startsOnJoin)

	a := r.a
	a.mu.Lock()
	defer a.mu.Unlock()
	if open {
		a.open[r] = struct{}{}
	} else {
		delete(a.open, r)
	}
	was := r.listed
	r.listed = next
	if was.Phase != next.Phase || was.Seated != next.Seated || was.Watchers != next.Watchers ||
		!slices.Equal(was.Names, next.Names) || !slices.EqualFunc(was.Taken, next.Taken, maps.Equal) {
		a.lobby.touch()
	}
}
