package room

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

const (
	// maxRoster is how many players a Room names, and maxListed a Listing.
	maxRoster, maxListed = 32, 8
	// retellEvery spaces out news that hardly matters, such as the number of
	// watchers, so that a crowd of N arriving does not cost N² frames.
	retellEvery = 500 * time.Millisecond
)

// reveal takes a seat's view of the match as it is stored.
func (t *table) reveal(seat game.Seat, view game.View, yourTurn bool) {
	if seat == game.Watcher {
		t.publicView = view
		return
	}
	m := t.occupant(seat)
	if m == nil || view == m.view && yourTurn == m.yourTurn {
		return
	}
	m.view, m.yourTurn = view, yourTurn
	if m.bot != nil {
		update.Offer(m.bot.views, view)
	} else {
		t.behind = append(t.behind, m)
	}
}

// post adds the arcade's own line to the room's chat.
func (t *table) post(text string) { t.addChat(update.Line{Kind: update.News, Text: text}) }

func (t *table) addChat(l update.Line) {
	t.chat, t.stale = update.Append(t.chat, l, update.ChatKept), true
	if t.gallery.chat != nil {
		t.gallery.chat = update.Repeat(t.gallery.chat, t.chat[len(t.chat)-1], update.ChatKept)
	}
}

// retell notes small news, such as that a player has come or gone. In a crowd it
// waits, since everyone who is told of it draws their whole screen again.
func (t *table) retell() {
	if t.crowded() {
		t.retellSoon()
	} else {
		t.stale = true
	}
}

// retellSoon notes news that can wait a moment.
func (t *table) retellSoon() {
	wait := retellEvery
	if t.crowded() {
		wait *= 10
	}
	if t.retellAt.IsZero() {
		t.retellAt = time.Now().Add(wait)
	}
}

func (t *table) addWatcher(w *people.Window) {
	t.audience.add(t.env, t.Number, w)
	w.Follow(t.Number)
	t.setPayer(w)
	const few = 16
	if t.audience.size() <= few {
		t.stale = true
	} else {
		t.retellSoon()
	}
}

// publish sends a frame to everyone whose picture has changed. Players come
// first, and the room's own work does not depend on the number of watchers.
func (t *table) publish(now time.Time) {
	t.edition++
	if !t.retellAt.IsZero() && !now.Before(t.retellAt) {
		t.retellAt, t.stale = time.Time{}, true
	}
	if t.stale {
		t.shown, t.stale = t.describe(), false
		t.list()
		// In a world or a crowd, who comes and goes far away is no reason to wake anyone.
		if !t.Game.Lasting && !t.crowded() {
			t.behind = append(append(t.behind, t.players...), t.asking...)
		}
	}
	if t.crowded() {
		t.turnRota(now)
	}
	for _, m := range t.behind {
		if m.room == nil || !t.crowded() {
			m.room = t.shown
		}
		if m.window != nil && !m.gone {
			m.window.Show(t.Number, t.edition, t.frameFor(m))
		}
	}
	clear(t.behind)
	t.behind = t.behind[:0]
	t.audience.show(t.Number, t.edition, update.Frame{Room: t.shownToWatchers(), Role: update.RoleWatcher, Seat: game.Watcher, View: t.publicView})
}

func (t *table) frameFor(m *member) update.Frame {
	f := update.Frame{Room: m.room, Role: m.role, Seat: m.seat, View: m.view, YourTurn: m.yourTurn}
	if f.View == nil { // Not in the match on show, so shown what anyone may see.
		f.Seat, f.View = game.Watcher, t.publicView
	}
	return f
}

func (t *table) describe() *update.Room {
	d := &update.Room{
		Listing: update.Listing{
			Name: t.Name, Game: t.Game.ID, Options: t.Options, Phase: t.phase, Quick: t.Quick,
			Open:   t.joinable() == nil,
			Names:  names(t.players[:min(len(t.players), maxListed)]),
			Seated: len(t.players), Seats: t.Plan.MaxSeats, Watchers: t.audience.size(),
		},
		Plan: t.Plan, Private: t.Private, Unlisted: t.Unlisted, Contest: t.Contest, StartsAt: cmp.Or(t.startsAt, t.resumeAt),
		Players: occupants(t.players), Asking: occupants(t.asking), Result: t.result, Chat: t.chat,
	}
	d.RatedFor, d.Unrated = t.stakes()
	for _, m := range t.players[:len(d.Names)] {
		d.Taken = append(d.Taken, m.Options)
		if m.Program {
			d.Programs = append(d.Programs, m.Name)
		}
	}
	d.Plan.Queue, d.Plan.Vetted = t.Queued(), t.vetted()
	if d.HasLine, d.Line = t.hasLine(), t.line.names(); t.phase != update.Waiting {
		d.Series, d.MidSeries = winsOf(t.lineup), t.midSeries()
	}
	if t.result != nil && t.series.winner != nil {
		d.SeriesWinner = t.series.winner.Name
	}
	d.Invited = t.invited().Name
	if t.owner != nil {
		d.Owner = t.owner.Name
	}
	if t.match != nil {
		d.Match, d.Clock, d.Deadline = t.match.Number, t.match.Clock(), t.match.Deadline()
	}
	if d.OverDays = t.OverDays; d.OverDays {
		for i, m := range t.players {
			d.Players[i].Away = !present(m)
		}
	}
	d.Wait = t.awaited(d)
	return d
}

// awaited works out what the room that d describes is waiting for.
func (t *table) awaited(d *update.Room) update.Wait {
	missing := max(0, t.Plan.MinSeats-d.Seated)
	held := slices.IndexFunc(d.Players, func(o update.Occupant) bool { return !o.HeldUntil.IsZero() })
	switch {
	case d.Phase == update.Over:
		return update.Wait{Until: d.StartsAt}
	case d.Phase == update.Waiting && missing == 0 && d.StartsAt.IsZero():
		return update.Wait{For: update.ForStart, Who: d.Owner}
	case d.Phase == update.Waiting:
		return update.Wait{For: update.ForPlayers, Until: d.StartsAt, Missing: missing, Bots: missing > 0 && t.Game.Bot != nil}
	case held >= 0 && !t.Game.Lasting && !t.Plan.Single: // In a world or a crowd, nobody waits.
		return update.Wait{For: update.ForReturn, Who: d.Players[held].Name, Until: d.Players[held].HeldUntil}
	case !d.StartsAt.IsZero():
		return update.Wait{For: update.ForCountdown, Until: d.StartsAt}
	case d.Clock.Stopped:
		return update.Wait{For: update.ForClock}
	}
	return update.Wait{}
}

func occupants(members []*member) []update.Occupant {
	all := make([]update.Occupant, min(len(members), maxRoster))
	for i, m := range members[:len(all)] {
		all[i] = update.Occupant{
			Name: m.Name, Guest: m.Guest, Bot: !m.isPerson(), Options: m.Options, HeldUntil: m.heldUntil, Again: m.again,
			Program: m.Program, Rating: m.rating,
		}
	}
	return all
}

// list gives the directory the room's summary if that has changed. A move does
// not change it, and so takes no lock that the whole arcade shares.
func (t *table) list() {
	// Quick play neither waits on an owner nor jumps a queue.
	startsOnJoin := t.Plan.DropIn || !t.Plan.Vetted && !t.Plan.Queue && len(t.players) == t.Plan.MaxSeats-1
	next := Summary{
		Listing:  t.shown.Listing,
		People:   t.people(),
		Inviting: t.shown.Open && t.phase != update.Over && t.Listed() && (t.Quick || startsOnJoin),
		AtRisk:   t.midMatch() && !t.match.Lasts(),
	}
	if t.OverDays { // It is on show only while somebody is there.
		next.People = len(slices.DeleteFunc(slices.Clone(t.players), func(m *member) bool { return !present(m) }))
		if next.People+next.Watchers == 0 {
			next = Summary{}
		}
	}
	if !reflect.DeepEqual(next, t.listed) {
		t.listed = next
		t.dir.List(t.Room, next)
	}
}
