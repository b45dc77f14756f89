package match

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/game"
)

func revised(t *testing.T, revision int, options string) *table {
	s := setup(options)
	s.Revision = revision
	return sit(t, board.StartFEN, s)
}

// pairs reads a file with two tab-separated fields to a line.
func pairs(t *testing.T, path string) map[string]string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for line := range strings.Lines(string(data)) {
		first, second, _ := strings.Cut(strings.TrimSpace(line), "\t")
		all[first] = second
	}
	return all
}

func TestADeadPositionIsDrawnAtOnce(t *testing.T) {
	endings := pairs(t, "testdata/endings.tsv")
	for _, name := range []string{"pawn-wall", "forced-capture"} {
		g := begin(t, "clock=1+0")
		g.play(endings[name])
		g.ended("ada and bo drew by dead position", 1, 1)

		g = revised(t, 0, "clock=1+0")
		g.play(endings[name])
		g.flag()
		g.ended("ada beat bo, who ran out of time", 1, 2)
	}
}

func TestNobodyLosesToABareKing(t *testing.T) {
	moves := pairs(t, "testdata/endings.tsv")["bare-king"]
	for how, e := range map[string]game.Event{
		"resigned":        {Kind: game.Act, Text: "resign"},
		"left":            {Kind: game.Leave},
		"ran out of time": {Kind: game.Leave, Text: game.Late},
	} {
		end := func(revision int, seat game.Seat) *table {
			g := revised(t, revision, "")
			g.play(moves)
			e.Seat = seat
			if err := g.Apply(e); err != nil {
				t.Fatal(err)
			}
			return g
		}
		end(Revision, ada).ended("ada and bo drew: ada "+how+", but bo could not mate", 1, 1)
		end(Revision, bo).ended("ada beat bo, who "+how, 1, 2)
		if e.Text != game.Late {
			end(0, ada).ended("bo beat ada, who "+how, 2, 1)
		}
	}
}

func TestClocksGoBackWithThePosition(t *testing.T) {
	for _, moves := range []string{"", "e4", "e4 e5", "e4 e5 Nf3", "e4 e5 Nf3 Nc6"} {
		g := begin(t, "rated=no clock=1+2")
		for move := range strings.FieldsSeq(moves) {
			g.now += 5 * time.Second
			g.play(move)
		}
		want, wait := *g.view().Clocks, g.Status().WakeAt-g.now
		g.now += 7 * time.Second
		g.play("d" + map[game.Seat]string{ada: "4", bo: "5"}[want.Mover])
		g.do(want.Mover, "undo")
		g.now += 3 * time.Second
		g.do(1-want.Mover, "accept")
		got := *g.view().Clocks
		if want.Since = got.Since; got != want || g.Status().WakeAt != g.now+wait {
			t.Errorf("back at %q the clocks are %+v, want %+v", moves, got, want)
		}
	}
}

func TestATakebackMakesAWinAssisted(t *testing.T) {
	for _, undo := range []bool{false, true} {
		g := begin(t, "rated=no")
		if undo {
			g.play("a3")
			g.do(ada, "undo")
			g.do(bo, "accept")
		}
		g.play("f3 e5 g4 Qh4")
		if s := g.Status(); s.Assisted != undo {
			t.Errorf("with a takeback: %t, the status is %+v", undo, s)
		}
	}
}

func TestRevision0KeepsItsRules(t *testing.T) {
	g := revised(t, 0, "")
	g.do(ada, "draw")
	g.do(bo, "accept")
	g.ended("ada and bo drew by agreement", 1, 1)

	const opening = "e4 d5 Nc3 a6 d3 dxe4 Qe2 a5"
	g = revised(t, 0, "rated=no clock=1+0")
	g.play(opening + " Dxe4")
	g.hasMoves(opening + " dxe4")
	g.do(ada, "undo")
	g.now = 3 * time.Second
	g.do(bo, "accept")
	if left := g.view().Clocks.Remaining(bo, g.now); left != 57*time.Second {
		t.Errorf("the giver of a takeback has %v", left)
	}

	g = begin(t, "")
	g.play(opening)
	g.refuses(ada, "Dxe4", "dxe4 or Qxe4")
}

// ARCADE_TEST_CHESS_DATA names a folder whose games.tsv has a game in SAN, a tab
// and its last position on each line.
func TestRealGamesAreNotCutShort(t *testing.T) {
	dir := os.Getenv("ARCADE_TEST_CHESS_DATA")
	if dir == "" {
		t.Skip("ARCADE_TEST_CHESS_DATA is not set")
	}
	for moves, fen := range pairs(t, filepath.Join(dir, "games.tsv")) {
		g, old := begin(t, ""), revised(t, 0, "")
		for move := range strings.FieldsSeq(moves) {
			if old.view().Over() { // Its players went on past a repetition.
				break
			}
			g.play(move)
			old.play(move)
		}
		v := g.view()
		if v.End != old.view().End || !v.Over() && v.FEN != fen {
			t.Errorf("%s ends at %s by %q", moves, v.FEN, v.End)
		}
		for c := range board.Colour(2) {
			if !v.Over() && v.Game.CanMate(c) && v.Game.NeverMates(c, board.Thorough) {
				t.Errorf("%s is said never to mate from %s", c, v.FEN)
			}
		}
	}
}
