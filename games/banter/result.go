package banter

import (
	"fmt"
	"slices"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// worth returns the points for a vote in this round.
func (m *match) worth() int {
	if m.round == len(m.prompts) {
		return 2
	}
	return 1
}

// count turns the round's votes into points, and puts its best answer last.
func (m *match) count() {
	for _, p := range m.players {
		if p.vote != nil {
			p.vote.votes++
		}
	}
	m.entries = slices.DeleteFunc(m.entries, (*entry).removed)
	slices.SortStableFunc(m.entries, func(a, b *entry) int { return a.votes - b.votes })
	for _, e := range m.entries {
		for _, seat := range e.authors {
			p := &m.players[seat]
			p.gain = e.votes * m.worth()
			p.score += p.gain
		}
	}
	if n := len(m.entries); n > 0 && m.entries[n-1].votes > 0 {
		m.best = append(m.best, Highlight{m.prompts[m.round-1], m.signed(m.entries[n-1])})
	}
}

func (m *match) scores() []int {
	scores := make([]int, len(m.players))
	for seat, p := range m.players {
		scores[seat] = p.score
	}
	return scores
}

// rank returns a player's place. Those who have left come after those who stayed.
func (m *match) rank(p *player) int {
	return 1 + len(m.seats(func(_ game.Seat, other *player) bool {
		return p.left && !other.left || p.left == other.left && other.score > p.score
	}))
}

func (m *match) finish() {
	m.status = game.Status{Scores: m.scores()}
	var winners []string
	var top int
	for i := range m.players {
		p := &m.players[i]
		rank, detail := m.rank(p), text.Count(p.score, "point")
		if p.left {
			detail += ", left"
		}
		m.status.Ranks, m.status.Details = append(m.status.Ranks, rank), append(m.status.Details, detail)
		if rank == 1 {
			winners, top = append(winners, p.name), p.score
		}
	}
	switch points := text.Count(top, "point"); {
	case len(winners) == 1:
		m.status.Summary = winners[0] + " wins with " + points
	case len(winners) <= 3:
		m.status.Summary = text.List(winners) + " tie with " + points
	default:
		m.status.Summary = fmt.Sprintf("%d players tie with %s", len(winners), points)
	}
}
