package snake

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// dailyRules have a crash cost only the time to respawn, since the day has no second try.
var dailyRules = rules{maxSeats: 1, limit: time.Minute, respawns: true}

// daily needs no Data, since the day's seed places the snake and the food.
var daily = &game.Daily{
	Make: func(uint64) game.Puzzle {
		return game.Puzzle{Task: "eat for 60 seconds", Options: game.Options{"players": "1"}}
	},
	Practice: func(_ uint64, level int) game.Puzzle {
		par := 4 + 2*level
		return game.Puzzle{Task: fmt.Sprintf("eat %d in 60 seconds", par), Par: par, Options: game.Options{"players": "1"}}
	},
	Verdict: func(score int) string { return text.Count(score, "point") },
}

var trophies = slices.Concat(game.BotTrophies(), []game.Trophy{{
	ID: "score-50", Deed: "ate 50 times in one classic match",
	Earned: func(s game.Showing) bool { return Mode(s.Options["mode"]) == Classic && s.Score >= 50 },
}, {
	ID: "wilds-50", Deed: "grew to a length of 50 in the wilds",
	Earned: func(s game.Showing) bool { return Mode(s.Options["mode"]) == Wilds && s.Score >= 50 },
}}, game.StreakTrophies())

// A sprint is the food of the daily challenge.
type sprint struct {
	// rng places the food and nothing else, so that a respawn does not change it.
	rng *rand.Rand
	// due is where the next food goes, if that has been drawn.
	due *Point
}

// serveFood stocks a sprint. Each place is drawn without
// regard to the snake, so that everyone gets the same whatever their route, and
// the food waits for as long as the snake lies on it.
func (m *match) serveFood() {
	if len(m.food) > 0 {
		return
	}
	s := m.sprint
	if s.due == nil {
		s.due = new(Pt(s.rng.IntN(Width), s.rng.IntN(Height)))
	}
	if m.occupant(*s.due) == nil {
		m.addFood(*s.due)
		s.due = nil
	}
}
