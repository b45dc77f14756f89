package play

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// turnAlert says how a match over days stands, and until when that wording holds.
func turnAlert(ui *page.Context) (text string, expiry time.Time) {
	r := ui.Now.Room
	text = command.TimeLeft(r.Deadline)
	if i := slices.IndexFunc(r.Players, func(o update.Occupant) bool { return o.Away }); i >= 0 && ui.InPlay() {
		text = r.Players[i].Name + " is away · " + text
	}
	if time.Until(r.Deadline) < 2*time.Minute {
		return text, time.Now().Add(time.Second)
	}
	return text, time.Now().Add(time.Minute)
}

// inMatchOverDays reports whether the player is at their seat in one, running or over.
func inMatchOverDays(ui *page.Context) bool {
	return ui.Now.Role == update.RolePlayer && ui.Now.Room.OverDays
}

// othersWaiting counts the matches over days that wait for the player elsewhere.
func othersWaiting(ui *page.Context) int {
	n := len(ui.Now.Me.Turns)
	if slices.Contains(ui.Now.Me.Turns, parts.RoomName(ui.Now.Room)) {
		n--
	}
	return n
}

// hintNext names the key that leads on from a match over days.
func hintNext(ui *page.Context) screen.Hint {
	if n := othersWaiting(ui); n > 0 {
		return screen.Hint{Key: "tab", Does: fmt.Sprintf("next game (%d)", n)}
	}
	return screen.Hint{Key: "tab", Does: "your games"}
}

func nextGame(ui *page.Context) {
	if othersWaiting(ui) > 0 {
		ui.Run(command.Next())
	} else {
		ui.Run(command.ShowMatches(""))
	}
}

// openDaysMenu is the menu of a player in a match over days, whom leaving costs nothing.
func openDaysMenu(ui *page.Context) {
	r := ui.Now.Room
	d := ui.OpenDialog(parts.RoomTitle(r), screen.Green, "The match goes on while you are away. Each move may take "+option.SpellMoveTime(r.Options)+".")
	d.OfferCommand("Back to the lobby", "y", command.Leave())
	d.Offer("Stay", "n", nil)
	if othersWaiting(ui) > 0 {
		d.OfferCommand("Next game", "", command.Next())
	}
	d.Offer("Your games", "", ui.Runs(command.ShowMatches("")))
	offerRoom(ui, d)
	d.Offer("Forfeit the match", "", func() {
		ui.Confirm("Forfeit the match?", "It counts as a loss.", "Play on", "Forfeit", command.Forfeit(r.Name))
	})
}
