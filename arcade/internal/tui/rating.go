package tui

import (
	"fmt"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// occupantLine returns a player's name, any details, and any rating, with a ? if
// it is provisional.
func occupantLine(o arcade.Occupant, details ...string) widget.Line {
	l := playerLine(o.Name, o.Guest, o.Program)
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

// ratedLine says whether a room's match is rated and, if not, why.
func ratedLine(r *arcade.Room) widget.Line {
	if r.Unrated == "" {
		return widget.Styled("Rated", screen.Good)
	}
	return widget.Styled("Unrated: "+r.Unrated, screen.Faint)
}

// stakes returns the end of a match's heading: whether it is rated, and in a
// match for two, who the others are. Quick play may start without a pause to say so.
func (a *app) stakes() (l widget.Line) {
	r := a.now.Room
	switch {
	case r.Phase == arcade.Waiting || !r.Plan.Rated:
		return nil
	case r.Unrated == "":
		l = l.Add(" · rated", screen.Faint)
	default:
		l = l.Add(" · unrated", screen.Faint)
	}
	for _, o := range r.Players {
		if len(r.Players) == 2 && o.Name != a.now.Me.Name && (o.Program || r.Unrated == "") {
			l = append(l.Add(" · ", screen.Faint), occupantLine(o)...)
		}
	}
	return l
}

// headToHead words the player's record against the other in a result, if it has one.
func headToHead(result *arcade.Result, seat game.Seat) string {
	if seat == game.Watcher {
		return ""
	}
	p := result.Places[seat]
	if p.Won+p.Drawn+p.Lost == 0 {
		return ""
	}
	return "Record: " + command.Tally{Won: p.Won, Drawn: p.Drawn, Lost: p.Lost}.String()
}
