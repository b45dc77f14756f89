package snake

import (
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"testing"

	"ssharcade/games/game"
)

func TestTheBoardFollowsTheCrowdAndStaysSound(t *testing.T) {
	c := newCrowd(t, 2, wildBots)
	small := c.bounds
	for tick := range 500 {
		switch {
		case tick == 100:
			c.arrive(280)
		case tick == 250:
			if c.bounds.Dx() < 2*small.Dx() {
				t.Errorf("300 snakes have %v, and 20 had %v", c.bounds, small)
			}
			for seat := wildBots; seat < len(c.bots); seat++ {
				c.do(game.Event{Kind: game.Leave, Seat: game.Seat(seat)})
			}
		case tick%7 == 0:
			_ = c.Apply(game.Event{At: c.now, Kind: game.Act, Seat: game.Seat(tick % wildBots), Text: Boost}) // It may be too short.
		}
		c.play(1)
		alive, cells := 0, 0
		for _, s := range c.view.Snakes {
			for i, at := range s.Body {
				if c.view.At(at) != snakeIn(s.Seat) || i > 0 && at.distance(s.Body[i-1]) != 1 {
					t.Fatalf("tick %d: %v is broken at %v", tick, s, at)
				}
			}
			alive, cells = alive+min(1, len(s.Body)), cells+len(s.Body)
		}
		for _, thing := range c.view.Changes(new(Board)) {
			if _, ok := thing.Snake(); ok {
				cells--
			}
		}
		if cells != 0 || alive < 12 {
			t.Fatalf("tick %d: %d snakes are alive, and %d cells are unaccounted for", tick, alive, cells)
		}
	}
	if c.bounds.Dx() > small.Dx()+unitWidth {
		t.Errorf("the board is still %v after the crowd has left", c.bounds)
	}
}

func TestNewSnakesKeepTheirDistance(t *testing.T) {
	c := newCrowd(t, 3, 40)
	c.play(100)
	for range 100 {
		c.play(1)
		c.arrive(1)
		p := c.seats[len(c.seats)-1]
		if !p.Alive {
			t.Fatalf("%s has found no place on %v", p.Name, c.bounds)
		}
		if ahead := p.Body[0].move(p.Heading, wallRoom); c.At(ahead) == Wall {
			t.Errorf("%s starts at %v, facing a wall", p.Name, p.Body)
		}
		for at, thing := range c.differences(nil, p.Body[0].around(spacing, spacing)) {
			if seat, ok := thing.Snake(); ok && seat != p.Seat {
				t.Errorf("%s starts at %v, and another snake is at %v", p.Name, p.Body, at)
			}
		}
	}
}

func TestAShrinkingBoardMovesASnakeAndCostsItNothing(t *testing.T) {
	const length = 9
	c := newCrowd(t, 1, 1)
	small, p := c.bounds, c.seats[0]
	c.resize(image.Rect(0, 0, 20*unitWidth, 20*unitHeight))
	c.lay([2]Point{{400, 300}, {400 - length + 1, 300}})
	c.tick, p.Score = shrinkTicks, 6
	c.wait(1)
	if c.bounds != small || !p.Alive || p.Death != nil || p.Score != 6 || c.At(p.Body[0]) != snakeIn(0) {
		t.Fatalf("the board is %v, and the snake %+v", c.bounds, p.view.You)
	}
	c.wait(int(countdown/c.interval) + length - startLength)
	if eaten := p.Score - 6; len(p.Body)+p.owed != length+eaten || p.owed > eaten {
		t.Errorf("having eaten %d times, the snake is %d long and is owed %d", eaten, len(p.Body), p.owed)
	}
}

func TestATickForgetsACrowdThatHasLeft(t *testing.T) {
	c := newCrowd(t, 1, 200)
	c.play(standingsTicks * 3)
	for seat := 3; seat < 200; seat++ {
		c.do(game.Event{Kind: game.Leave, Seat: game.Seat(seat)})
	}
	c.play(1)
	if leader := c.view.Leader(); len(c.view.Snakes) != 3 || leader != nil && leader.Seat >= 3 {
		t.Errorf("three are left, but a tick describes %d seats, led by %+v", len(c.view.Snakes), leader)
	}
}

// churn has one player try to boost, and now and then give their seat to a stranger.
func (c *crowd) churn(r *rand.Rand) {
	seat := game.Seat(r.IntN(len(c.bots)))
	if r.IntN(10) > 0 {
		_ = c.Apply(game.Event{At: c.now, Kind: game.Act, Seat: seat, Text: Boost}) // It may be too short.
		return
	}
	name := fmt.Sprint("stranger", c.tick)
	c.do(game.Event{Kind: game.Leave, Seat: seat})
	c.do(game.Event{Kind: game.Join, Seat: seat, Player: &game.Player{ID: name, Name: name}})
}

func TestAnHourOfComingAndGoingDoesNotGrowMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 36,000 ticks")
	}
	c, r := newCrowd(t, 1, 4), rand.New(rand.NewPCG(1, 0))
	liveAfter := func(ticks int) int {
		for range ticks {
			c.churn(r)
			c.play(1)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := liveAfter(1000)
	if grown := liveAfter(35_000) - before; grown > 64<<10 {
		t.Errorf("memory grew by %d bytes", grown)
	}
	runtime.KeepAlive(c)
}

func TestALargeBoardCanBePlayedToTheLastSnake(t *testing.T) {
	const mode, players = "large classic", 40
	modeRules[mode] = rules{maxSeats: players, closes: true, large: true}
	defer delete(modeRules, mode)
	s := setup(1, mode, 0)
	for i := range players {
		s.Players = append(s.Players, game.Player{ID: fmt.Sprint(i), Name: fmt.Sprint("snake", i)})
	}
	state, err := Game.New(s)
	if err != nil {
		t.Fatal(err)
	}
	c := &crowd{TB: t, tracker: state.(tracker)}
	for i := range uint64(players) {
		c.bots = append(c.bots, newBot(game.Medium, i))
	}
	for !c.status.Over() && c.now < 3*closeAfter {
		c.play(1)
	}
	if len(c.status.Ranks) != players || !c.View(0).(*View).Over {
		t.Errorf("after %v the status is %+v", c.now, c.status)
	}
}
