package ui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/screen"
)

// played returns a round whose number is 1, in which each seat has made its
// moves, a character each.
func played(t *testing.T, moves ...string) game.State {
	t.Helper()
	players := []game.Player{{Name: "ada"}, {Name: "sixteen_columns_"}, {Name: "medium2[bot]"}}
	s, err := guess.Game.New(game.Setup{Seed: 5, Players: players[:len(moves)]})
	if err != nil {
		t.Fatal(err)
	}
	for seat, keys := range moves {
		for _, key := range keys {
			if err := s.Apply(game.Event{Kind: game.Act, Seat: game.Seat(seat), Text: string(key)}); err != nil {
				t.Fatal(err)
			}
		}
	}
	return s
}

func picture(s game.State, seat game.Seat, now time.Duration) (*screen.Canvas, time.Duration) {
	c := screen.NewCanvas(screen.TableWidth, screen.TableHeight)
	return c, Cabinet.NewTable().Draw(c, screen.Scene{View: s.View(seat), Seat: seat, Now: now})
}

func TestScreens(t *testing.T) {
	tests := []struct {
		name       string
		moves      []string
		seat       game.Seat
		want, lack []string
	}{
		{"opening", []string{"", "", ""}, 0, []string{"3 players: ada, sixteen_columns_, medium2[bot]", "│ 0 │", "│ 9 │"}, nil},
		{"bigger", []string{"4"}, 0, []string{"Your guess 4 is bigger than the number.", "│ 3 │"}, []string{"│ 4 │", "│ 9 │"}},
		{"smaller", []string{"0"}, 0, []string{"Your guess 0 is smaller than the number.", "│ 1 │"}, []string{"│ 0 │"}},
		{"solved", []string{"41", ""}, 0, []string{"Congratulations"}, nil},
		{"fourth miss alone", []string{"9876"}, 0, []string{"The number was 1."}, []string{"Congratulations"}},
		{"ran out", []string{"9876", ""}, 0, []string{"You ran out of guesses."}, []string{"number was"}},
		{"exited", []string{"e", ""}, 0, []string{"You exited."}, []string{"number was"}},
		{"rival", []string{"41", ""}, 1, []string{"ada solved it.", "● ★ ○ ○"}, []string{"bigger"}},
		{"watcher", []string{"41", "9", ""}, game.Watcher, []string{"ada solved it.", "stay hidden"}, []string{"bigger"}},
		{"reveal", []string{"41", "9876", "e"}, game.Watcher, []string{"The number was 1.", " 9   8   7   6  ran out"}, nil},
	}
	for _, tt := range tests {
		c, _ := picture(played(t, tt.moves...), tt.seat, 0)
		got := c.String()
		for _, want := range tt.want {
			if !strings.Contains(got, want) {
				t.Errorf("%s: no %q in\n%s", tt.name, want, got)
			}
		}
		for _, unwanted := range tt.lack {
			if strings.Contains(got, unwanted) {
				t.Errorf("%s: %q in\n%s", tt.name, unwanted, got)
			}
		}
		for _, r := range got {
			if r > '~' && screen.ASCII(r) == '?' {
				t.Errorf("%s: %q has no ASCII stand-in", tt.name, r)
			}
		}
	}
}

func TestEveryLayout(t *testing.T) {
	for _, p := range plans {
		scene := screen.Scene{View: played(t, "41", "9876", "e").View(0), Space: p.size}
		c := Cabinet.Picture(Cabinet.NewTable(), scene)
		if beneath := part(c, p.result).String(); strings.TrimSpace(beneath) != "" || !strings.Contains(c.String(), "9   8   7   6") {
			t.Errorf("at %v the result card covers\n%s\nof\n%s", p.size, beneath, c)
		}
		scene.View = played(t, "0", "9").View(0)
		got := Cabinet.Picture(Cabinet.NewTable(), scene).String()
		for _, want := range []string{"Your guess 0 is smaller than the number.", "sixteen_columns_  ● ○ ○ ○  guessing"} {
			if !strings.Contains(got, want) {
				t.Errorf("at %v there is no %q in\n%s", p.size, want, got)
			}
		}
	}
}

func TestIdleClock(t *testing.T) {
	for _, tt := range []struct {
		now, again time.Duration
		warning    string
	}{
		{10 * time.Second, 30 * time.Second, ""},
		{40 * time.Second, time.Second, "Guess within 20s"},
		{57300 * time.Millisecond, 700 * time.Millisecond, "Guess within 3s"},
	} {
		c, again := picture(played(t, ""), 0, tt.now)
		got := c.String()
		if again != tt.again || !strings.Contains(got, tt.warning) || tt.warning == "" && strings.Contains(got, "within") {
			t.Errorf("at %v: redraw in %v, want %v and warning %q in\n%s", tt.now, again, tt.again, tt.warning, got)
		}
	}
}

func TestInput(t *testing.T) {
	typed := func(r rune) tea.Msg { return tea.KeyPressMsg{Code: r, Text: string(r)} }
	pressed := func(r rune) tea.Msg { return tea.KeyPressMsg{Code: r} }
	table, scene := Cabinet.NewTable(), screen.Scene{View: played(t, "4").View(0)}
	for _, step := range []struct {
		msg  tea.Msg
		move string
		used bool
	}{
		{typed('7'), "7", true},
		{typed('e'), "e", true},
		{typed('x'), "x", true},
		{tea.PasteMsg{Content: "2\r\n"}, "2", true},
		{typed('t'), "", false},
		{typed('/'), "", false},
		{typed('?'), "", false},
		{pressed(tea.KeyEscape), "", false},
		{pressed(tea.KeyRight), "", true},
		{pressed(tea.KeyEnter), "3", true}, // The clue rules out 4 and up.
		{pressed(tea.KeyLeft), "", true},
		{pressed(tea.KeyEnter), "2", true},
	} {
		if move, used := table.Input(step.msg, scene); move != step.move || used != step.used {
			t.Errorf("%v: got %q, %v; want %q, %v", step.msg, move, used, step.move, step.used)
		}
	}
}

func TestKeysOnceDone(t *testing.T) {
	table, scene := Cabinet.NewTable(), screen.Scene{View: played(t, "1", "").View(0)}
	for _, key := range []tea.KeyPressMsg{{Code: tea.KeyEnter}, {Code: 'p', Text: "p"}, {Code: 'q', Text: "q"}} {
		if move, used := table.Input(key, scene); used {
			t.Errorf("%v was kept from the arcade, as the move %q", key, move)
		}
	}
	if move, _ := table.Input(tea.KeyPressMsg{Code: '4', Text: "4"}, scene); move != "4" {
		t.Errorf("a late guess became %q, so the rules cannot refuse it", move)
	}
}
