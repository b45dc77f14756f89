package snake

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"testing"

	"ssharcade/games/game"
)

// A crowd is the wilds and a bot for each who has joined.
type crowd struct {
	testing.TB
	tracker
	bots []game.Bot
}

func newCrowd(tb testing.TB, seed uint64, n int) *crowd {
	state, err := Game.New(setup(seed, Wilds, 0))
	if err != nil {
		tb.Fatal(err)
	}
	c := &crowd{TB: tb, tracker: state.(tracker)}
	c.arrive(n)
	return c
}

func (c *crowd) do(e game.Event) {
	if e.At = c.now; e.Kind == game.Timer {
		e.At = c.status.WakeAt
	}
	if err := c.Apply(e); err != nil {
		c.Fatalf("Apply(%+v): %v", e, err)
	}
}

func (c *crowd) arrive(n int) {
	for range n {
		name := fmt.Sprint("snake", len(c.bots))
		c.do(game.Event{Kind: game.Join, Seat: game.Seat(len(c.bots)), Player: &game.Player{ID: name, Name: name}})
		c.bots = append(c.bots, newBot(game.Medium, uint64(len(c.bots))))
	}
}

func (c *crowd) wait(ticks int) {
	for range ticks {
		c.Changed()
		c.do(game.Event{Kind: game.Timer})
	}
}

func (c *crowd) steer() {
	for _, p := range c.players {
		if move := c.bots[p.Seat].Move(c.Context(), p.view, p.Seat); move != "" {
			c.do(game.Event{Kind: game.Act, Seat: p.Seat, Text: move})
		}
	}
}

func (c *crowd) play(ticks int) {
	for range ticks {
		c.steer()
		c.wait(1)
	}
}

// lay clears the food, and puts each snake on a line, head first.
func (c *crowd) lay(lines ...[2]Point) {
	for s := range c.differences(nil, c.bounds) {
		c.set(s, Nothing)
	}
	c.foodCells = c.bounds.Dx() * c.bounds.Dy() // So that no more is stocked.
	for seat, line := range lines {
		heading := Up
		for line[1].move(heading, 1).distance(line[0]) > line[1].distance(line[0]) {
			heading++
		}
		p, body := c.seats[seat], []Point{}
		for i := range line[0].distance(line[1]) + 1 {
			body = append(body, line[0].move(heading, -i))
		}
		c.place(p, body, heading)
		p.startAt, p.peak = 0, len(body)
	}
}

func TestWildCollisions(t *testing.T) {
	for name, test := range map[string]struct {
		a, b  [2]Point
		cause [2]cause
		kills int // Of b.
	}{
		"side":         {[2]Point{{20, 20}, {17, 20}}, [2]Point{{21, 18}, {21, 23}}, [2]cause{hitSide}, 1},
		"one cell":     {[2]Point{{20, 20}, {17, 20}}, [2]Point{{22, 20}, {25, 20}}, [2]cause{metHeadOn, metHeadOn}, 0},
		"swap":         {[2]Point{{20, 20}, {17, 20}}, [2]Point{{21, 20}, {25, 20}}, [2]cause{metHeadOn, metHeadOn}, 0},
		"leaving tail": {[2]Point{{20, 20}, {17, 20}}, [2]Point{{21, 16}, {21, 20}}, [2]cause{}, 0},
		"wall":         {[2]Point{{0, 20}, {3, 20}}, [2]Point{{21, 16}, {21, 20}}, [2]cause{hitBorder}, 0},
	} {
		c := newCrowd(t, 1, 2)
		c.lay(test.a, test.b)
		c.wait(1)
		var got [2]cause
		for seat, p := range c.seats {
			if p.Death != nil {
				got[seat] = p.Death.Cause
			}
		}
		if got != test.cause || c.seats[1].Kills != test.kills {
			t.Errorf("%s: the deaths are %q, with %d kills", name, got, c.seats[1].Kills)
		}
	}
}

func TestADeadSnakeIsFoodAndItsPlayerRespawnsWithTheirBestKept(t *testing.T) {
	c := newCrowd(t, 1, 2)
	c.lay([2]Point{{0, 20}, {9, 20}}, [2]Point{{5, 14}, {5, 11}})
	c.wait(6)
	if got := len(c.seats[1].Body); got != 5 || c.Status().Scores[0] != 10 {
		t.Errorf("after crossing the dead snake the other is %d long, and the scores are %v", got, c.Status().Scores)
	}
	c.wait(15)
	if you := c.View(0).(*View).You; !you.Alive || you.Countdown == 0 || len(you.Body) != startLength || you.Best != 10 {
		t.Errorf("two seconds on, the snake is %+v", you)
	}
}

func TestBoostDoublesSpeedAndCostsLength(t *testing.T) {
	c := newCrowd(t, 1, 1)
	c.lay([2]Point{{20, 20}, {20 - startLength - 1, 20}})
	c.do(game.Event{Kind: game.Act, Text: " Boost "})
	c.wait(2*boostTicks + 1)
	if p := c.seats[0]; p.Body[0] != Pt(20+4*boostTicks+1, 20) || len(p.Body) != startLength || p.Boost {
		t.Errorf("the snake is at %v, boosting: %v", p.Body, p.Boost)
	}
	if c.Apply(game.Event{Kind: game.Act, Text: Boost}) == nil {
		t.Error("a snake with no length to spare may boost")
	}
}

func TestABoostCannotJumpASnake(t *testing.T) {
	for _, gap := range []int16{1, 2} {
		c := newCrowd(t, 1, 2)
		c.lay([2]Point{{20, 20}, {14, 20}}, [2]Point{{20 + gap, 17}, {20 + gap, 25}})
		c.do(game.Event{Kind: game.Act, Text: Boost})
		c.wait(1)
		if d := c.seats[0].Death; d == nil || d.Cause != hitSide || c.seats[1].Kills != 1 {
			t.Errorf("with a snake %d cells ahead, the death is %v", gap, d)
		}
	}
}

func TestOnlyThoseWhoCanSeeAChangeAreWoken(t *testing.T) {
	c := newCrowd(t, 1, 3)
	c.resize(image.Rect(0, 0, 20*unitWidth, 20*unitHeight))
	c.lay([2]Point{{20, 20}, {17, 20}}, [2]Point{{30, 30}, {27, 30}}, [2]Point{{400, 300}, {397, 300}})
	c.seats[1].startAt, c.seats[2].startAt = countdown, countdown
	c.wait(2)
	if got := c.Changed(); !slices.Equal(got, []game.Seat{0, 1, game.Watcher}) {
		t.Errorf("a step of seat 0, in sight of seat 1, woke %v", got)
	}
}

func TestWildJSONHoldsOnlyTheSurroundings(t *testing.T) {
	c := newCrowd(t, 1, 400)
	c.play(40)
	data, err := json.Marshal(c.View(7))
	var got struct {
		Sight   [2]Point
		Food    []Point
		Snakes  []struct{ Seat game.Seat }
		Players int
		Longest []Leader
	}
	if err != nil || json.Unmarshal(data, &got) != nil {
		t.Fatal(err, string(data))
	}
	sight := image.Rectangle{image.Pt(got.Sight[0].XY()), image.Pt(got.Sight[1].XY()).Add(image.Pt(1, 1))}
	far := func(s Point) bool { return !image.Pt(s.XY()).In(sight) }
	if !slices.Contains(got.Snakes, struct{ Seat game.Seat }{7}) || len(got.Snakes) > 100 || len(got.Food) == 0 ||
		slices.ContainsFunc(got.Food, far) || got.Players != 400 || len(got.Longest) != leadersKept {
		t.Errorf("the view is %s", data)
	}
}

// BenchmarkWilds measures a tick's rules and views, without the steering.
func BenchmarkWilds(b *testing.B) {
	for _, n := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			c := newCrowd(b, 1, n)
			c.play(150)
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				c.steer()
				b.StartTimer()
				c.wait(1)
			}
		})
	}
}
