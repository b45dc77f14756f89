package room

import (
	"errors"
	"fmt"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// maxClockStops bounds the dropped links of one player that stop a match's clock.
const maxClockStops = 3

// A policy is all that differs between kinds of room. Each kind is the open room
// with a few parts replaced, and the room's loop never asks which it has.
type policy struct {
	// Who may sit.
	admit    func(*state) error                  // Says why one more person may not, between matches.
	vetted   bool                                // The owner accepts each player.
	line     bool                                // Watchers can wait for a seat.
	queue    bool                                // The seats are shown as places in the game's queue.
	invites  func(*state) bool                   // Reports whether quick play may send someone.
	claim    Claim                               // What a seat counts as in the directory.
	reenter  func(*state, *people.Session) error // If set, answers a player who joins or watches.
	stranger func(*state) error                  // Refuses a move by someone without a seat.

	// When it starts.
	seated     func(*state, *member)             // Follows each arrival in a seat.
	startAt    func() time.Time                  // Returns when a wait that begins now ends, or zero.
	invited    func(*state) people.Identity      // Returns the player whose arrival ends the wait.
	controls   func(s *state, toDo string) error // Refuses the owner something between matches.
	noBots     error                             // Refuses the owner a bot at any time.
	quorum     int                               // The fewest players with whom the owner may start.
	ownerFirst bool                              // The owner moves first, unless someone chose a side.

	// What a move costs, and what leaving and a dropped link mean.
	record      func(*state, *member, *limit.Meter, string) error
	leave, drop func(*state, *member)
	left        func(*state, *member) // Follows the loss of a person's seat.
	clockStops  int                   // How often the clock waits for one player.

	// What follows a result.
	rematch   func(*state) error // Refuses one.
	asideNote string             // Tells watchers what becomes of their talk in a rated match.

	// When it closes.
	idle   func(*state) // Runs whenever the room has done all that is due.
	closed func(s *state, void bool)
}

func allow(*state) error { return nil }
func always(*state) bool { return true }

// open is a room that its owner runs, for one match after another.
func open(r *Room) policy {
	return policy{
		admit:  (*state).checkFreeSeat,
		vetted: r.Plan.Vetted,
		line:   r.Plan.MaxSeats == 2,
		invites: func(s *state) bool { // Quick play neither waits on an owner nor jumps a queue.
			return !r.Plan.Vetted && !r.Plan.Queue && len(s.players) == r.Plan.MaxSeats-1
		},
		claim:    Seated,
		stranger: func(*state) error { return errWatching },

		seated:     (*state).welcome,
		startAt:    func() time.Time { return time.Time{} },
		invited:    func(*state) people.Identity { return people.Identity{} },
		controls:   func(*state, string) error { return nil },
		quorum:     r.Plan.MinSeats,
		ownerFirst: true,

		record:     (*state).recordInMemory,
		leave:      (*state).forfeit,
		drop:       (*state).holdSeat,
		left:       (*state).withdrawRematch,
		clockStops: maxClockStops,

		rematch:   allow,
		asideNote: "The match is rated, so its players will read watchers' talk afterwards.",

		idle:   (*state).closeIfDeserted,
		closed: func(*state, bool) {},
	}
}

// challenge is a room that starts when the opponent whom its owner chose sits down.
func challenge(r *Room) policy {
	p := open(r)
	p.vetted, p.ownerFirst = false, false
	p.invited = func(s *state) people.Identity { return s.dir.Invited(r) }
	return p
}

// againstBots is a room whose first player gets bots of one level in all other seats.
func againstBots(r *Room, level game.Level) policy {
	p := open(r)
	p.vetted = false
	p.seated = func(s *state, m *member) {
		for m.isPerson() && s.people() == 1 && len(s.players) < s.Plan.MaxSeats {
			s.seatBot(level)
		}
		s.welcome(m)
	}
	return p
}

// quickPlay is a room that takes anyone and starts after a wait, with bots if need be.
func quickPlay(r *Room) policy {
	p := open(r)
	p.vetted, p.ownerFirst, p.invites = false, false, always
	p.startAt = func() time.Time { return time.Now().Add(r.Plan.Wait) }
	if r.Game.Bot != nil {
		p.quorum = 1
	}
	if r.Plan.Queue {
		return queue(p)
	}
	return p
}

// queue makes quick play one round of a game's queue, which nobody runs.
func queue(p policy) policy {
	p.queue, p.line = true, false
	p.admit = func(s *state) error {
		if err := s.checkFreeSeat(); err != nil || s.phase() != update.Over {
			return err
		}
		return fmt.Errorf("that round is over: play %s joins the queue for the next", s.Game.ID)
	}
	p.controls = func(_ *state, toDo string) error {
		return errors.New("you cannot " + toDo + " in the queue: it is for people, and rounds start by themselves")
	}
	p.left = func(s *state, _ *member) { s.cancelUnwanted() }
	return p
}

// dropIn gives a room one endless match, which players and bots join and leave.
func dropIn(p policy, def *game.Def) policy {
	p.line, p.invites = false, always
	p.seated = (*state).joinMatch
	p.noBots = errors.New("bots come and go by themselves in this room")
	p.record = func(*state, *member, *limit.Meter, string) error { return nil }
	p.left = func(s *state, _ *member) { s.fill() }
	if def.Lasting { // It waits for its next visitor.
		p.idle = func(*state) {}
	}
	return p
}

// arranged is a room for one match of a contest, whose players are given.
func arranged(r *Room) policy {
	refuse := func(*state) error {
		return fmt.Errorf("%s is for one match only: type %s to see what is next", r.Name, r.Contest)
	}
	p := open(r)
	p.line, p.admit, p.rematch = false, refuse, refuse
	p.controls = func(s *state, _ string) error { return refuse(s) }
	return p
}

// overDays makes an open or arranged room one whose players come and go as they
// like, and which sleeps when nobody is in it. They have no claim in the directory,
// so the match keeps them from nothing else.
func overDays(p policy, z *sleeper) policy {
	p.line, p.claim, p.reenter, p.stranger = false, Gone, (*state).takeBack, (*state).errStranger
	p.record = func(_ *state, _ *member, meter *limit.Meter, move string) error {
		return meter.Store(match.EventSize + len(move)) // It is in memory only for a visit.
	}
	p.leave, p.drop, p.clockStops = (*state).stepOut, (*state).stepOut, 0
	p.rematch = func(*state) error { return errNoRematch }
	p.asideNote = "The match is rated, so its players do not hear watchers, whose talk is not kept."
	p.idle, p.closed = z.rest, z.closed
	return p
}
