package tournament

import (
	"slices"
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
)

// maxWait is how long a player in an arena waits for another opponent than the
// last, or for a heat to fill.
const maxWait = 20 * time.Second

func (t *tournament) isPairing(now time.Time) bool { return now.Before(t.closes()) }

// pairArena pairs the players of an arena who are there and free.
func (t *tournament) pairArena(now time.Time) {
	if !t.isPairing(now) {
		return
	}
	waiting := t.waiting(now)
	if len(waiting) < 2 {
		return
	}
	var next []pairing.Match
	switch size := option.Plan(t.def, t.Options).MaxSeats; {
	case size == 2:
		next = t.field().NextPairs(waiting)
	case len(waiting) >= size || slices.ContainsFunc(waiting, func(ps pairing.Waiter) bool { return ps.Anyone }):
		next = t.field().NextHeats(waiting, size)
	}
	for _, m := range next {
		t.pending = append(t.pending, &pendingMatch{Match: m, forfeitAt: now})
	}
}

func (t *tournament) waiting(now time.Time) (waiting []pairing.Waiter) {
	busy := map[int]bool{}
	take := func(players []int) {
		for _, p := range players {
			busy[p] = true
		}
	}
	for _, b := range t.Bouts {
		if isOpen(b) {
			take(b.Players)
		}
	}
	for _, c := range t.pending {
		take(c.Players)
	}
	for p, e := range t.Entries {
		if busy[p] || isOut(e) || t.sessionOf(p) == nil {
			delete(t.free, p)
			continue
		}
		if t.free[p].IsZero() {
			t.free[p] = now
		}
		waiting = append(waiting, pairing.Waiter{Player: p, Anyone: len(busy) == 0 || now.Sub(t.free[p]) >= maxWait})
	}
	return waiting
}

// archiving returns the effects that archive a tournament and, if it is an arena, keep its table.
func (t *tournament) archiving() []store.Effect {
	effects := []store.Effect{store.ArchiveTournament(t.id, t.folded)}
	if !t.isArena() {
		return effects
	}
	var final []store.Placing
	for _, s := range t.standings(t.field()) {
		final = append(final, store.Placing{Entry: s.Player, Place: s.Place, Points: s.Points, Won: s.Won, Drawn: s.Drawn, Lost: s.Lost})
	}
	return append(effects, store.SetProgramme(t.id, store.Programme{Final: final}))
}

// standings returns the table of the tournament's field, or the one that was archived.
func (t *tournament) standings(f pairing.Field) []pairing.Standing {
	if t.Programme.Final == nil {
		return f.Standings()
	}
	table := make([]pairing.Standing, len(t.Programme.Final))
	for i, p := range t.Programme.Final {
		table[i] = pairing.Standing{Player: p.Entry, Place: p.Place, Points: p.Points, Won: p.Won, Drawn: p.Drawn, Lost: p.Lost}
	}
	return table
}
