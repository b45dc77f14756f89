package room

import (
	"reflect"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// rebroadcastEvery spaces out news that hardly matters, such as the number of
// watchers, so that a crowd of N arriving does not cost N² frames.
const rebroadcastEvery = 500 * time.Millisecond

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

// nextTick returns when a real-time match next moves on, or zero.
func (s *state) nextTick() time.Time {
	if !s.Plan.RealTime || s.match == nil {
		return time.Time{}
	}
	return s.match.WakeTime()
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
	nextTick := s.nextTick()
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
