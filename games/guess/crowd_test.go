package guess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ssharcade/games/game"
)

func TestFortyGuessOneSecret(t *testing.T) {
	setup := game.Setup{Seed: 1, Options: Game.RoomOptions(game.Options{"players": "40"})}
	for i := range maxPlayers {
		setup.Players = append(setup.Players, game.Player{Name: fmt.Sprint("p", i)})
	}
	s, err := Game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	secret := s.(*round[Guess]).secret
	n, _ := strconv.Atoi(secret)
	before := s.View(0)
	for seat := range game.Seat(maxPlayers) {
		moves := []string{strconv.Itoa((n + 1) % 10), secret}
		if seat == 30 {
			moves = moves[1:]
		}
		for _, move := range moves {
			if err := s.Apply(game.Event{Kind: game.Act, Seat: seat, Text: move}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got := s.Status(); got.Ranks[30] != 1 || got.Ranks[39] != 2 || !strings.HasSuffix(got.Summary, "#2 p1 solved in 2, and 37 others") {
		t.Errorf("the round ended with %+v", got)
	}
	if got := Leaders(s.View(39).(*View).Players, 3, 39); !slices.Equal(got, []game.Seat{30, 0, 39}) {
		t.Errorf("three rows show the seats %v", got)
	}
	if news := tellNews(before, game.Listener{View: s.View(0)}); slices.Contains(news, "p5 guessed.") || !slices.Contains(news, "p5 solved it.") {
		t.Errorf("a listener hears %q", news)
	}
}

func TestOnlyRoundsOfThreeQueue(t *testing.T) {
	usual, large := plan(Game.RoomOptions(nil)), plan(Game.RoomOptions(game.Options{"players": "40", "mode": codeMode}))
	if !usual.Queue || usual.MaxSeats != 3 || large.Queue || large.MaxSeats != 40 || !large.Rated {
		t.Errorf("the plans are %+v and %+v", usual, large)
	}
}
