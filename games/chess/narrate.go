package chess

import (
	"fmt"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

var narrator = &game.Narrator{
	Moves:   "Type a move as e4, Nf3, g1f3, knight to f3 or castle kingside. You can also type draw, takeback or resign, and premove before a move.",
	News:    tellNews,
	Board:   tellBoard,
	History: tellHistory,
	Sheet:   sheet,
	Clock: func(l game.Listener) string {
		v := l.View.(*match.View)
		return v.Clocks.Tell([2]string{v.Players[0].Name, v.Players[1].Name}, l)
	},
	Deadline: func(l game.Listener) time.Duration { return l.View.(*match.View).Clocks.Deadline() },
}

// subject names the player in seat at the start of a sentence.
func subject(v *match.View, seat game.Seat, l game.Listener) string {
	if seat == l.Seat {
		return "You"
	}
	return v.Players[seat].Name
}

func tellNews(since game.View, l game.Listener) (news []string) {
	v := l.View.(*match.View)
	was, ok := since.(*match.View)
	told := 0
	if !ok {
		was, told = new(match.View), max(len(v.Plies)-1, 0)
		news = append(news, tellSides(v, l))
	}
	for told < min(len(was.Plies), len(v.Plies)) && was.Plies[told] == v.Plies[told] {
		told++
	}
	undone := len(was.Plies) - told
	if undone > 0 {
		news = append(news, "Taken back: "+text.Count(undone, "move")+".")
	}
	for _, ply := range v.Plies[told:] {
		news = append(news, fmt.Sprintf("%s %s.", subject(v, v.SeatOf(ply.Before.Turn), l), notation.Spoken(&ply.Before, ply.Move)))
	}
	if v.MateIn > 0 && !v.Over() && len(news) > 0 {
		news = append(news, fmt.Sprintf("This is a mate in %d, with %s left.", v.MateIn, text.Count(v.MovesLeft(), "move")))
	}
	if was.Offer != nil && v.Offer != was.Offer && undone <= 0 && !v.Over() {
		news = append(news, fmt.Sprintf("The %s was declined.", was.Offer.Of))
	}
	if v.Offer != nil && v.Offer != was.Offer {
		news = append(news, tellOffer(v, l))
	}
	if v.Planned != 0 && v.Planned != was.Planned {
		news = append(news, tellPremove(v.Planned))
	} else if v.Planned == 0 && was.Planned != 0 && !v.Over() && len(v.Plies) < told+2 {
		news = append(news, "Your premove is cancelled.")
	}
	return news
}

func tellSides(v *match.View, l game.Listener) string {
	if l.Seat == game.Watcher {
		return fmt.Sprintf("%s has white, and %s has black.", v.Name(board.White), v.Name(board.Black))
	}
	return fmt.Sprintf("You have the %s pieces.", v.ColourOf(l.Seat))
}

func tellPremove(m board.Move) string {
	line := fmt.Sprintf("Your premove is %s to %s", m.From(), m.To())
	if m.Promotion() != board.None {
		line += ", becoming a " + m.Promotion().String()
	}
	return line + ". Type cancel to withdraw it."
}

func tellOffer(v *match.View, l game.Listener) string {
	line := fmt.Sprintf("%s proposed a %s.", subject(v, v.Offer.Seat, l), v.Offer.Of)
	if v.Asks(l.Seat) {
		line += fmt.Sprintf(" Type %s to agree, or no.", v.Offer.Of)
	}
	return line
}

func tellBoard(l game.Listener) []string {
	v := l.View.(*match.View)
	lines := tellNews(nil, l)
	for _, c := range []board.Colour{v.ColourOf(l.Seat), v.ColourOf(l.Seat).Other()} {
		var groups []string
		for kind := board.King; kind > board.None; kind-- {
			var squares []string
			for sq := range v.Game.Pieces(c, kind).All() {
				squares = append(squares, sq.String())
			}
			if len(squares) == 1 {
				groups = append(groups, fmt.Sprintf("%s on %s", kind, squares[0]))
			} else if len(squares) > 1 {
				groups = append(groups, fmt.Sprintf("%ss on %s", kind, text.List(squares)))
			}
		}
		lines = append(lines, fmt.Sprintf("The %s pieces: %s.", c, strings.Join(groups, "; ")))
	}
	return lines
}

func tellHistory(l game.Listener) (lines []string) {
	v := l.View.(*match.View)
	for _, ply := range v.Plies {
		lines = append(lines, fmt.Sprintf("Move %s: %s %s.", strings.TrimRight(notation.Number(&ply.Before), "."),
			subject(v, v.SeatOf(ply.Before.Turn), l), notation.Spoken(&ply.Before, ply.Move)))
	}
	return lines
}
