package snake

import (
	"math/rand/v2"
	"slices"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// sprintLength is how long the daily challenge lasts, after its countdown.
const sprintLength = time.Minute

// daily needs no Data, since the day's seed places the snake and the food.
var daily = &game.Daily{
	Make: func(uint64) game.Puzzle {
		return game.Puzzle{Task: "eat for 60 seconds", Options: game.Options{"players": "1"}}
	},
	Verdict: func(score int) string { return text.Count(score, "point") },
}

var trophies = slices.Concat(game.BotTrophies(), []game.Trophy{{
	ID: "score-50", Deed: "ate 50 times in one classic match",
	Earned: func(s game.Showing) bool { return Mode(s.Options["mode"]) != Trails && s.Score >= 50 },
}}, game.StreakTrophies())

// A sprint is what makes a practice match the daily challenge. A crash costs only
// the time to respawn, since the day has no second try.
type sprint struct {
	// rng places the food and nothing else, so that a respawn does not change it.
	rng *rand.Rand
	// due is where the next food goes, if that has been drawn.
	due []Point
}

// serveFood takes the place of stockFood in a sprint. Each place is drawn without
// regard to the snake, so that everyone gets the same whatever their route, and
// the food waits for as long as the snake lies on it.
func (m *match) serveFood() {
	if len(m.food) > 0 {
		return
	}
	s := m.sprint
	if s.due == nil {
		s.due = []Point{pt(s.rng.IntN(Width), s.rng.IntN(Height))}
	}
	if m.Occupant(s.due[0]) == nil {
		m.food, s.due = s.due, nil
	}
}

// secondsLeft rounds up. It is zero unless the match is a sprint.
func (m *match) secondsLeft() int {
	if m.sprint == nil {
		return 0
	}
	left := sprintLength - time.Duration(m.tick)*m.interval
	return int((left + time.Second - 1) / time.Second)
}

// stepSprint ends a tick of a sprint.
func (m *match) stepSprint() {
	p := m.players[0]
	if score := p.Score; !p.Alive && m.now >= p.respawnAt {
		m.spawn(p)
		p.Score = score
	}
	if m.serveFood(); m.secondsLeft() == 0 {
		m.finish(p)
	}
}

// quitSprint ends a sprint early. Its score stands.
func (m *match) quitSprint(p *player) {
	if p.Alive {
		m.eliminate(p, &Death{Cause: Quit})
	}
	m.ranks[p.Seat] = 2
	m.finish(nil)
}
