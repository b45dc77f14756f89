package connect4

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
	"ssharcade/games/internal/duel"
)

// A match is a game in progress. Its view is replaced, never modified.
type match struct {
	board board.Board
	view  *View
	// winner has a meaning only once the game has ended other than in a draw.
	winner game.Seat
}

func newMatch(setup game.Setup) (game.State, error) {
	if data, ok := setup.Puzzle(); ok {
		return newTry(setup, data)
	}
	m, err := newDuel(setup)
	if err != nil {
		return nil, err
	}
	return m, nil
}

// playThrough plays a replay to its end.
func playThrough(r game.Replay) (game.State, error) {
	return r.Play(&game.Def{Title: "Connect 4", Version: version, New: newMatch}, len(r.Events))
}

func newDuel(setup game.Setup) (*match, error) {
	if len(setup.Players) != 2 {
		return nil, fmt.Errorf("the game takes 2 players, not %d", len(setup.Players))
	}
	shape := shapes[setup.Options["size"]]
	if shape == nil {
		return nil, fmt.Errorf("there is no board of size %q", setup.Options["size"])
	}
	v := &View{
		Columns: shape.Columns,
		Rows:    shape.Rows,
		Moves:   []int{},
		Turn:    setup.Players[0].Name,
		Clock:   setup.Options.Int("clock"),
		Clocks:  clock.New(setup.Options["clock"], 0),
		Line:    [][2]int{},
	}
	free := slices.Clone(colours)
	for seat, p := range setup.Players {
		i := max(slices.Index(free, p.Options["colour"]), 0)
		v.Players[seat] = Player{Name: p.Name, Colour: free[i]}
		free = slices.Delete(free, i, i+1)
	}
	return &match{board: board.Board{Shape: shape}, view: v}, nil
}

func (m *match) View(game.Seat) game.View { return m.view }

func (m *match) Apply(e game.Event) error {
	switch seat, meaning, err := duel.Read(e, m.Status()); {
	case err != nil:
		return err
	case meaning == duel.RunsOut:
		m.forfeit(seat, TimedOut, e.At)
	case meaning == duel.Leaves:
		m.forfeit(seat, Left, e.At)
	default:
		return m.act(e)
	}
	return nil
}

// dropWords may stand before the number of a column, as in "drop in column 4".
var dropWords = []string{"drop", "play", "move", "in", "column", "col"}

func (m *match) act(e game.Event) error {
	words := strings.Fields(strings.ToLower(e.Text))
	for len(words) > 1 && slices.Contains(dropWords, words[0]) {
		words = words[1:]
	}
	move := strings.Join(words, " ")
	if duel.Resigns(move) {
		m.forfeit(e.Seat, Resigned, e.At)
		return nil
	}
	column, err := strconv.Atoi(move)
	if err != nil {
		return fmt.Errorf("%.20q is not a move: give a column from 1 to %d, or resign", e.Text, m.board.Columns)
	}
	if e.Seat != m.view.Mover() {
		return fmt.Errorf("it is not your turn: wait for %s", m.view.Turn)
	}
	return m.drop(column, e.At, e.Lag)
}

// drop plays the mover's coin in a column counted from 1.
func (m *match) drop(column int, at, lag time.Duration) error {
	after, err := m.board.Drop(column - 1)
	if err != nil {
		return err
	}
	mover := m.view.Mover()
	v := *m.view
	v.Moves = append(slices.Clip(v.Moves), column)
	v.MovedAt, v.Clocks = at.Milliseconds(), v.Clocks.Press(at, lag)
	v.Turn = ""
	switch {
	case after.Won():
		m.winner = mover
		v.End, v.Winner, v.Line = FourInARow, v.Players[mover].Name, winningLine(after)
	case after.Empty() == 0:
		v.End = BoardFull
	default:
		v.Turn = v.Players[v.Mover()].Name
	}
	if v.Over() {
		v.Clocks = v.Clocks.Stop(at)
	}
	m.board, m.view = after, &v
	return nil
}

func winningLine(b board.Board) [][2]int {
	var line [][2]int
	coins := b.Lines(b.Other)
	for column := range b.Columns {
		for row := range b.Rows {
			if coins&b.Cell(column, row) != 0 {
				line = append(line, [2]int{column + 1, row + 1})
			}
		}
	}
	return line
}

func (m *match) forfeit(loser game.Seat, end End, at time.Duration) {
	m.winner = 1 - loser
	v := *m.view
	v.End, v.Winner, v.Turn = end, v.Players[m.winner].Name, ""
	v.Clocks = v.Clocks.Stop(at)
	m.view = &v
}

// deadline returns the match time at which the mover forfeits, or 0 for never.
func (v *View) deadline() time.Duration {
	if v.Clock == 0 {
		return v.Clocks.Deadline()
	}
	return time.Duration(v.MovedAt)*time.Millisecond + time.Duration(v.Clock)*time.Second
}

func (m *match) Status() game.Status {
	v := m.view
	if !v.Over() {
		return game.Status{WakeAt: m.view.deadline(), Turn: []game.Seat{v.Mover()}}
	}
	s := game.Status{Ranks: []int{1, 1}, Details: make([]string, 2)}
	if v.End == BoardFull {
		s.Summary = fmt.Sprintf("%s and %s drew", v.Players[0].Name, v.Players[1].Name)
		s.Details[0], s.Details[1] = "draw", "draw"
		return s
	}
	loser := 1 - m.winner
	s.Ranks[loser] = 2
	s.Summary = fmt.Sprintf("%s beat %s", v.Winner, v.Players[loser].Name)
	if v.End == FourInARow {
		s.Summary += fmt.Sprintf(" in %d moves", len(v.Moves))
		s.Details[m.winner] = "four in a row"
	} else {
		s.Summary += ", who " + v.Forfeit()
		s.Details[loser] = v.Forfeit()
	}
	return s
}
