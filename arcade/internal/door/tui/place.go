package tui

import (
	"strings"
	"time"

	"ssharcade/arcade/internal/update"
)

// inPlay reports whether the player has a seat in a running match.
func (a *app) inPlay() bool {
	return a.now.Role == update.RolePlayer && a.now.Room.Phase == update.Playing
}

// owns reports whether the player owns the room that they are in.
func (a *app) owns() bool {
	return a.now.Role == update.RolePlayer && a.now.Room.Owner == a.now.Me.Name
}

// hearNews is refresh for changes that the player did not ask for. While a job
// runs, a change is taken to be its doing.
func (a *app) hearNews() {
	if a.Busy() {
		a.refresh()
		return
	}
	was, wasInPlay := a.now.Frame, a.inPlay()
	if a.refresh(); wasInPlay && a.now.Room == nil && a.guard.busy() {
		a.guard.raise(endGuard, anyKey) // The room has closed under them.
	}
	if movedOn(was, a.now.Frame) {
		a.footer.dropRefusal()
	}
}

// movedOn reports whether a room has changed so that what it refused, such as a
// move out of turn or a start with too few, may now be allowed.
func movedOn(was, now update.Frame) bool {
	x, y := was.Room, now.Room
	if x == nil || y == nil || x.Name != y.Name {
		return false
	}
	return now.YourTurn && !was.YourTurn || x.Phase != y.Phase ||
		y.Phase == update.Waiting && (y.Seated > x.Seated || len(y.Asking) > len(x.Asking))
}

// refresh takes the arcade's newest state, and follows the player wherever it
// has moved them.
func (a *app) refresh() {
	was, wasInPlay := a.now, a.inPlay()
	a.now = a.env.Session.Now()
	a.footer.collect(a.now.Notices)
	if a.now.YourTurn && !was.YourTurn {
		a.ring()
	}
	if was.Me != nil && was.Me.Named == a.now.Me.Named && was.Room == a.now.Room && (was.View == nil) == (a.now.View == nil) {
		return
	}

	newMatch := a.settle()
	// Whoever was on another page may be typing anything.
	interrupted := len(a.stack) > 1 && a.guard.busy()
	switch {
	case newMatch && a.inPlay():
		a.closeAll()
		a.ring()
		switch {
		case a.match.table.Layout(a.scene()).Prompt: // A stray key there only types.
			a.guard.lower()
		case interrupted && !a.now.Room.OverDays: // That is only ever entered on purpose.
			a.guard.raise(startGuard, anyKey)
		default:
			a.guard.raise(startGuard, buttonKey)
		}
	case roomName(was.Room) != roomName(a.now.Room):
		a.closeAll()
		a.guard.lower()
		if a.lobby.toDo.until = (time.Time{}); a.now.Room == nil {
			a.returnTo(was.Room.Contest)
		}
	case wasInPlay && !a.inPlay():
		a.closeAll()
		if interrupted || a.now.Room.Plan.RealTime && a.guard.busy() {
			a.guard.raise(endGuard, anyKey)
		} else {
			a.guard.raise(endGuard, menuKey)
		}
	}
}

// returnTo shows the contest, if any, whose match the player has just left.
func (a *app) returnTo(contest string) {
	if contest == "" {
		return
	}
	if !strings.HasPrefix(a.contest, contest) {
		a.contest = contest
	}
	a.try(a.contest, func(error) {}) // It may have been cancelled.
}

func (a *app) ring() { a.picture.Bell = a.now.Me.Settings.Bell }

func roomName(r *update.Room) string {
	if r == nil {
		return ""
	}
	return r.Name
}

// settle puts the right page at the bottom of the stack, and reports whether it
// is of a match that was not on show before.
func (a *app) settle() (newMatch bool) {
	r := a.now.Room
	if r != nil && a.now.View != nil && r.Match != 0 {
		if a.match != nil && a.match.number == r.Match {
			return false
		}
		a.leaveMatch()
		a.match = newMatchPage(a)
		a.stack[0] = a.match
		return true
	}
	a.leaveMatch()
	switch waiting, _ := a.stack[0].(*roomPage); {
	case r == nil && a.now.Me.Named:
		a.stack[0] = a.lobby
	case r == nil:
		a.stack[0] = newWelcomePage(a)
	case waiting == nil || waiting.room.Name != r.Name:
		a.stack[0] = newRoomPage(a)
	default:
		waiting.update(a)
	}
	return false
}

func (a *app) leaveMatch() {
	if a.match != nil {
		a.boards.close(a.match.number)
		a.match, a.cache = nil, frameCache{}
	}
}
