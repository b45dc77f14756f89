package home

import (
	"time"

	"ssharcade/arcade/internal/door/tui/page"
)

// A toDo is the daily challenges that the lobby marks as still to play.
type toDo struct {
	games []string
	// until is when the list must be read again. Leaving the lobby makes it zero.
	until time.Time
}

// refresh reads the list again if that is due.
func (t *toDo) refresh(ui *page.Context) {
	if time.Now().Before(t.until) {
		return
	}
	page.Await(ui, func() (found toDo, err error) {
		found.games, found.until, err = ui.Env.Session.Dailies().ToDo()
		return found, err
	}, func(found toDo, _ error) { t.take(found) }) // If it failed, nothing is marked.
}

// take keeps a list for at least a second. Keys wait while it is read, so one
// that was due again at once would freeze the screen.
func (t *toDo) take(found toDo) {
	*t = found
	if soonest := time.Now().Add(time.Second); t.until.Before(soonest) {
		t.until = soonest
	}
}
