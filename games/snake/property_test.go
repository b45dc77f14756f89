package snake

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/game"
)

var modes = []Mode{Classic, Endless, Trails}

func marshal(t testing.TB, v *View) string {
	t.Helper()
	b, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

// Two matches seat the same players differently, and are given the same moves
// in different orders.
func TestSeatOrderDoesNotMatter(t *testing.T) {
	for seed := range uint64(90) {
		rng := rand.New(rand.NewPCG(seed, 1))
		n := 2 + rng.IntN(MaxPlayers-1)
		plain, shuffled := setup(seed, modes[seed%3], n), setup(seed, modes[seed%3], n)
		seatOf := rng.Perm(n)
		for i, seat := range seatOf {
			shuffled.Players[seat] = plain.Players[i]
		}
		a, b := open(t, plain), open(t, shuffled)
		for !a.status.Over() && a.tick < 300 {
			moves := make([]string, n)
			for i := range n {
				if moves[i] = newBot(game.Easy, rng.Uint64()).Move(t.Context(), view(a), game.Seat(i)); moves[i] != "" {
					steer(t, a, game.Seat(i), moves[i])
				}
			}
			for _, i := range rng.Perm(n) {
				if moves[i] != "" {
					steer(t, b, game.Seat(seatOf[i]), moves[i])
				}
			}
			tick(t, a, 1)
			tick(t, b, 1)
		}

		unshuffled := *view(b).Board
		unshuffled.Snakes = nil
		for i, seat := range seatOf {
			s := view(b).Snakes[seat]
			s.Seat = game.Seat(i)
			unshuffled.Snakes = append(unshuffled.Snakes, s)
			if a.status.Over() && a.status.Ranks[i] != b.status.Ranks[seat] {
				t.Fatalf("seed %d: ranks %v, but %v when seated %v", seed, a.status.Ranks, b.status.Ranks, seatOf)
			}
		}
		if got, want := marshal(t, &View{Board: &unshuffled}), marshal(t, view(a)); got != want {
			t.Fatalf("seed %d, seated %v:\n got %s\nwant %s", seed, seatOf, got, want)
		}
	}
}

func TestPlayStaysSoundAndEnds(t *testing.T) {
	for seed := range uint64(18) {
		mode, n := modes[seed%3], 2+int(seed)%(MaxPlayers-1)
		m := start(t, seed, mode, n)
		var bots []game.Bot
		for range n {
			bots = append(bots, newBot(game.Medium, seed+uint64(len(bots))))
		}
		seen := make(map[*View]string)
		for !m.status.Over() && (mode != Endless || m.tick < 1000) {
			if m.now > 2*closeAfter {
				t.Fatalf("seed %d: %s does not end", seed, mode)
			}
			botTick(t, m, bots)
			checkBoard(t, view(m))
			if m.tick%20 == 0 {
				seen[view(m)] = marshal(t, view(m))
			}
		}
		for v, was := range seen {
			if marshal(t, v) != was {
				t.Fatalf("seed %d: the view of tick %d changed", seed, v.Tick)
			}
		}
	}
}

// checkBoard requires unbroken snakes, and no cell with two things in it.
func checkBoard(t *testing.T, v *View) {
	cells := slices.Clone(v.Food)
	for _, s := range v.Snakes {
		for i := 1; i < len(s.Body); i++ {
			if s.Body[i].distance(s.Body[i-1]) != 1 {
				t.Fatalf("broken snake: %s", marshal(t, v))
			}
		}
		cells = append(cells, s.Body...)
	}
	var covered region
	if covered.add(cells...); covered.size() != len(cells) {
		t.Fatalf("things overlap or are off the board: %s", marshal(t, v))
	}
}

func TestViewJSON(t *testing.T) {
	m := arrange(t, Trails, towardsTop(1, 2)...)
	tick(t, m, 1)
	got := marshal(t, view(m))
	for _, want := range []string{
		`"tick":1`, `"width":30,"height":19`, `"food":[]`, `"longest":[]`,
		`"name":"ada","alive":false,"body":[]`, `"cause":"border"`,
		`"name":"bo","alive":true,"body":[[2,0],[2,1],[2,2],[2,3]],"heading":"up","score":0,"kills":0`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
}
