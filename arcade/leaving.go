package arcade

import (
	"errors"
	"slices"
	"time"

	"ssharcade/games/game"
)

var errMidMatch = errors.New("you are in the middle of a match: finish it or leave it first")

// stand holds off the next match while a player tries another room. Otherwise
// it could start just then, and they would forfeit it unseen.
func (r *room) stand(req request) error {
	m := r.members[req.player]
	if m == nil || m.session != req.session || m.role != RolePlayer {
		return nil
	}
	if req.op == opStandUp && r.phase == Playing && !r.plan.DropIn {
		return errMidMatch
	}
	m.standing = req.op == opStandUp
	return nil
}

// leave handles both a player's choice to go and a dropped link.
func (r *room) leave(req request) error {
	if r.audience.remove(req.session) {
		req.session.unfollow(r, "")
		r.retellSoon()
		return nil
	}
	m := r.members[req.player]
	if m == nil || m.session != req.session && !req.session.visitor.Brief {
		return errNoRoom
	}
	if req.op == opQuit && r.phase == Playing && r.match.resuming {
		return nil // Looking in before the others are back gives up nothing.
	}
	if req.op != opDrop {
		r.remove(m, "", req.reply)
		return errLater
	}
	switch {
	case r.phase != Playing || m.role != RolePlayer || m.Guest: // A guest cannot prove who they were.
		r.remove(m, "", nil)
	case r.match.resuming:
		r.hold(m, resumeWait)
	default:
		m.drops++
		r.hold(m, r.plan.Grace)
	}
	return nil
}

func (r *room) hold(m *member, d time.Duration) {
	m.session, m.heldUntil = nil, time.Now().Add(d)
	r.held, r.stale = append(r.held, m), true
	// The seat does not go to another window by itself: nobody may be at it.
	r.a.tellWindows(m.player, r.a.line(Warning, "Your other window closed, and your seat is held. To play on here: /join "+r.name))
}

// takeBack gives a player's seat to the window that asks for it.
func (r *room) takeBack(req request) error {
	m := r.members[req.player]
	if m == nil {
		return errors.New("your seat in " + r.name + " has gone")
	}
	if m.session != nil && m.session != req.session {
		m.session.unfollow(r, "Your game moved to your newer window. To bring it back: /join "+r.name)
	}
	r.audience.remove(req.session)
	m.session, m.heldUntil = req.session, time.Time{}
	r.held, r.stale = without(r.held, m), true
	m.session.follow(r)
	r.behind = append(r.behind, m)
	return nil
}

// expireHolds gives up the seats that have been held long enough, and all held
// seats once there is no match to come back to.
func (r *room) expireHolds(now time.Time) {
	for i := 0; i < len(r.held); {
		if m := r.held[i]; r.phase != Playing || !now.Before(m.heldUntil) {
			r.remove(m, "", nil)
		} else {
			i++
		}
	}
}

// remove takes m out of the room, telling them why if a reason is given. reply,
// if not nil, is answered once the match has dealt with it.
func (r *room) remove(m *member, why string, reply chan error) {
	r.players, r.asking, r.held = without(r.players, m), without(r.asking, m), without(r.held, m)
	delete(r.members, m.player)
	r.stale = true
	r.showOut(m, why)
	if r.owner == m {
		r.passOwnership()
	}

	switch away := !m.heldUntil.IsZero(); {
	case m.role != RolePlayer:
	case r.phase == Playing && r.match.suspended():
		r.close("The match in " + r.name + " could not go on, so it is void: nobody wins or loses.")
		if away {
			r.a.leaveWord(m.account, r.farewell)
		}
	case r.phase == Playing:
		if away && !r.plan.DropIn {
			r.match.absent = append(r.match.absent, m)
		}
		r.match.queue = append(r.match.queue, move{kind: game.Leave, by: m, reply: reply})
		if m.player != nil {
			r.fill()
		}
		return
	case r.phase == Over && m.player != nil:
		r.withdrawRematch(m)
	}
	r.answer(reply, nil)
}

// showOut ends m's ties to the room.
func (r *room) showOut(m *member, why string) {
	m.bot.stop()
	if m.player != nil {
		r.a.vacateSeat(m.player, r)
	}
	if m.session != nil {
		m.session.unfollow(r, why)
	}
}

func (r *room) passOwnership() {
	r.owner = nil
	if i := slices.IndexFunc(r.players, func(m *member) bool { return m.player != nil }); i >= 0 {
		r.owner = r.players[i]
	}
}
