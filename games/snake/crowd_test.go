package snake

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"ssharcade/games/game"
)

func crowdSetup(seed uint64, mode Mode, players int) game.Setup {
	s := setup(seed, mode, 0)
	for i := range players {
		s.Players = append(s.Players, game.Player{ID: fmt.Sprintf("id-%02d", i), Name: fmt.Sprint("p", i)})
	}
	return s
}

func TestTheBoardGrowsPastEightAndEveryoneHasARunway(t *testing.T) {
	area := Width * Height
	for n := MaxPlayers; n <= MaxCrowd; n++ {
		m := open(t, crowdSetup(uint64(n), Trails, n))
		v := view(m)
		if now := v.Width * v.Height; now < area || (now == Width*Height) != (n == MaxPlayers) || v.Large != (n > MaxPlayers) {
			t.Fatalf("%d players have %d×%d cells", n, v.Width, v.Height)
		}
		area = v.Width * v.Height
		tick(t, m, int(countdown/time.Second)+runway)
		for _, s := range view(m).Snakes {
			if !s.Alive {
				t.Errorf("of %d, %s %s on the runway", n, s.Name, s.Death)
			}
		}
	}
	if _, err := Game.New(crowdSetup(1, Rush, MaxCrowd+1)); err == nil {
		t.Error("41 were seated")
	}
}

func TestAMatchOfFortyEndsRanksAndReplays(t *testing.T) {
	for _, mode := range []Mode{Classic, Trails, Rush} {
		replay := game.Replay{Version: Game.Version, Setup: crowdSetup(7, mode, MaxCrowd)}
		m, bot := open(t, replay.Setup), newBot(game.Medium, 1).(*bot)
		do := func(e game.Event) { apply(t, m, e); replay.Events = append(replay.Events, e) }
		for !m.Status().Over() {
			if m.now > 5*time.Minute {
				t.Fatalf("%s does not end", mode)
			}
			for seat := range game.Seat(MaxCrowd - 5) { // Five never press a key.
				bot.answered = -1
				if move := bot.Move(t.Context(), m.View(seat), seat); move != "" {
					do(game.Event{At: m.now, Kind: game.Act, Seat: seat, Text: move})
				}
			}
			do(game.Event{At: m.Status().WakeAt, Kind: game.Timer})
		}
		again, err := replay.Play(Game, len(replay.Events))
		if err != nil || !reflect.DeepEqual(again.Status(), m.Status()) {
			t.Fatalf("%s replays to another end: %v", mode, err)
		}
		for _, s := range view(m).Snakes {
			for _, other := range view(m).Snakes {
				if ranks := m.Status().Ranks; ranks[s.Seat] < ranks[other.Seat] && s.Place > other.Place {
					t.Fatalf("%s: the standings put %s behind %s, against the ranks %v", mode, s.Name, other.Name, ranks)
				}
			}
		}
		var sent struct{ Snakes []struct{ Name string } }
		if data, err := json.Marshal(m.View(0)); err != nil || json.Unmarshal(data, &sent) != nil || len(sent.Snakes) != MaxCrowd {
			t.Errorf("%s: a program sees %d snakes: %v", mode, len(sent.Snakes), err)
		}
	}
}

func TestARushCrashCostsThreeSecondsAndYourLength(t *testing.T) {
	m := arrange(t, Rush, path(Pt(0, 1), Pt(6, 1)), path(Pt(5, 9), Pt(3, 9)))
	p := m.seats[0]
	p.Score = 4
	tick(t, m, 1)
	if p.Alive {
		t.Fatal("the border spared it")
	}
	tick(t, m, 30)
	if !p.Alive || len(p.Body) != startLength || p.Score != 4 || p.Body[0] != p.NameAt {
		t.Fatalf("after three seconds it is %+v", p.Snake)
	}
	head := p.Body[0]
	if tick(t, m, 1); p.Body[0] == head {
		t.Error("it does not move on")
	}
}

func TestRushRanksByScoreAfterNinetySeconds(t *testing.T) {
	m := start(t, 1, Rush, 5)
	leave(t, m, 4)
	tick(t, m, int(countdown/time.Second)+899)
	if m.Status().Over() {
		t.Fatal("it ended early")
	}
	for seat, score := range []int{100, 300, 300, 200, 900} {
		m.lift(m.seats[seat], Nothing)
		m.seats[seat].Score = score
	}
	tick(t, m, 1)
	if s := m.Status(); !slices.Equal(s.Ranks, []int{4, 1, 1, 3, 5}) || s.Summary != "bo and cy tied with 300 points" {
		t.Errorf("it ended with %+v", s)
	}
}
