package snake

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"ssharcade/games/game"
)

// A bot rates the three ways that its snake can go and takes the best. It plans
// afresh from each view, so missing some does no lasting harm.
type bot struct {
	level game.Level
	rng   *rand.Rand
	// answered is the tick of the last view acted on. A second turn for the same
	// tick would queue behind the first and land a cell late.
	answered int
}

func newBot(level game.Level, seed uint64) game.Bot {
	return &bot{level: level, rng: rand.New(rand.NewPCG(seed, 0)), answered: -1}
}

// due returns the bot's snake if the view calls for steering it.
func (b *bot) due(v *View, me game.Seat) *Snake {
	s := v.Snake(me)
	if s == nil || !s.Alive || s.Countdown > 0 || v.Over || v.Tick == b.answered {
		return nil
	}
	return s
}

// Pause leaves most of the tick for the move to arrive in.
func (b *bot) Pause(view game.View, me game.Seat) (time.Duration, bool) {
	v := view.(*View)
	return time.Duration(v.TickMillis) * time.Millisecond / 5, b.due(v, me) != nil
}

func (b *bot) Move(_ context.Context, view game.View, me game.Seat) string {
	// An easy bot fails to look up once in this many ticks.
	const lapseOdds = 8

	v := view.(*View)
	s := b.due(v, me)
	if s == nil {
		return ""
	}
	b.answered = v.Tick
	if b.level == game.Easy && b.rng.IntN(lapseOdds) == 0 {
		return ""
	}
	if v.Large {
		return b.choose(s, glance{v.Board, s, chooseGoal(v.Board, s)}.rate)
	}
	o := survey(v, s)
	return b.choose(s, func(next Point) (int, bool) { return b.rate(&o, next) })
}

// choose returns the move into the best of the open cells ahead, or "" to go straight on.
func (b *bot) choose(s *Snake, rate func(next Point) (rating int, open bool)) string {
	best, bestRating := s.Heading, math.MinInt
	for _, d := range s.Heading.choices() {
		rating, open := rate(s.Body[0].move(d, 1))
		if !open {
			continue
		}
		if d != s.Heading {
			rating -= b.turnCost()
		}
		if rating > bestRating {
			best, bestRating = d, rating
		}
	}
	if best == s.Heading {
		return ""
	}
	return best.String()
}

// What a bot's ratings are made of.
const (
	foodStepCost  = 10
	marginCost    = 1000
	headOnCost    = 2000
	deadEndCost   = 10000
	deadEndRelief = 20 // For each tick that a dead end can be survived.
)

// turnCost keeps a bot to straight lines, but now and then favours a turn, so
// that no two bots move alike.
func (b *bot) turnCost() int { return b.rng.IntN(12) - 1 }

// rate says how good it is to enter a cell of the box.
func (b *bot) rate(o *outlook, next Point) (rating int, open bool) {
	if !o.open.has(next) {
		return 0, false
	}
	rating = -foodStepCost * o.foodDistance(next)
	if b.level == game.Easy {
		return rating, true
	}
	if !o.safe.has(next) {
		rating -= marginCost
	}
	if o.contested.has(next) {
		rating -= headOnCost
	}
	if b.level == game.Hard {
		rating += o.advantage(next)
	}
	sight := b.sight(o)
	if ticks := o.lifetime(next, &o.contested, sight); ticks < sight {
		rating += ticks*deadEndRelief - deadEndCost
	}
	return rating, true
}

// sight returns how many ticks ahead the bot notices a dead end.
func (b *bot) sight(o *outlook) int {
	const least = 5
	if b.level == game.Hard || o.trails {
		return len(o.me.Body) + least
	}
	return least
}
