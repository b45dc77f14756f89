package sketch

import (
	"slices"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/sketch/internal/picture"
)

// A Step is a part of a turn, or the end of the match.
type Step string

// The steps.
const (
	Choose Step = "choose"
	Draw   Step = "draw"
	Reveal Step = "reveal"
	Over   Step = "over"
)

// A View is what one seat, or a watcher, knows.
type View struct {
	*Board
	Picture *picture.Picture `json:"picture"`
	// Choices are the drawer's, until they have chosen.
	Choices []string `json:"choices,omitempty"`
	// Word is set for those who know it.
	Word  string `json:"word,omitempty"`
	Lines []Line `json:"lines"`

	edition int
}

// A Board is what everyone knows, other than the picture.
type Board struct {
	Step   Step   `json:"step"`
	Round  int    `json:"round"`
	Rounds int    `json:"rounds"`
	Drawer string `json:"drawer"`
	// Hint is the word with an underscore for each letter that is still hidden.
	Hint string `json:"hint,omitempty"`
	// Ending says why a turn is over.
	Ending string `json:"ending,omitempty"`
	// DeadlineMillis is the match time at which the step ends.
	DeadlineMillis int64          `json:"deadline_ms"`
	Scores         map[string]int `json:"scores"`
	// Gallery is set once the match is over.
	Gallery []Drawing `json:"gallery,omitempty"`

	DrawerSeat game.Seat `json:"-"`
	// Players has the highest score first.
	Players []Player `json:"-"`
}

// Left returns the time that the step still has.
func (b *Board) Left(now time.Duration) time.Duration {
	return max(0, time.Duration(b.DeadlineMillis)*time.Millisecond-now)
}

// A Player is a row of the scores.
type Player struct {
	Seat game.Seat
	Name string
	// Gain is the part of Score that came in this turn.
	Score, Gain int
	// GotIt is set once they have guessed the word, and Absent if they have left or dropped.
	GotIt, Absent bool
}

// A Drawing is a finished picture.
type Drawing struct {
	Word    string           `json:"word"`
	Drawer  string           `json:"drawer"`
	Picture *picture.Picture `json:"picture"`
}

// A LineKind says what a Line is.
type LineKind string

// The kinds of line.
const (
	// Said is a wrong guess, or talk that everyone hears.
	Said LineKind = "said"
	// Close is a near miss, and Unheard a wrong guess by someone who is muted or
	// typing too fast. Only their author sees them.
	Close   LineKind = "close"
	Unheard LineKind = "unheard"
	// GotIt is a right guess, and has no text.
	GotIt LineKind = "got it"
	// Aside is talk among those who know the word.
	Aside LineKind = "aside"
)

// A Line is something that a player typed.
type Line struct {
	// Seq is higher for a later line.
	Seq  int      `json:"seq"`
	Kind LineKind `json:"kind"`
	Name string   `json:"name"`
	Text string   `json:"text,omitempty"`
}

// Edition implements screen.Edition. It rises when the picture changes.
func (v *View) Edition() int { return v.edition }

// Without implements [game.Filtered]. Their pictures are blank.
func (v *View) Without(ignored []string) game.View {
	if len(ignored) == 0 {
		return v
	}
	filtered := *v
	filtered.Lines = slices.DeleteFunc(slices.Clone(v.Lines), func(l Line) bool {
		return l.Kind != GotIt && slices.Contains(ignored, l.Name)
	})
	if slices.Contains(ignored, v.Drawer) {
		filtered.Picture = picture.Blank
	}
	if v.Gallery != nil {
		board := *v.Board
		board.Gallery, filtered.Board = slices.Clone(v.Gallery), &board
		for i, d := range board.Gallery {
			if slices.Contains(ignored, d.Drawer) {
				board.Gallery[i].Picture = picture.Blank
			}
		}
	}
	return &filtered
}

// Continues implements [game.Gradual]: strokes, guesses and scores may wait.
func (v *View) Continues(earlier game.View) bool {
	was, ok := earlier.(*View)
	return ok && v.Step == Draw && was.Step == Draw && v.Round == was.Round && v.Hint == was.Hint && v.Word == was.Word
}

// A viewer is what is kept for each seat, and for the watchers.
type viewer struct {
	lines []Line
	view  *View // Nil when the lines have changed.
}

func (m *match) View(seat game.Seat) game.View {
	who, p := &m.watchers, m.player(seat)
	if p != nil {
		who = &p.viewer
	}
	if v := who.view; v != nil && v.Board == m.board && v.edition == m.edition {
		return v
	}
	v := &View{Board: m.board, Picture: m.pad.picture, Lines: who.lines, edition: m.edition}
	switch {
	case m.step == Choose && p == m.drawer:
		for _, w := range m.offer() {
			v.Choices = append(v.Choices, word(w).String())
		}
	case m.step == Reveal, m.step == Draw && m.knows(p):
		v.Word = m.word.String()
	}
	who.view = v
	return v
}

// publish makes a new board and status.
func (m *match) publish() {
	b := &Board{
		Step: m.step, Round: m.round, Rounds: m.rounds, Drawer: m.drawer.Name, DrawerSeat: m.drawer.Seat,
		Ending: m.ending, DeadlineMillis: m.deadline.Milliseconds(), Scores: map[string]int{},
	}
	m.board, m.status = b, game.Status{Moves: m.round}
	for _, p := range m.players {
		b.Players, b.Scores[p.Name] = append(b.Players, p.Player), p.Score
		if m.hasSecret() && m.knows(p) {
			m.status.InSecret = append(m.status.InSecret, p.Seat)
		}
		if m.hasSecret() && p == m.drawer || m.step == Draw && p.guessing() {
			m.status.Turn = append(m.status.Turn, p.Seat)
		}
	}
	slices.SortStableFunc(b.Players, func(x, y Player) int { return y.Score - x.Score })
	switch m.step {
	case Draw:
		b.Hint = m.hint()
	case Over:
		b.Gallery, m.status = m.gallery, m.result()
	}
}
