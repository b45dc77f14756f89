package room

import (
	"errors"
	"slices"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// breather is how long a lone player has to find their bearings in a real-time
// match that has waited for them.
const breather = 3 * time.Second

// gathering reports whether the match still waits for its players to come.
func (t *table) gathering() bool { return !t.deadline.IsZero() }

// memberAt returns the member who is here through w, if any.
func (t *table) memberAt(w *people.Window) *member {
	if m := t.members[w.Who().ID]; m != nil && (m.window == w || w.Brief) {
		return m
	}
	return nil
}

func (t *table) stand(w *people.Window, standing bool) error {
	m := t.memberAt(w)
	if m == nil || m.role != update.RolePlayer {
		return nil
	}
	if standing && t.midMatch() && !t.gathering() && !t.OverDays {
		return ErrMidMatch
	}
	m.standing = standing
	return nil
}

// stopWatching takes w out of the audience, and reports whether it was there.
func (t *table) stopWatching(w *people.Window) bool {
	if !t.audience.remove(w) {
		return false
	}
	w.Unfollow(t.Number, "")
	t.line.remove(w)
	t.retellSoon()
	return true
}

func (t *table) leave(w *people.Window) error {
	if t.stopWatching(w) {
		return nil
	}
	switch m := t.memberAt(w); {
	case m == nil:
		return ErrNotHere
	case t.OverDays:
		t.stepOut(m)
	case !t.gathering():
		t.remove(m, "")
	case m.window != nil: // Nothing is given up before everyone has come.
		m.window.Unfollow(t.Number, "")
		t.expect(m)
		t.env.People.Call(m.ID, t.Name, update.News, "Your seat is kept for "+update.Spell(time.Until(t.deadline))+
			", and then whoever is seated wins. To play on: /join "+t.Name)
	}
	return nil
}

func (t *table) drop(w *people.Window) {
	switch m := t.memberAt(w); {
	case t.stopWatching(w) || m == nil || m.window != w:
	case t.OverDays:
		t.stepOut(m)
	case t.phase != update.Playing || m.role != update.RolePlayer || m.Guest: // A guest cannot prove who they were.
		t.remove(m, "")
	default:
		if t.gathering() {
			t.expect(m)
		} else {
			m.drops++
			t.hold(m, time.Now().Add(t.Plan.Grace))
		}
		// The seat does not go to another window by itself: nobody may be at it.
		t.env.People.Call(m.ID, t.Name, update.Warning, "Your other window closed, and your seat is held. To play on here: /join "+t.Name)
	}
}

// expect keeps a seat while the match gathers, and leaves its player free to
// play elsewhere.
func (t *table) expect(m *member) {
	t.hold(m, t.deadline)
	t.dir.Seat(t.Room, m.ID, Expected)
	for _, other := range t.held { // They may have been told that m waits for them.
		t.env.People.EndCall(other.ID, t.Name)
	}
}

func (t *table) hold(m *member, until time.Time) {
	m.window, m.heldUntil, m.standing = nil, until, false
	t.held, t.stale = append(t.held, m), true
}

// takeBack gives a player's seat to the window that asks for it.
func (t *table) takeBack(w *people.Window) error {
	m := t.members[w.Who().ID]
	if m == nil {
		return errors.New("your seat in " + t.Name + " has gone")
	}
	if t.barsProgram(m, w) {
		return errPersonsSeat
	}
	if m.window != nil && m.window != w {
		m.window.Unfollow(t.Number, "Your game moved to your newer window. To bring it back: /join "+t.Name)
	}
	t.audience.remove(w)
	m.window, m.heldUntil = w, time.Time{}
	t.held, t.stale = without(t.held, m), true
	t.hurry(m)
	if !t.OverDays {
		t.dir.Seat(t.Room, m.ID, Seated)
	}
	w.Follow(t.Number)
	t.env.People.EndCall(m.ID, t.Name)
	if t.Plan.RealTime && len(t.lineup) == 1 && t.match.Clock().Stopped {
		t.resumeAt = time.Now().Add(breather)
	}
	if t.gathering() {
		for _, other := range t.held {
			t.env.People.Call(other.ID, t.Name, update.News, m.Name+" is waiting for you. To play: /join "+t.Name)
		}
	}
	return nil
}

// expireHolds gives up the seats that have been held long enough, and all held
// seats once there is no match to come back to.
func (t *table) expireHolds(now time.Time) {
	if !now.Before(t.resumeAt) {
		t.resumeAt = time.Time{}
	}
	// One who is on the way to another room would forfeit unseen if play began.
	if t.gathering() && (len(t.held) == 0 && !slices.ContainsFunc(t.players, standing) || !now.Before(t.deadline)) {
		if t.deadline = (time.Time{}); len(t.held) > 0 && len(t.held) == t.people() {
			t.void()
			return
		}
	}
	for i := 0; i < len(t.held); {
		if m := t.held[i]; t.phase != update.Playing || !now.Before(m.heldUntil) {
			t.remove(m, "")
		} else {
			i++
		}
	}
}

func (t *table) void() {
	t.close("The match in " + t.Name + " could not go on, so it is void: nobody wins or loses.")
}

// remove takes m out of the room, telling them why if a reason is given. The
// request in hand is answered once the match has dealt with it.
func (t *table) remove(m *member, why string) {
	t.players, t.asking, t.held = without(t.players, m), without(t.asking, m), without(t.held, m)
	delete(t.members, m.ID)
	t.retell()
	t.showOut(m, why)
	if t.owner == m {
		t.owner = nil
		if i := slices.IndexFunc(t.players, (*member).isPerson); i >= 0 {
			t.owner = t.players[i]
		}
	}

	switch {
	case m.role != update.RolePlayer:
	case t.midMatch() && t.match.Stalled():
		if t.void(); !m.heldUntil.IsZero() {
			t.env.People.LeaveWord(m.ID, t.farewell)
		}
	case t.phase == update.Playing:
		if t.occupant(m.seat) == m {
			t.seats[m.seat] = nil
		}
		t.match.Leave(m.seat, t.later())
		if m.isPerson() {
			t.fill()
		}
	case t.phase == update.Over && m.isPerson():
		t.withdrawRematch(m)
	}
}

// showOut ends m's ties to the room.
func (t *table) showOut(m *member, why string) {
	m.gone = true
	m.bot.stop()
	if m.isPerson() {
		t.dir.Seat(t.Room, m.ID, Gone)
	}
	if !m.heldUntil.IsZero() {
		t.env.People.EndCall(m.ID, t.Name)
	}
	if m.window != nil {
		m.window.Unfollow(t.Number, why)
	}
}
