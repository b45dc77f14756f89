package snake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
		m.finish(survivor)
	}
}

// settleByClock ends a match for one when its time is up, or its player leaves.
// The score stands either way.
func (m *match) settleByClock() {
	switch p := m.players[0]; {
	case p.left:
		p.rank = 2
		m.finish(nil)
	case m.secondsLeft() == 0:
		m.finish(p)
	}
}

// secondsLeft rounds up. It is zero in a match with no limit.
func (m *match) secondsLeft() int {
	left := max(0, m.limit-time.Duration(m.tick)*m.interval)
	return int((left + time.Second - 1) / time.Second)
}

// finish ends the match. The winner is nil if nobody survived.
func (m *match) finish(winner *player) {
	if winner != nil {
		winner.rank = 1
		m.endRun(winner)
	}
	m.closing = false
	m.status.WakeAt = 0
	m.status.Summary = m.summary(winner)
	for _, p := range m.seats {
		detail := text.Count(p.Score, "point")
		if p.Kills > 0 {
			detail += ", " + text.Count(p.Kills, "kill")
		}
		m.status.Ranks = append(m.status.Ranks, p.rank)
		m.status.Details = append(m.status.Details, detail)
	}
}

func (m *match) summary(winner *player) string {
	switch first := m.players[0]; {
	case m.sprint != nil:
		return fmt.Sprintf("%s scored %d in the daily challenge", first.Name, first.Score)
	case m.practice() && winner != nil:
		return winner.Name + " filled the whole board"
	case m.practice():
		return fmt.Sprintf("%s scored %d in practice", first.Name, first.Score)
	case winner != nil:
		return fmt.Sprintf("%s won with %s and %s", winner.Name, text.Count(winner.Score, "point"), text.Count(winner.Kills, "kill"))
	}
	var last []string
	for _, p := range m.players {
		if p.rank == 2 {
			last = append(last, p.Name)
		}
	}
	slices.Sort(last)
	n := len(last) - 1
	return fmt.Sprintf("Nobody won: %s and %s crashed together", strings.Join(last[:n], ", "), last[n])
}
