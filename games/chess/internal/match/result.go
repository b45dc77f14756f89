package match

import (
	"fmt"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// The results of a finished game.
const (
	WhiteWon = "1-0"
	BlackWon = "0-1"
	Drawn    = "1/2-1/2"
)

// judge ends the game if the position does.
func (m *match) judge(at time.Duration) {
	g := &m.now.Game
	switch end := g.End(); {
	case end == board.Checkmate:
		m.lose(m.now.Mover(), end, at)
	case end != "":
		m.draw(end, at)
	case m.revision > 0 && g.NeverMates(board.White, board.Glance) && g.NeverMates(board.Black, board.Glance):
		m.draw(DeadPosition, at)
	}
}

func (m *match) draw(end board.End, at time.Duration) {
	v := &m.now
	v.End, v.Result, v.Offer, v.Clocks, m.premove = end, Drawn, nil, v.Clocks.Stop(at), premove{}
}

func (m *match) lose(seat game.Seat, end board.End, at time.Duration) {
	m.draw(end, at)
	v := &m.now
	if v.Winner, v.Result = v.Players[1-seat].Name, WhiteWon; seat == v.White {
		v.Result = BlackWon
	}
}

// forfeit ends the game of a seat that resigns, leaves or runs out of time. It is
// a draw if the opponent could not have mated (FIDE's laws 5.1.2 and 6.9).
func (m *match) forfeit(seat game.Seat, end board.End, at time.Duration) {
	v, opponent := &m.now, m.now.ColourOf(1-seat)
	drawn := end == TimedOut && !v.Game.CanMate(opponent)
	if m.revision > 0 {
		drawn = v.MateIn == 0 && v.Game.NeverMates(opponent, board.Thorough)
	}
	if v.forfeiter = seat; drawn {
		m.draw(end, at)
	} else {
		m.lose(seat, end, at)
	}
}

// loser returns the seat that lost a game which was not drawn.
func (v *View) loser() game.Seat {
	if v.Result == BlackWon {
		return v.White
	}
	return 1 - v.White
}

// forfeits says what the loser did, for each way to lose other than by mate.
var forfeits = map[board.End]string{Resigned: "resigned", Left: "left", TimedOut: "ran out of time"}

// Summary tells how a finished game ended.
func (v *View) Summary() string {
	white, black, loser := v.Name(board.White), v.Name(board.Black), v.Players[v.loser()].Name
	switch {
	case v.MateIn > 0:
		return v.trySummary()
	case v.Result == Drawn && forfeits[v.End] != "":
		return fmt.Sprintf("%s and %s drew: %s %s, but %s could not mate", white, black, v.Players[v.forfeiter].Name, forfeits[v.End], v.Players[1-v.forfeiter].Name)
	case v.Result == Drawn:
		return fmt.Sprintf("%s and %s drew by %s", white, black, v.End)
	case v.End == board.Checkmate:
		return fmt.Sprintf("%s beat %s by checkmate in %s", v.Winner, loser, text.Count((len(v.Plies)+1)/2, "move"))
	}
	return fmt.Sprintf("%s beat %s, who %s", v.Winner, loser, forfeits[v.End])
}

func (m *match) Status() game.Status {
	v := &m.now
	if !v.Over() {
		return game.Status{WakeAt: v.Clocks.Deadline(), Turn: []game.Seat{v.Mover()}, Moves: len(v.Plies)}
	}
	s := game.Status{Ranks: []int{1, 1}, Summary: v.Summary(), Details: []string{"draw", "draw"}, Early: len(v.Plies) < 2, Assisted: m.takebacks > 0}
	if loser := v.loser(); v.Result != Drawn {
		s.Ranks[loser], s.Details[loser], s.Details[1-loser] = 2, forfeits[v.End], ""
		if v.End == board.Checkmate {
			s.Details[1-loser] = string(v.End)
		}
	}
	return s
}
