package match

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/game"
)

const ada, bo game.Seat = 0, 1

// A table plays one match for a test.
type table struct {
	*testing.T
	game.State
	now, lag time.Duration
}

func setup(options string) game.Setup {
	s := game.Setup{Revision: Revision, Options: game.Options{}, Players: []game.Player{{Name: "ada"}, {Name: "bo"}}}
	for pair := range strings.FieldsSeq(options) {
		name, value, _ := strings.Cut(pair, "=")
		s.Options[name] = value
	}
	return s
}

func sit(t *testing.T, fen string, s game.Setup) *table {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	state, err := From(p, s)
	if err != nil {
		t.Fatal(err)
	}
	return &table{T: t, State: state}
}

func begin(t *testing.T, options string) *table { return sit(t, board.StartFEN, setup(options)) }

func (t *table) view() *View { return t.View(game.Watcher).(*View) }

func (t *table) try(seat game.Seat, text string) error {
	return t.Apply(game.Event{Kind: game.Act, At: t.now, Lag: t.lag, Seat: seat, Text: text})
}

func (t *table) do(seat game.Seat, text string) {
	t.Helper()
	if err := t.try(seat, text); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
}

func (t *table) play(moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		t.do(t.view().Mover(), move)
	}
}

func (t *table) refuses(seat game.Seat, text, why string) {
	t.Helper()
	before := t.View(seat)
	if err := t.try(seat, text); err == nil || !strings.Contains(err.Error(), why) || t.View(seat) != before {
		t.Errorf("%q: got %v, want the refusal %q and no change", text, err, why)
	}
}

func (t *table) hasMoves(want string) {
	t.Helper()
	if got := strings.Join(t.view().SAN, " "); got != want {
		t.Errorf("the moves are %q, want %q", got, want)
	}
}

func (t *table) ended(summary string, ranks ...int) {
	t.Helper()
	if s := t.Status(); s.Summary != summary || !slices.Equal(s.Ranks, ranks) {
		t.Errorf("the status is %+v, want %q and %v", s, summary, ranks)
	}
}

func (t *table) flag() {
	t.Helper()
	t.now = t.Status().WakeAt
	if err := t.Apply(game.Event{Kind: game.Timer, At: t.now, Seat: game.Watcher}); err != nil {
		t.Fatal(err)
	}
}

func TestRule1CastlingEnPassantAndPromotion(t *testing.T) {
	g := begin(t, "")
	g.play("e4 Nf6 e5 d5 exd6 Nc6 dxc7 Be6 cxd8=N Rxd8 Nf3 g6 Be2 Bg7 O-O O-O")
	if want := "3r1rk1/pp2ppbp/2n1bnp1/8/8/5N2/PPPPBPPP/RNBQ1RK1 w - - 4 9"; g.view().FEN != want {
		t.Errorf("the position is %s, want %s", g.view().FEN, want)
	}
	g = begin(t, "")
	g.play("e4 a6 e5 d5 a3 a5")
	g.refuses(ada, "exd6", "no pawn of yours can go to d6")
}

func TestRule1CheckMateAndStalemate(t *testing.T) {
	g := begin(t, "")
	g.play("e4 f5 Qh5")
	if v := g.view(); !v.Check || !slices.Equal(v.Legal, []string{"g7g6"}) || v.Turn != "bo" {
		t.Errorf("in check, the view is %+v", v)
	}
	g.refuses(bo, "a6", "still be in check")
	g.refuses(ada, "a3", "not your turn")

	g = begin(t, "")
	g.play("f3 e5 g4 Qh4")
	g.ended("bo beat ada by checkmate in 2 moves", 2, 1)
	g.refuses(ada, "resign", "over")

	g = sit(t, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", setup(""))
	g.play("Qf7")
	g.ended("ada and bo drew by stalemate", 1, 1)
}

func TestRule2DrawsThatNeedNoClaim(t *testing.T) {
	for _, c := range []struct{ fen, moves, end string }{
		{"3k4/8/8/8/3p4/8/4P3/3R2K1 w - - 0 1", "e4 Kd7 Kg2 Kd8 Kg1 Kd7 Kg2 Kd8 Kg1", "threefold repetition"},
		{"7k/8/6K1/8/8/8/8/R7 w - - 98 80", "Ra2 Kg8", "fifty-move rule"},
		{"7k/8/8/8/8/8/q7/1B2K3 w - - 0 1", "Bxa2", "insufficient material"},
	} {
		g := sit(t, c.fen, setup(""))
		g.play(c.moves)
		g.ended("ada and bo drew by "+c.end, 1, 1)
	}
}

func TestRule2RunningOutOfTime(t *testing.T) {
	const queenAgainstKing = "7k/8/8/8/8/8/8/KQ6 w - - 0 1"
	g := sit(t, queenAgainstKing, setup("clock=1+0"))
	g.play("Ka2 Kg8")
	g.flag()
	g.ended("ada and bo drew: ada ran out of time, but bo could not mate", 1, 1)

	g = sit(t, queenAgainstKing, setup("clock=1+0"))
	g.play("Ka2 Kg8 Ka1")
	g.flag()
	g.ended("ada beat bo, who ran out of time", 1, 2)
}

func TestRule4DrawOffers(t *testing.T) {
	g := begin(t, "")
	g.refuses(ada, "draw", "once both players have moved")
	g.play("a3")
	g.refuses(bo, "draw", "once both players have moved")
	g.play("a6")
	g.refuses(bo, "accept", "no offer")
	g.do(ada, "draw")
	g.refuses(ada, "draw", "already")
	g.refuses(ada, "accept", "no offer")
	g.refuses(bo, "accept takeback", "has proposed a draw")
	g.do(bo, "decline")
	g.refuses(ada, "draw", "already")

	g.play("e4")
	g.do(ada, "Offer Draw")
	g.play("e5") // Moving on declines.
	g.refuses(bo, "accept", "no offer")

	g.do(ada, "draw")
	g.play("Nf3") // One's own move does not withdraw.
	g.do(bo, "draw")
	g.ended("ada and bo drew by agreement", 1, 1)
}

func TestRule4ResigningAndLeaving(t *testing.T) {
	g := begin(t, "")
	g.do(bo, " Resign ")
	if g.ended("ada beat bo, who resigned", 1, 2); !g.Status().Early {
		t.Error("a game without moves would be rated")
	}
	g = begin(t, "side=black")
	if err := g.Apply(game.Event{Kind: game.Leave, Seat: ada}); err != nil || g.view().Result != WhiteWon {
		t.Errorf("Black left (%v), and the result is %s", err, g.view().Result)
	}
	g.ended("bo beat ada, who left", 2, 1)
}

func TestRule4Takebacks(t *testing.T) {
	g := begin(t, "")
	g.play("e4")
	g.refuses(ada, "takeback", "only in a casual game")

	g = begin(t, "rated=no clock=1+0")
	g.play("e4")
	g.refuses(bo, "undo", "no move to take back")
	g.play("e5 Nf3")
	old := g.view()
	g.do(ada, "takeback")
	g.now = 5 * time.Second
	g.do(bo, "accept")
	g.hasMoves("e4 e5")
	if c := g.view().Clocks; c.Mover != ada || c.Remaining(bo, g.now) != time.Minute {
		t.Errorf("the clocks are %+v", c)
	}
	g.play("d4 d5")
	g.do(ada, "takeback") // The reply goes too.
	g.do(bo, "takeback")
	if g.hasMoves("e4 e5"); old.SAN[2] != "Nf3" || old.Plies[2].Move.String() != "g1f3" {
		t.Errorf("an old view has changed: %v", old.SAN)
	}
	for range maxTakebacks - 2 {
		g.play("d4")
		g.do(ada, "undo")
		g.do(bo, "yes")
	}
	g.refuses(ada, "undo", "only 100 takebacks")
}

func TestRepetitionsAreCountedAcrossATakeback(t *testing.T) {
	g := begin(t, "rated=no")
	g.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 e4")
	g.do(ada, "undo")
	g.do(bo, "accept")
	g.play("Ng1 Ng8")
	g.ended("ada and bo drew by threefold repetition", 1, 1)
}

func TestAnOfferToABotOutlivesItsMove(t *testing.T) {
	s := setup("")
	s.Players[bo].Bot = game.Easy
	g := sit(t, board.StartFEN, s)
	g.play("g4")
	g.do(ada, "undo")
	g.play("e5")
	g.do(bo, "accept")
	g.hasMoves("")
}

func TestRule4Premoves(t *testing.T) {
	g := begin(t, "clock=1+1")
	g.play("e4 d5 Nc3")
	public := g.view()
	g.refuses(ada, "premove Qh8", "would not be legal")
	g.refuses(ada, "cancel", "no premove")
	g.do(ada, "premove d4")
	g.do(ada, "cancel")
	g.do(ada, "premove Nxe4") // A recapture, on a square that is still her own.
	if g.View(ada).(*View).Premove != "c3e4" || g.View(bo) != game.View(public) || g.view() != public {
		t.Error("a premove must be shown to its maker alone")
	}
	g.now = 9 * time.Second
	g.play("dxe4")
	if g.hasMoves("e4 d5 Nc3 dxe4 Nxe4"); g.view().Plies[4].Left != 62*time.Second {
		t.Errorf("the premove left %v", g.view().Plies[4].Left)
	}
	g.do(ada, "premove Nf6")
	g.play("Qxd2") // Check: the premove is dropped.
	if g.hasMoves("e4 d5 Nc3 dxe4 Nxe4 Qxd2+"); g.View(ada).(*View).Premove != "" {
		t.Error("the premove has stayed")
	}
	g.do(ada, "premove Bxd2") // It crossed with the opponent's move.
	g.hasMoves("e4 d5 Nc3 dxe4 Nxe4 Qxd2+ Bxd2")
}

func TestAnAnswerIsToWhatWasAsked(t *testing.T) {
	g := begin(t, "rated=no")
	g.play("e4 e5")
	g.do(ada, "takeback")
	g.refuses(ada, "draw", "proposed a takeback already")
	g.play("Nf3")
	g.do(bo, "yes")
	g.hasMoves("")
}

func TestAPremovedCaptureNeedsSomethingToTake(t *testing.T) {
	for reply, want := range map[string]string{"d5": "Nc3 d5 Nxd5", "e6": "Nc3 e6"} {
		g := begin(t, "")
		g.play("Nc3")
		g.do(ada, "premove Nxd5")
		g.play(reply)
		g.hasMoves(want)
	}
}

func TestPremovesAreBounded(t *testing.T) {
	g := sit(t, "7k/8/8/8/8/8/8/KR6 w - - 0 1", setup(""))
	for range maxPremoves {
		g.do(bo, "premove Kh7")
	}
	g.refuses(bo, "premove Kg8", "only 500 premoves")
	g.play("Rb2")
	g.do(ada, "premove Rb1")
	g.hasMoves("Rb2 Kh7 Rb1")
}

func TestRule6Clocks(t *testing.T) {
	g := begin(t, "clock=3+2")
	g.now, g.lag = 30*time.Second, 200*time.Millisecond
	g.play("e4")
	g.now += 30 * time.Second
	g.play("e5")
	g.now += 10 * time.Second
	g.play("Nf3")
	if c := g.view().Clocks; c.Left[ada] != 172_200 || c.Left[bo] != 180_000 || g.Status().WakeAt != g.now+180*time.Second+g.lag {
		t.Errorf("the clocks are %+v, and the flag falls at %v", c, g.Status().WakeAt)
	}
	if g = begin(t, "clock=0"); g.Status().WakeAt != 0 || g.view().Clocks != nil {
		t.Error("clock=0 has a clock")
	}
}

func TestSides(t *testing.T) {
	for _, c := range []struct {
		side  string
		seed  uint64
		first string
	}{{"white", 1, "ada"}, {"black", 0, "bo"}, {"random", 0, "ada"}, {"random", 1, "bo"}} {
		s := setup("side=" + c.side)
		s.Seed = c.seed
		if got := sit(t, board.StartFEN, s).view().Turn; got != c.first {
			t.Errorf("%+v: %s moves first", c, got)
		}
	}
}

func TestTheViewAsJSON(t *testing.T) {
	s := setup("clock=3+2")
	s.Revision = 0 // It allows an offer this early.
	g := sit(t, "7k/8/8/8/8/8/8/KR6 w - - 0 1", s)
	g.play("Rg1")
	g.do(ada, "draw")
	const want = `{"fen":"7k/8/8/8/8/8/8/K5R1 b - - 1 1","moves":["b1g1"],"san":["Rg1"],"turn":"bo","legal":["h8h7"],"check":false,` +
		`"players":[{"name":"ada","side":"white"},{"name":"bo","side":"black"}],` +
		`"clocks":{"base_ms":180000,"increment_ms":2000,"left_ms":[180000,180000],"since_ms":0,"running":false,"mover":1},` +
		`"casual":false,"offer":{"of":"draw","by":"ada"},"premove":"","end":"","winner":"","result":"*"}`
	if got, err := json.Marshal(g.view()); string(got) != want {
		t.Errorf("the view is %s (%v)", got, err)
	}
}
