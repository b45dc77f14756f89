package tui

import (
	"errors"
	"image"
	"slices"
	"strings"

	"ssharcade/arcade/internal/door/tui/page/account"
	"ssharcade/arcade/internal/door/tui/page/contests"
	"ssharcade/arcade/internal/door/tui/page/play"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/update"
)

// hearNews is refresh for changes that the player did not ask for. While a job
// runs, a change is taken to be its doing.
func (a *app) hearNews() {
	if a.Busy() {
		a.refresh()
		return
	}
	was, wasInPlay := a.Now.Frame, a.InPlay()
	if a.refresh(); wasInPlay && a.Now.Room == nil && a.guard.busy() {
		a.guard.raise(endGuard, anyKey) // The room has closed under them.
	}
	if movedOn(was, a.Now.Frame) {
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
	was, wasInPlay := a.Now, a.InPlay()
	a.Now = a.Env.Session.Now()
	a.call = a.call.next(was, a.Now)
	a.footer.collect(a.Now.Notices)
	defer a.followCue()
	if a.Now.YourTurn && !was.YourTurn {
		a.ring()
	}
	if was.Me != nil && was.Me.Named == a.Now.Me.Named && was.Room == a.Now.Room && (was.View == nil) == (a.Now.View == nil) {
		return
	}

	newMatch := a.settle()
	// Whoever was on another page may be typing anything.
	interrupted := len(a.Stack) > 1 && a.guard.busy()
	switch {
	case newMatch && a.InPlay():
		a.CloseAll()
		a.ring()
		switch {
		case a.match.TakesText(a.Context): // A stray key there only types.
			a.guard.lower()
		case interrupted && !a.Now.Room.OverDays: // That is only ever entered on purpose.
			a.guard.raise(startGuard, anyKey)
		default:
			a.guard.raise(startGuard, buttonKey)
		}
	case parts.RoomName(was.Room) != parts.RoomName(a.Now.Room):
		a.CloseAll()
		a.guard.lower()
		if a.lobby.Expire(); a.Now.Room == nil {
			a.returnTo(was.Room.Contest)
		}
	case wasInPlay && !a.InPlay():
		a.CloseAll()
		if interrupted || a.Now.Room.Plan.RealTime && a.guard.busy() {
			a.guard.raise(endGuard, anyKey)
		} else {
			a.guard.raise(endGuard, menuKey)
		}
	}
}

// followCue shows the page that a notice stands for, in place of its words. From a
// match of the same contest that waits until the room closes.
func (a *app) followCue() {
	r := a.Now.Room
	isCue := func(l update.Line) bool {
		return l.Page != "" && (r == nil || r.Contest != "" && strings.HasPrefix(l.Page, r.Contest))
	}
	i := slices.IndexFunc(a.footer.notices, isCue)
	if i < 0 {
		return
	}
	a.contest = a.footer.notices[i].Page
	if a.footer.drop(isCue); r == nil && !contests.ShowsParty(a.Context) {
		a.returnTo(a.contest)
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
	a.Try(a.parse(a.contest), func(error) {}) // It may have been cancelled.
}

func (a *app) ring() { a.Picture.Bell = a.Now.Me.Settings.Bell }

// settle puts the right page at the bottom of the stack, and reports whether it
// is of a match that was not on show before.
func (a *app) settle() (newMatch bool) {
	r := a.Now.Room
	if r != nil && a.Now.View != nil && r.Match != 0 {
		if a.match != nil && a.match.Number == r.Match {
			return false
		}
		a.leaveMatch()
		if r.Contest != "" && a.Now.Role == update.RolePlayer {
			a.footer.dropAllNews() // It led up to this match, as a countdown does.
		}
		a.match = play.NewMatch(a.Context, &a.shared.boards)
		a.Stack[0] = a.match
		return true
	}
	a.leaveMatch()
	switch waiting, _ := a.Stack[0].(*play.Room); {
	case r == nil && a.Now.Me.Named:
		a.Stack[0] = a.lobby
	case r == nil:
		a.Stack[0], a.lobby.Advised = account.NewWelcome(a.Context), true
	case waiting == nil || waiting.Room.Name != r.Name:
		a.Stack[0] = play.NewRoom(a.Context)
	default:
		waiting.Update(a.Context)
	}
	return false
}

func (a *app) leaveMatch() {
	if a.match != nil {
		a.shared.boards.Close(a.match.Number)
		a.match, a.cache = nil, frameCache{}
	}
}

// resize notes the window's size, and tells the arcade not to seat the player
// at a game that it is too small for.
func (a *app) resize(window image.Point) {
	if window == a.Window {
		return
	}
	a.Window = window
	refusals := map[string]error{}
	for _, cab := range a.Cabinets {
		if !cab.Fits(window) {
			refusals[cab.Game.ID] = errors.New(parts.TooSmall(cab.Game, cab.Smallest(), window))
		}
	}
	a.Env.Session.CannotShow(refusals)
}
