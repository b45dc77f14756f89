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
	maxRoster, maxListed = 40, 8
	// rebroadcastEvery spaces out news that hardly matters, such as the number of
	// watchers, so that a crowd of N arriving does not cost N² frames.
	rebroadcastEvery = 500 * time.Millisecond
)

// A display is what the room has last shown, and who is owed more.
type display struct {
	publicView    game.View
	shown         *update.Room
	listed        Summary
	edition       uint64
	stale         bool      // Whether shown is out of date.
	behind        []*member // Those who are owed a frame.
	rebroadcastAt time.Time // When news that can wait is sent, if there is any.
	crowd         roundRobin
}

// hurry gives m, if it is not nil, the latest description without waiting for its turn.
func (d *display) hurry(m *member) {
	if m != nil {
		m.room, d.behind = nil, append(d.behind, m)
	}
}

func (d *display) frameFor(m *member, nextTick time.Time) update.Frame {
	f := update.Frame{Room: m.room, Role: m.role, Seat: m.seat, View: m.view, YourTurn: m.yourTurn, NextTick: nextTick}
	if f.View == nil { // Not in the match on show, so shown what anyone may see.
		f.Seat, f.View = game.Watcher, d.publicView
	}
	return f
}

// reveal takes a seat's view of the match as it is stored.
func (s *state) reveal(seat game.Seat, view game.View, yourTurn bool) {
	if seat == game.Watcher {
		s.publicView = view
		return
	}
	m := s.occupant(seat)
	if m == nil || view == m.view && yourTurn == m.yourTurn {
		return
	}
	m.view, m.yourTurn = view, yourTurn
	if m.bot != nil {
		update.Offer(m.bot.views, view)
	} else {
		s.behind = append(s.behind, m)
	}
}

// rebroadcast notes small news, such as that a player has come or gone. In a crowd it
// waits, since everyone who is told of it draws their whole screen again.
func (s *state) rebroadcast() {
	if s.crowded() {
		s.rebroadcastSoon()
	} else {
		s.stale = true
	}
}

// rebroadcastSoon notes news that can wait a moment.
func (s *state) rebroadcastSoon() {
	wait := rebroadcastEvery
	if s.crowded() {
		wait *= 10
	}
	if s.rebroadcastAt.IsZero() {
		s.rebroadcastAt = time.Now().Add(wait)
	}
}

func (s *state) addWatcher(sess *people.Session) {
	s.audience.add(s.env, s.Number, sess)
	sess.Follow(s.Number)
	s.setPayer(sess)
	const few = 16
	if s.audience.size() <= few {
		s.stale = true
	} else {
		s.rebroadcastSoon()
	}
}

// publish sends a frame to everyone whose picture has changed. Players come
// first, and the room's own work does not depend on the number of watchers.
func (s *state) publish(now time.Time) {
	s.edition++
	if !s.rebroadcastAt.IsZero() && !now.Before(s.rebroadcastAt) {
		s.rebroadcastAt, s.stale = time.Time{}, true
	}
	if s.stale {
		s.shown, s.stale = s.describe(), false
		s.list()
		// In a world or a crowd, who comes and goes far away is no reason to wake anyone.
		if !s.Game.Lasting && !s.crowded() {
			s.behind = append(append(s.behind, s.players...), s.asking...)
		}
	}
	if s.crowded() {
		s.crowd.turn(now, s.players, s.shown)
	}
	var nextTick time.Time
	if s.Plan.RealTime && s.match != nil {
		nextTick = s.match.WakeTime()
	}
	for _, m := range s.behind {
		if m.room == nil || !s.crowded() {
			m.room = s.shown
		}
		if m.session != nil && !m.gone {
			m.session.Show(s.Number, s.edition, s.frameFor(m, nextTick))
		}
	}
	clear(s.behind)
	s.behind = s.behind[:0]
	watched := update.Frame{Room: s.chat.forWatchers(s.shown), Role: update.RoleWatcher, Seat: game.Watcher, View: s.publicView}
	s.audience.show(s.Number, s.edition, watched)
	s.glimpse.set(watched)
}

func (s *state) describe() *update.Room {
	d := &update.Room{
		Listing: update.Listing{
			Name: s.Name, Game: s.Game.ID, Options: s.Options, Phase: s.phase(), Quick: s.Quick, OverDays: s.OverDays,
			Open:   s.joinable() == nil,
			Names:  names(s.players[:min(len(s.players), maxListed)]),
			Seated: len(s.players), Seats: s.Plan.MaxSeats, Watchers: s.audience.size(),
		},
		Plan: s.Plan, Private: s.Private, Unlisted: s.Unlisted, Contest: s.Contest, StartsAt: cmp.Or(s.countdown.at, s.resumeAt),
		Players: occupants(s.players), Asking: occupants(s.asking), Result: s.result, Chat: s.chat.lines,
	}
	d.Skippable = s.midMatch() && s.match.Skippable()
	d.RatedFor, d.Unrated = s.stakes()
	for _, m := range s.players[:len(d.Names)] {
		d.Taken = append(d.Taken, m.Options)
		if m.Program {
			d.Programs = append(d.Programs, m.Name)
		}
	}
	d.Plan.Queue, d.Plan.Vetted = s.policy.queue, s.policy.vetted
	if d.HasLine, d.Line = s.policy.line, s.line.names(); s.phase() != update.Waiting {
		d.Series, d.MidSeries = winsOf(s.lineup), s.midSeries()
	} else {
		d.Invited = s.policy.invited(s).Name
	}
	if s.result != nil && s.series.winner != nil {
		d.SeriesWinner = s.series.winner.Name
	}
	if s.owner != nil {
		d.Owner = s.owner.Name
	}
	if s.match != nil {
		d.Match, d.Clock, d.Deadline = s.match.Number, s.match.Clock(), s.match.Deadline()
	}
	d.Wait = s.awaited(d)
	return d
}

// awaited works out what the room that d describes is waiting for.
func (s *state) awaited(d *update.Room) update.Wait {
	missing := max(0, s.Plan.MinSeats-d.Seated)
	held := slices.IndexFunc(d.Players, func(o update.Occupant) bool { return !o.HeldUntil.IsZero() })
	switch {
	case d.Phase == update.Over:
		return update.Wait{Until: d.StartsAt}
	case d.Phase == update.Waiting && missing == 0 && d.StartsAt.IsZero():
		return update.Wait{For: update.ForStart, Who: d.Owner}
	case d.Phase == update.Waiting:
		return update.Wait{For: update.ForPlayers, Until: d.StartsAt, Missing: missing, Bots: missing > 0 && s.Game.Bot != nil}
	case held >= 0 && !s.Game.Lasting && !s.Plan.Single && (!s.Plan.Together || d.Clock.Stopped): // In a world or a crowd, nobody waits.
		return update.Wait{For: update.ForReturn, Who: d.Players[held].Name, Until: d.Players[held].HeldUntil}
	case s.awaitsFirstKey():
		return update.Wait{For: update.ForFirstKey, Who: d.Owner}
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
			Program: m.Program, Rating: m.rating, Away: m.away,
		}
	}
	return all
}

// list gives the directory the room's summary if that has changed. A move does
// not change it, and so takes no lock that the whole arcade shares.
func (s *state) list() {
	next := Summary{
		Listing:  s.shown.Listing,
		People:   s.people(),
		Inviting: s.shown.Open && s.phase() != update.Over && s.Listed() && s.policy.invites(s),
		AtRisk:   s.midMatch() && !s.match.Lasts(),
	}
	for _, m := range s.players {
		if m.away {
			next.People--
		}
	}
	if s.people() > 0 && next.People+next.Watchers == 0 { // Everyone is away.
		next = Summary{}
	}
	if !reflect.DeepEqual(next, s.listed) {
		s.listed = next
		s.dir.List(s.Room, next)
	}
}
