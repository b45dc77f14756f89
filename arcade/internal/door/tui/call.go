package tui

import (
	"slices"

	"ssharcade/arcade/internal/update"
)

// A call tells a player who may be looking at another window that they are wanted.
// It lasts until they press something, or until it no longer holds.
type call struct {
	words string
	holds func(update.Update) bool // Nil if it always does.
}

// next returns the call that stands after a change.
func (c call) next(was, now update.Update) call {
	if was.Me == nil {
		return call{}
	}
	if now.YourTurn && !was.YourTurn {
		return call{"Your turn", func(u update.Update) bool { return u.YourTurn }}
	}
	if playing(now) && !playing(was) {
		return call{"Your match has started", playing}
	}
	for _, x := range now.Me.Challenges {
		waits := func(u update.Update) bool {
			return slices.ContainsFunc(u.Me.Challenges, func(y update.Challenge) bool { return y.Room == x.Room })
		}
		if !waits(was) {
			return call{x.From + " challenges you", waits}
		}
	}
	for _, room := range now.Me.Turns {
		waits := func(u update.Update) bool { return slices.Contains(u.Me.Turns, room) }
		if !waits(was) {
			return call{"Your turn", waits}
		}
	}
	for _, l := range now.Notices {
		if l.From != "" && !slices.Contains(was.Notices, l) {
			return call{words: "A message from " + l.From}
		}
	}
	if c.holds != nil && !c.holds(now) {
		return call{}
	}
	return c
}

// playing reports whether the player is in a match that started for them, and not one that they walked into.
func playing(u update.Update) bool {
	r := u.Room
	return r != nil && u.Role == update.RolePlayer && r.Phase == update.Playing && !r.Plan.DropIn && !r.OverDays
}

// answerCall notes that the player is looking.
func (a *app) answerCall() {
	if a.call.words != "" {
		a.call = call{}
		a.cache.events++
	}
}
