package chess

import (
	"strings"
	"testing"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/mate"
	"ssharcade/games/game"
)

func TestATryIsJudgedReviewedAndExported(t *testing.T) {
	const fen = "r1bBk2r/pppp1pp1/2n4p/2b1p3/4n3/2NP4/PPP2PPP/R2QKBNR b KQkq - 0 7"
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct{ moves, verdict, trace, review, movetext string }{
		{"Bxf2+ Nd4#", "solved", "● ●", "Every move was right.", "7... Bxf2+ 8. Ke2 Nd4# 0-1"},
		{"Bxf2+ a6", "missed", "● ○", "Solution: 8... Nd4#", "7... Bxf2+ 8. Ke2 a6 1-0"},
		{"a6 a5", "missed", "○ ○", "Solution: 7... Bxf2+ Ke2 Nd4#", "a5 1-0"},
		{"resign", "missed", "○ ○", "Solution: 7... Bxf2+ Ke2 Nd4#", "\n1-0"},
	} {
		r := game.Replay{Version: version, Setup: match.Set(mate.Puzzle{Position: p, Moves: 2}).Setup(Game, 1, game.Player{Name: "ada", Guest: true})}
		for move := range strings.FieldsSeq(tt.moves) {
			r.Events = append(r.Events, game.Event{Kind: game.Act, Text: move})
		}
		midway, err := r.Play(Game, len(r.Events)-1)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range []game.Event{{Kind: game.Act, Text: "draw"}, {Kind: game.Act, Text: "undo"}, {Kind: game.Act, Seat: 1, Text: "resign"}} {
			if midway.Apply(e) == nil {
				t.Errorf("%s: %+v was taken", tt.moves, e)
			}
		}
		s, err := r.Play(Game, len(r.Events))
		if err != nil {
			t.Fatal(err)
		}
		if got, marks, notes := s.Status(), trace(s.View(0)), review(t.Context(), r); daily.Verdict(got.Scores[0]) != tt.verdict || marks[0] != tt.trace || notes[0].Text != tt.review {
			t.Errorf("%s: it ended as %+v, with the trace %q and the review %+v", tt.moves, got, marks, notes)
		}
		pgn, err := export(game.Report{Replay: r})
		for _, want := range []string{`[Black "ada"]`, `[SetUp "1"]`, `[FEN "` + fen + `"]`, tt.movetext + "\n"} {
			if err != nil || !strings.Contains(pgn, want) {
				t.Errorf("%s: got %v, and no %q in\n%s", tt.moves, err, want, pgn)
			}
		}
	}
}
