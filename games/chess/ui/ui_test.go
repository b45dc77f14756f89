package ui

import (
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A sitting is one player's screen on a match.
type sitting struct {
	*testing.T
	state game.State
	table screen.Table
	scene screen.Scene
}

func sit(t *testing.T, fen string, seat game.Seat) *sitting {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	state, _ := match.From(p, game.Setup{Options: game.Options{"clock": "3+2", "rated": "no"}, Players: []game.Player{{Name: "ada"}, {Name: "bo"}}})
	return &sitting{t, state, newTable(), screen.Scene{Seat: seat}}
}

func (s *sitting) now() screen.Scene {
	s.scene.View = s.state.View(s.scene.Seat)
	return s.scene
}

func (s *sitting) do(seat game.Seat, move string) error {
	return s.state.Apply(game.Event{Kind: game.Act, Seat: seat, Text: move})
}

func (s *sitting) play(moves string) {
	s.Helper()
	for move := range strings.FieldsSeq(moves) {
		if err := s.do(s.state.Status().Turn[0], move); err != nil {
			s.Fatal(err)
		}
	}
}

// press takes the names of keys, and text to type.
func (s *sitting) press(keys string) (used bool) {
	named := map[string]rune{"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "enter": tea.KeyEnter, "tab": tea.KeyTab, "esc": tea.KeyEscape}
	for word := range strings.FieldsSeq(keys) {
		presses := []tea.KeyPressMsg{{Code: named[word]}}
		if named[word] == 0 {
			presses = nil
			for _, r := range word {
				presses = append(presses, tea.KeyPressMsg{Code: r, Text: string(r)})
			}
		}
		for _, press := range presses {
			var move string
			if move, used = s.table.Input(press, s.now()); move == "" {
				continue
			}
			if err := s.do(s.scene.Seat, move); err != nil {
				s.table.(screen.Prompter).Refused(move, err.Error(), s.now())
			}
		}
	}
	return used
}

func (s *sitting) picture() string { return Cabinet.Picture(s.table, s.now()).String() }

func (s *sitting) shows(texts ...string) {
	s.Helper()
	for _, text := range texts {
		if picture := s.picture(); !strings.Contains(picture, text) {
			s.Fatalf("the screen lacks %q:\n%s", text, picture)
		}
	}
}

func (s *sitting) hasMoves(want string) {
	s.Helper()
	if got := strings.Join(s.now().View.(*match.View).SAN, " "); got != want {
		s.Fatalf("the moves are %q, want %q:\n%s", got, want, s.picture())
	}
}

func TestRule3TheCursor(t *testing.T) {
	s := sit(t, board.StartFEN, 0)
	s.press("enter")
	if got := strings.Count(s.picture(), "•"); got != 2 {
		t.Errorf("the pawn has %d squares:\n%s", got, s.picture())
	}
	s.press("up up up enter")
	s.shows("the pawn on e2 cannot go to e5")
	s.press("enter")
	s.shows("Nothing of yours is on e5")
	s.press("down down down enter left enter up up enter") // A second piece takes the place of the first.
	s.hasMoves("d4")

	s = sit(t, "r3k3/8/8/8/8/8/8/4K3 b q - 0 1", 1)
	s.press("left down enter right right enter")
	s.hasMoves("O-O-O")
}

func TestRule3Promotion(t *testing.T) {
	for keys, want := range map[string]string{"enter": "e8=Q+", "right enter": "e8=R+", "n": "e8=N", "esc": ""} {
		s := sit(t, "7k/p3P3/8/8/8/8/8/K7 w - - 0 1", 0)
		s.press("up up up up up enter up enter")
		s.shows("Promote", "[queen]", "knight")
		s.press(keys)
		s.hasMoves(want)
	}
}

func TestATypedPromotionAsksForItsPiece(t *testing.T) {
	s := sit(t, "7k/p3P3/8/8/8/8/8/K7 w - - 0 1", 0)
	s.press("e8 enter R")
	s.hasMoves("e8=R+")

	s = sit(t, "7k/p3P3/8/8/8/8/8/K7 b - - 0 1", 0)
	s.press("e8 enter n")
	s.shows("Premove e7-e8=N")

	s = sit(t, "7k/8/8/8/8/5N2/8/KN6 w - - 0 1", 0)
	s.press("nd2 enter")
	s.shows("Nbd2 or Nfd2?")
}

func TestAThumbnailHasNoButtons(t *testing.T) {
	s := sit(t, board.StartFEN, 0)
	if picture := Cabinet.Thumbnail(s.now()).String(); strings.Contains(picture, "Resign") || !strings.Contains(picture, "Your turn") {
		t.Errorf("the thumbnail is:\n%s", picture)
	}
}

func TestASmallWindowSaysHowTheGameEnded(t *testing.T) {
	s := sit(t, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", 0)
	s.scene.Space = image.Pt(screen.SmallWidth, screen.SmallHeight)
	s.play("Qf7")
	c, covered := Cabinet.Picture(s.table, s.now()), s.table.Layout(s.now()).ResultArea
	c.Sub(covered.Min.X, covered.Min.Y, covered.Dx(), covered.Dy()).Fill(' ', screen.Plain)
	if picture := c.String(); !strings.Contains(picture, "stalemate") {
		t.Errorf("beside the result there is only:\n%s", picture)
	}
}

func TestANoteIsShownOnItsOwnMove(t *testing.T) {
	s := sit(t, board.StartFEN, game.Watcher)
	_ = s.do(1, "premove e5")
	s.play("f3")
	s.scene.Review = []game.Note{{Event: 1, Mark: "?", Better: "e4"}, {Event: 1}, {Event: game.WholeMatch}}
	s.scene.Settings.NoColour = true
	s.shows("e5")
	s.scene.Note = &s.scene.Review[0]
	s.shows("f3?", "+ P +", "bo to move")
}

func TestRule3Typing(t *testing.T) {
	s := sit(t, board.StartFEN, 0)
	if s.press("t") || s.press("?") || s.press("/") || s.press("esc") {
		t.Error("the table took one of the arcade's keys")
	}
	s.press("knightf3")
	s.shows("› knightf3")
	s.press("esc nf3 enter")
	s.play("e5")
	s.table.Input(tea.PasteMsg{Content: "Nxe5"}, s.now())
	s.press("enter")
	s.hasMoves("Nf3 e5 Nxe5")
}

func TestRule4OffersPremovesAndResigning(t *testing.T) {
	s := sit(t, board.StartFEN, 1)
	s.press("d5 enter")
	s.shows("Premove d7-d5")
	s.press("esc enter up up enter")
	s.shows("Premove d7-d5")
	s.press("esc c5 enter")
	s.play("e4")
	s.hasMoves("e4 c5")

	s.press("tab enter")
	s.shows("You have proposed a draw")
	_ = s.do(0, "decline")
	s.shows("The draw was declined")

	s.press("tab right")
	_ = s.do(0, "undo")
	s.shows("ada asks to take back", " Accept ") // An offer never arrives under the cursor.
	s.press("tab right enter")
	s.hasMoves("")

	s.press("down down down down right right enter enter") // Enter alone plays on.
	s.press("tab right right enter")
	s.shows("Resign this game?")
	s.press("y")
	s.shows("ada beat bo, who resigned")
}

func TestRule5WhatIsInView(t *testing.T) {
	s := sit(t, board.StartFEN, 1)
	s.play("e4 d5 exd5 Qxd5 Bb5")
	s.scene.Now, s.scene.Space, s.scene.Settings.ASCII = 5*time.Second, image.Pt(40, 13), true
	const want = `1  R  N ' ' K  Q  B  N  R    ada`
	if picture := s.picture(); !strings.HasPrefix(picture, want) {
		t.Errorf("Black's side is not at the bottom:\n%s", picture)
	}
	s.shows("!k!", "'B'", "3:04 p", "2:57 P", "3. Bb5+", "Check! Your turn.", "h  g  f")

	s.scene.Space, s.scene.Settings.ASCII = image.Pt(80, 20), false
	s.shows("♚", "exd5       Qxd5")
	s.scene.Space = image.Pt(120, 37)
	if strings.Contains(s.picture(), "♚") {
		t.Errorf("the pieces are small in a large window:\n%s", s.picture())
	}
}

func TestSquaresDifferInSixteenColours(t *testing.T) {
	for _, s := range []shade{wood, teal, green, blue, violet, redShade} {
		for i, colour := range s {
			if basic := colour.Basic(); basic == screen.Black.Basic() || basic == screen.White.Basic() || s != wood && basic == wood[i].Basic() {
				t.Errorf("colour %d becomes %d, as a piece or a plain square does", colour, basic)
			}
		}
	}
	if wood[0].Basic() == wood[1].Basic() {
		t.Errorf("light and dark squares both become %d", wood[0].Basic())
	}
}

func TestRule7TheReviewAtEverySize(t *testing.T) {
	s := sit(t, board.StartFEN, game.Watcher)
	s.play("f3 e5 g4")
	s.scene.Review = []game.Note{{Lead: -10}, {Event: 1, Lead: -10}, {Event: 2, Mark: "??", Better: "Nc3", Lead: -100}, {Event: 3, Lead: -100}, {Event: game.WholeMatch}}
	s.scene.Note = &s.scene.Review[2]
	for _, space := range []image.Point{{40, 13}, {64, 13}, {56, 20}, {80, 21}, {100, 27}, {300, 97}} {
		for _, settings := range []screen.Settings{{}, {NoColour: true}} {
			s.scene.Space, s.scene.Settings = space, settings
			layout, clipped := s.table.Layout(s.now()), 0
			c := screen.NewCanvas(layout.Width, layout.Height)
			c.CountClipped(&clipped)
			s.table.Draw(c, s.now())
			if s.shows("g4??", "█"); clipped > 0 || !s.scene.Fits(layout) {
				t.Errorf("%d characters are cut off at %v:\n%s", clipped, space, c)
			}
		}
	}
	s.shows("+   N   +")
}

func TestBothSidesPiecesAreSolid(t *testing.T) {
	s := sit(t, "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1", 0)
	c, found := Cabinet.Picture(s.table, s.now()), map[screen.Color]string{}
	w, h := c.Size()
	for i := range w * h {
		if cell := c.Row(i / w)[i%w]; '♔' <= cell.Rune && cell.Rune <= '♟' {
			found[cell.Style.Fg] += string(cell.Rune)
		}
	}
	if found[screen.White] != "♟♚" || found[screen.Black] != "♚♟" {
		t.Errorf("the pieces by their ink: %v", found)
	}
}
