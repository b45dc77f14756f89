package snake

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// longestKept is the length of an endless match's table of the longest.
const longestKept = 3

func (m *match) practice() bool { return !m.dropIn && len(m.players) == 1 }

// endRun enters a snake's score and length in the tables.
func (m *match) endRun(p *player) {
	score := p.Score
	if m.wild && p.peak > startLength {
		score = p.peak
	}
	m.setScore(p.Seat, max(score, m.status.Scores[p.Seat]))
	if m.mode != Endless || p.Score == 0 {
		return
	}
	run := Run{Name: p.Name, Length: len(p.Body), playerID: p.id}
	runs := slices.Clone(m.longest)
	if i := slices.IndexFunc(runs, func(r Run) bool { return r.playerID == p.id }); i < 0 {
		runs = append(runs, run)
	} else if run.Length > runs[i].Length {
		runs[i] = run
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return cmp.Compare(b.Length, a.Length) })
	m.longest = runs[:min(len(runs), longestKept)]
}

// setScore leaves alone the slice that earlier statuses hold.
func (m *match) setScore(seat game.Seat, score int) {
	if m.status.Scores[seat] == score {
		return
	}
	if !m.ownScores {
		m.status.Scores, m.ownScores = slices.Clone(m.status.Scores), true
	}
	m.status.Scores[seat] = score
}

// settle ranks those just eliminated, and ends the match if it is decided.
func (m *match) settle() {
	if m.limit > 0 {
		m.settleByClock()
		return
	}
	var survivor *player
	alive := 0
	for _, p := range m.players {
		if p.Alive {
			survivor = p
			alive++
		}
	}
	for _, p := range m.players {
		if !p.Alive && p.rank == 0 {
			p.rank = max(alive+1, 2) // First place is only for a survivor.
		}
	}
	if alive == 0 || alive == 1 && (!m.practice() || len(survivor.Body) == m.bounds.Dx()*m.bounds.Dy()) {
		if survivor != nil {
			survivor.rank = 1
		}
		m.finish()
	}
}

// settleByClock ends a match when its time is up, or nobody is left to play against.
// Scores rank the players, those who stayed ahead of those who left.
func (m *match) settleByClock() {
	staying := 0
	for _, p := range m.players {
		if !p.left {
			staying++
		}
	}
	if m.secondsLeft() > 0 && staying >= min(len(m.players), 2) {
		return
	}
	for _, p := range m.players {
		p.rank = 1
		for _, q := range m.players {
			if m.compare(q, p) < 0 {
				p.rank++
			}
		}
		if p.left {
			p.rank = max(p.rank, 2)
		}
	}
	m.finish()
}

// compare orders the players of a match that has an end, the best placed first.
func (m *match) compare(p, q *player) int {
	standing := func(p *player) int {
		if m.limit == 0 {
			return p.rank // It is zero for all who are alive.
		} else if p.left {
			return 1
		}
		return 0
	}
	return cmp.Or(standing(p)-standing(q), q.Score-p.Score)
}

// secondsLeft rounds up. It is zero in a match with no limit.
func (m *match) secondsLeft() int {
	left := max(0, m.limit-time.Duration(m.tick)*m.interval)
	return int((left + time.Second - 1) / time.Second)
}

// finish ends a match whose players are all ranked.
func (m *match) finish() {
	m.closing = false
	m.status.WakeAt = 0
	m.status.Summary = m.summary()
	for _, p := range m.seats {
		if p.Alive {
			m.endRun(p)
		}
		detail := text.Count(p.Score, "point")
		if p.Kills > 0 {
			detail += ", " + text.Count(p.Kills, "kill")
		}
		if p.left && m.limit > 0 && !m.practice() { // Or else the score would belie the rank.
			detail = "left with " + text.Count(p.Score, "point")
		}
		m.status.Ranks = append(m.status.Ranks, p.rank)
		m.status.Details = append(m.status.Details, detail)
	}
}

func (m *match) summary() string {
	best := slices.MinFunc(m.players, func(p, q *player) int { return p.rank - q.rank })
	var names []string
	for _, p := range m.players {
		if p.rank == best.rank {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	switch points := text.Count(best.Score, "point"); {
	case m.sprint != nil:
		return fmt.Sprintf("%s scored %d in the daily challenge", best.Name, best.Score)
	case m.practice() && best.rank == 1 && m.limit == 0:
		return best.Name + " filled the whole board"
	case m.practice():
		return fmt.Sprintf("%s scored %d in practice", best.Name, best.Score)
	case best.rank > 1:
		return "Nobody won: " + text.Names(names) + " crashed together"
	case len(names) > 1:
		return text.Names(names) + " tied with " + points
	default:
		return fmt.Sprintf("%s won with %s and %s", best.Name, points, text.Count(best.Kills, "kill"))
	}
}
