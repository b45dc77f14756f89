package tui

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// turnAlert says how a match over days stands, and until when that wording holds.
func turnAlert(a *app) (text string, expiry time.Time) {
	r := a.now.Room
	text = command.TimeLeft(r.Deadline)
	if i := slices.IndexFunc(r.Players, func(o update.Occupant) bool { return o.Away }); i >= 0 && a.inPlay() {
		text = r.Players[i].Name + " is away · " + text
	}
	if time.Until(r.Deadline) < 2*time.Minute {
		return text, time.Now().Add(time.Second)
	}
	return text, time.Now().Add(time.Minute)
}

// inMatchOverDays reports whether the player is at their seat in one, running or over.
func (a *app) inMatchOverDays() bool { return a.now.Role == update.RolePlayer && a.now.Room.OverDays }

// othersWaiting counts the matches over days that wait for the player elsewhere.
func (a *app) othersWaiting() int {
	n := len(a.now.Me.Turns)
	if slices.Contains(a.now.Me.Turns, roomName(a.now.Room)) {
		n--
	}
	return n
}

// hintNext names the key that leads on from a match over days.
func hintNext(a *app) screen.Hint {
	if n := a.othersWaiting(); n > 0 {
		return screen.Hint{Key: "tab", Does: fmt.Sprintf("next game (%d)", n)}
	}
	return screen.Hint{Key: "tab", Does: "your games"}
}

func (a *app) nextGame() {
	if a.othersWaiting() > 0 {
		a.run("next")
	} else {
		a.run("matches")
	}
}

// openDaysMenu is the menu of a player in a match over days, whom leaving costs nothing.
func (a *app) openDaysMenu() {
	r := a.now.Room
	d := a.openDialog(roomTitle(r), screen.Green, "The match goes on while you are away. Each move may take "+option.SpellMoveTime(r.Options)+".")
	items := []widget.Item{{Label: "Back to the lobby", Key: "y", Do: d.runs(a, "leave")}, d.dismiss(a, "Stay", "n")}
	if a.othersWaiting() > 0 {
		items = append(items, widget.Item{Label: "Next game", Do: d.runs(a, "next")})
	}
	d.menu.Set(append(items,
		widget.Item{Label: "Your games", Do: d.then(a, a.runs("matches"))},
		widget.Item{Label: "Rules and invitation", Do: d.then(a, a.openHelp)},
		widget.Item{Label: "Say something", Do: d.then(a, a.chat)},
		widget.Item{Label: "Read the chat", Do: d.then(a, a.openChat)},
		widget.Item{Label: "Forfeit the match", Do: d.then(a, func() {
			a.confirm("Forfeit the match?", "It counts as a loss.", "Play on", "Forfeit", "forfeit "+r.Name)
		})},
	)...)
}
