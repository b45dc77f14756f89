package chess

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/game"
)

// record returns a game in which ada has White. Each move takes a second and a
// half, and is the mover's unless it is written as "ada:draw".
func record(t *testing.T, options game.Options, moves string) game.Replay {
	t.Helper()
	r := game.Replay{Version: version, Setup: game.Setup{Options: options, Players: []game.Player{{Name: "ada"}, {Name: "bo"}}}}
	for move := range strings.FieldsSeq(moves) {
		e := game.Event{Kind: game.Act, At: time.Duration(len(r.Events)+1) * 1500 * time.Millisecond, Seat: viewOf(t, r, game.Watcher).Mover(), Text: move}
		if name, text, ok := strings.Cut(move, ":"); ok {
			e.Seat, e.Text = game.Seat(slices.Index([]string{"ada", "bo"}, name)), strings.ReplaceAll(text, "_", " ")
		}
		r.Events = append(r.Events, e)
	}
	return r
}

func viewOf(t *testing.T, r game.Replay, seat game.Seat) *match.View {
	t.Helper()
	state, err := r.Play(Game, len(r.Events))
	if err != nil {
		t.Fatal(err)
	}
	return state.View(seat).(*match.View)
}

const scholarsMate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"

// Stored games must go on playing alike, so this one is never changed.
func TestGoldenPlaythrough(t *testing.T) {
	r := record(t, game.Options{"clock": "1+2", "rated": "no"},
		"e4 nf6 e4-e5 d7d5 ed6 bo:draw ada:decline a6 bo:undo ada:accept Nc6 bo:premove_Be6 dxc7 cxd8n Rxd8 Nf3 g6 be2 Bg7 0-0 castle ada:resign")
	v := viewOf(t, r, game.Watcher)
	got, _ := json.Marshal([]any{v.FEN, v.Clocks.Left, v.Summary()})
	if want := `["3r1rk1/pp2ppbp/2n1bnp1/8/8/5N2/PPPPBPPP/RNBQ1RK1 w - - 4 9",[57500,62500],"bo beat ada, who resigned"]`; string(got) != want {
		t.Errorf("it ends as %s", got)
	}
}

func TestMoveSizeCoversWhatAGameKeeps(t *testing.T) {
	perMove := reflect.TypeFor[match.Ply]().Size() + 2*(reflect.TypeFor[string]().Size()+8) // With the move in both notations.
	if withSpare := int(perMove) * 5 / 4; Game.MoveSize < withSpare {
		t.Errorf("MoveSize is %d, but a move takes %d bytes", Game.MoveSize, withSpare)
	}
}

func TestTheClockOption(t *testing.T) {
	for typed, want := range map[string]string{"3+2": "3+2", "5": "5+0", "0": "0", "0.5+0": "0.5+0", "90+30": "90+30", "fast": "", "200+0": ""} {
		got, err := Game.Check(game.Options{"clock": typed})
		if got["clock"] != want || want == "" && !strings.Contains(err.Error(), "MINUTES+SECONDS") {
			t.Errorf("clock=%s is %q (%v), want %q", typed, got["clock"], err, want)
		}
	}
}

func TestRule7TheReview(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // Its first few thousand positions are enough for this game.
	notes := review(ctx, record(t, game.Options{"rated": "no"}, "a3 ada:undo bo:accept "+scholarsMate))
	if len(notes) != 8 {
		t.Fatalf("the notes are %+v", notes)
	}
	if n := notes[5]; n.Event != 8 || n.Mark != "??" || n.Better == "" || n.Lead != 100 ||
		n.Text != "3... Nf6 is a blunder: "+n.Better+" was better. It allows Qxf7#." {
		t.Errorf("the note on the blunder is %+v", n)
	}
	if notes[0].Text != "" || notes[6].Text != "" || max(notes[1].Lead, -notes[1].Lead) > 25 || notes[6].Lead != 100 {
		t.Errorf("the notes on good moves are %+v", notes)
	}
	if n := notes[7]; n.Event != game.WholeMatch || n.Text != "ada: no mistakes. bo: 1 blunder." {
		t.Errorf("the last note is %+v", n)
	}
	missed := review(ctx, record(t, nil, "f3 e5 g4 a6 ada:resign"))
	if want := "2... a6 is a blunder: Qh4# mates in 1."; !strings.HasPrefix(missed[3].Text, want) {
		t.Errorf("a missed mate gets %+v, want %q", missed[3], want)
	}
}

func TestTheReviewSeesABishopTrappedAndTellsAsItGoes(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const moves, bxc7 = "Nf3 Nf6 d4 e6 c4 b6 a3 d5 cxd5 exd5 Nc3 Be7 Bf4 O-O e3 Nh5 Be5 f6 Bg3 g6 Bxc7", 20
	var early []game.Note
	searches := 0
	ctx = game.WithInterim(ctx, func(notes func() []game.Note) {
		if searches++; searches == 1 {
			early = notes()
		} else if searches > 2*(bxc7+2) { // Two rounds.
			cancel()
		}
	})
	notes := review(ctx, record(t, nil, moves+" ada:resign"))
	if notes[bxc7].Mark == "" || !strings.HasPrefix(notes[bxc7].Text, "11. Bxc7 is a") || len(early) != len(notes) {
		t.Errorf("the notes were first %+v and then %+v", early, notes)
	}
}

func TestExport(t *testing.T) {
	report := game.Report{
		Replay: record(t, game.Options{"clock": "3+2"}, scholarsMate), ID: 7, Site: "example.com",
		Began: time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC), Ratings: []int{1510, 1490},
	}
	report.Setup.Players[1].Name = `b"o\`
	const want = `[Event "SSH Arcade match 7"]
[Site "example.com"]
[Date "2026.03.04"]
[Round "-"]
[White "ada"]
[Black "b\"o\\"]
[Result "1-0"]
[BlackElo "1490"]
[Termination "normal"]
[TimeControl "180+2"]
[UTCDate "2026.03.04"]
[UTCTime "05:06:07"]
[WhiteElo "1510"]

1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:03:00] } 2. Bc4 { [%clk 0:03:00] }
2... Nc6 { [%clk 0:03:00] } 3. Qh5 { [%clk 0:03:01] } 3... Nf6
{ [%clk 0:03:01] } 4. Qxf7# { [%clk 0:03:01] } 1-0

`
	all, err := export(report)
	if all != want {
		t.Errorf("got %v and:\n%s", err, all)
	}
	report.Tournament, report.Round = "autumn", 3
	if got, err := export(report); !strings.HasPrefix(got, "[Event \"autumn\"]\n") || !strings.Contains(got, "[Round \"3\"]\n") {
		t.Errorf("a tournament's game is (%v):\n%s", err, got)
	}
	const utc = "[UTCDate \"2026.03.04\"]\n[UTCTime \"05:06:07\"]\n"
	late := record(t, game.Options{"days": "2"}, "e4 e5")
	late.Events = append(late.Events, game.Event{Kind: game.Leave, Text: game.Late})
	for want, r := range map[string]game.Replay{
		"[Termination \"time forfeit\"]\n[TimeControl \"1/172800\"]\n" + utc + "\n1. e4 e5 0-1\n\n": late,
		"[Termination \"normal\"]\n[TimeControl \"-\"]\n" + utc + "\n1/2-1/2\n\n":                   record(t, nil, "draw bo:draw"),
	} {
		got, err := export(game.Report{Replay: r, Began: report.Began})
		if all += got; !strings.HasSuffix(got, want) {
			t.Errorf("got %v and:\n%s\nwant it to end:\n%s", err, got, want)
		}
	}

	const reader = "/usr/games/pgn-extract"
	if _, err := os.Stat(reader); err != nil {
		t.Skip("pgn-extract is not installed")
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), reader, "-s")
	cmd.Stdin, cmd.Stderr = strings.NewReader(all), &complaints
	if out, err := cmd.Output(); err != nil || complaints.Len() > 0 || bytes.Count(out, []byte("[Event ")) != 3 {
		t.Errorf("pgn-extract: %v\n%s\n%s", err, &complaints, out)
	}
}

func TestAnalyse(t *testing.T) {
	const input = "\uFEFF6k1/5ppp/8/8/8/8/8/K2R4 w - - 0 1\r\n\n8/8 w - -\n" +
		"  7k/R7/8/8/8/8/8/KR6 b - -\th8g8\t900\n7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"
	var out strings.Builder
	var faults []string
	err := analyse(t.Context(), strings.NewReader(input), &out, func(err error) { faults = append(faults, err.Error()) })
	if want := []string{"line 3: the board has 2 ranks, not 8", "line 5: there is no move: it is stalemate"}; err != nil || out.String() != "d1d8 #1\nh8g8 #-1\n" || !slices.Equal(faults, want) {
		t.Errorf("got %v, %q and the faults %q", err, &out, faults)
	}
}

func TestBotsAnswerOffers(t *testing.T) {
	for moves, want := range map[string]string{
		"e4 e5 draw":                  "decline draw",
		"e4 e5 Nf3 Qh4 Nxh4 ada:draw": "accept draw",
		"e4 e5 undo":                  "accept takeback",
	} {
		v, b := viewOf(t, record(t, game.Options{"rated": "no"}, moves), 1), newBot(game.Medium, 1)
		if _, act := b.Pause(v, 1); !act || b.Move(t.Context(), v, 1) != want {
			t.Errorf("after %s the bot says %q (%v), want %q", moves, b.Move(t.Context(), v, 1), act, want)
		}
	}
}

func TestBotsHurryWhenShortOfTime(t *testing.T) {
	for _, level := range []game.Level{game.Easy, game.Medium, game.Hard} {
		b := newBot(level, 1)
		long, _ := b.Pause(viewOf(t, record(t, game.Options{"clock": "10+5"}, "a3"), 1), 1)
		v := viewOf(t, record(t, game.Options{"clock": "0.05+0"}, "a3"), 1)
		if short, act := b.Pause(v, 1); !act || short > 25*time.Millisecond || long < shortestPause {
			t.Errorf("%s pauses %v with three seconds, and %v with ten minutes", level, short, long)
		}
		if move := b.Move(t.Context(), v, 1); !slices.Contains(v.Legal, move) {
			t.Errorf("%s plays %q", level, move)
		}
	}
}

func TestNarration(t *testing.T) {
	for _, c := range []struct{ before, then, want string }{
		{"", "e4 d5 exd5", "ada played pawn from e2 to e4. You played pawn from d7 to d5. ada played pawn from e4 to d5, taking a pawn."},
		{"e4", "ada:draw", "ada proposed a draw. Type draw to agree, or no."},
		{"e4 bo:draw", "ada:no", "The draw was declined."},
		{"e4 e5 ada:undo", "bo:accept d4", "Taken back: 2 moves. ada played pawn from d2 to d4."},
		{"", "bo:premove_e5", "Your premove is e7 to e5. Type cancel to withdraw it."},
		{"bo:premove_e5", "bo:cancel", "Your premove is cancelled."},
		{"bo:premove_e5", "e4", "ada played pawn from e2 to e4. You played pawn from e7 to e5."},
	} {
		casual := game.Options{"rated": "no"}
		was, now := viewOf(t, record(t, casual, c.before), 1), viewOf(t, record(t, casual, c.before+" "+c.then), 1)
		if got := strings.Join(tellNews(was, game.Listener{View: now, Seat: 1}), " "); got != c.want {
			t.Errorf("%+v is told as %q", c, got)
		}
	}
	p, _ := board.ParseFEN("7k/6pp/8/8/8/8/8/KR6 w - - 0 1")
	state, _ := match.From(p, record(t, nil, "").Setup)
	want := []string{"You have the black pieces.", "The black pieces: king on h8; pawns on g7 and h7.", "The white pieces: king on a1; rook on b1."}
	if got := tellBoard(game.Listener{View: state.View(1), Seat: 1}); !slices.Equal(got, want) {
		t.Errorf("the board is told as %q", got)
	}
}

func TestAnyMoveAboutAsGoodMendsAMistake(t *testing.T) {
	const before = "e4 e5 Bc4 Nc6 Qh5 "
	best := viewOf(t, record(t, nil, before+"g6"), game.Watcher)
	for move, want := range map[string]bool{"Qe7": true, "Nf6": false, "Qg5": false, "resign": false} {
		if good, known := asGood(t.Context(), viewOf(t, record(t, nil, before+move), game.Watcher), best); good != want || !known {
			t.Errorf("%s: good is %t, and known %t", move, good, known)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if good, known := asGood(ctx, best, best); good || known {
		t.Errorf("with no time, good is %t, and known %t", good, known)
	}
}
