package play

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// occupantLine returns a player's name, any details, and any rating, with a ? if
// it is provisional.
func occupantLine(o update.Occupant, details ...string) widget.Line {
	l := widget.PlayerLine(o.Name, o.Guest, o.Program)
	for _, detail := range details {
		l = l.Add(" "+detail, screen.Plain)
	}
	if o.Rating.Value != 0 {
		l = l.Add(fmt.Sprint(" ", o.Rating.Value), screen.Plain)
	}
	if o.Rating.Provisional {
		l = l.Add("?", screen.Faint)
	}
	return l
}

// ratedLine says for whom the room's match is rated or, if for nobody, why.
func ratedLine(ui *page.Context) widget.Line {
	style := screen.Faint
	if isRated(ui) {
		style = screen.Good
	}
	return widget.Styled(command.Stakes(ui.Now.Room, ui.Now.Me.Name), style)
}

// isRated reports whether the match is rated for the player or, if they only
// watch, among its people.
func isRated(ui *page.Context) bool {
	if ui.Now.Role == update.RolePlayer {
		return slices.Contains(ui.Now.Room.RatedFor, ui.Now.Me.Name)
	}
	return ui.Now.Room.Unrated == ""
}

// stakes returns the end of a match's heading: whether it is rated, which players
// are programs, and in a rated match for two, who the others are. Quick play may start without a pause to say so.
func stakes(ui *page.Context) (l widget.Line) {
	r := ui.Now.Room
	switch {
	case r.Phase == update.Waiting:
		return nil
	case !r.Plan.Rated:
	case isRated(ui):
		l = l.Add(" · rated", screen.Faint)
	default:
		l = l.Add(" · unrated", screen.Faint)
	}
	for _, o := range r.Players {
		if o.Name != ui.Now.Me.Name && (o.Program || len(r.Players) == 2 && r.Unrated == "") {
			l = append(l.Add(" · ", screen.Faint), occupantLine(o)...)
		}
	}
	return l
}

// headToHead words the player's record against the other in a result, if it has one.
func headToHead(result *update.Result, seat game.Seat) string {
	if seat == game.Watcher {
		return ""
	}
	p := result.Places[seat]
	if p.Won+p.Drawn+p.Lost == 0 {
		return ""
	}
	return "Record: " + store.Tally{Won: p.Won, Drawn: p.Drawn, Lost: p.Lost}.String()
}
