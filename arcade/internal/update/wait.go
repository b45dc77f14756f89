package update

import (
	"slices"
	"time"
)

// A Wait is what a room is waiting for. The room works it out, and doors word it.
type Wait struct {
	For Awaited
	// Who is the player that For speaks of, and Program marks one that is a program.
	Who     string
	Program bool
	// Until, if not zero, is when the wait ends by itself.
	Until time.Time
	// Missing is how many more players it takes to start. Bots is true if there
	// are bots that could take those seats.
	Missing int
	Bots    bool
}

// NeedsPeople reports whether the match cannot start until more people come.
func (w Wait) NeedsPeople() bool { return w.Missing > 0 && !w.Bots }

// Awaited is a kind of Wait.
type Awaited uint8

// What a whole room waits for, and then what only one session in it does.
const (
	// ForNothing is a match that is running, or a result on show.
	ForNothing Awaited = iota
	// ForPlayers is a room that has too few, or that gives more time to come.
	ForPlayers
	// ForStart is a room that is ready for Who, its owner, to start the match.
	ForStart
	// ForReturn is a seat that is held for Who.
	ForReturn
	// ForCountdown is a stopped real-time match that is about to go on.
	ForCountdown
	// ForFirstKey is a real-time match that begins when Who, a beginner, first moves.
	ForFirstKey
	// ForClock is a match whose clock is stopped for any other reason.
	ForClock

	// ForAcceptance is the session's request to join, which Who has to accept.
	ForAcceptance
	// ForDecision is Who's request to join, which the session has to answer.
	ForDecision
	// ForRematch is the others' answer to the session's offer of one.
	ForRematch
)

// WaitOf returns what the session is waiting for, given its player's name.
func (f Frame) WaitOf(me string) Wait {
	r, w := f.Room, f.Room.Wait
	switch {
	case f.Role == RoleAsking:
		w.For, w.Who = ForAcceptance, r.Owner
	case r.Owner == me && len(r.Asking) > 0:
		w.For, w.Who, w.Program = ForDecision, r.Asking[0].Name, r.Asking[0].Program
	case r.Phase == Over && slices.ContainsFunc(r.Players, func(o Occupant) bool { return o.Again && o.Name == me }):
		w.For = ForRematch
	}
	return w
}
