package banter

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"ssharcade/games/game"
)

// An entry is an answer that is up for the vote, with everyone who gave it.
type entry struct {
	text    string
	authors []game.Seat
	votes   int
}

func (e *entry) by(seat game.Seat) bool { return slices.Contains(e.authors, seat) }

// removed reports whether all its authors have been muted. It keeps its place, so
// that no number changes under a voter's finger.
func (e *entry) removed() bool { return len(e.authors) == 0 }

// reading returns what is the same in answers that read the same: it ignores letter
// case, accents, spaces and punctuation, except the point or sign of a number.
func reading(answer string) string {
	var b strings.Builder
	runes := []rune(norm.NFKD.String(cases.Fold().String(answer)))
	for i, r := range runes {
		accent := '\u0300' <= r && r <= '\u036f'
		inNumber := strings.ContainsRune(".-/", r) && i+1 < len(runes) && unicode.IsDigit(runes[i+1])
		if inNumber || !accent && !unicode.IsSpace(r) && !unicode.IsPunct(r) {
			b.WriteRune(r)
		}
	}
	if b.Len() == 0 {
		return answer
	}
	return b.String()
}

// collect returns the round's answers in an order that owes nothing to who gave
// them, or when.
func (m *match) collect() (entries []*entry) {
	known := map[string]*entry{}
	for seat, p := range m.players {
		if p.answer == "" {
			continue
		}
		key := reading(p.answer)
		if known[key] == nil {
			known[key] = &entry{text: p.answer}
			entries = append(entries, known[key])
		}
		known[key].authors = append(known[key].authors, game.Seat(seat))
	}
	m.rng.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return entries
}

// dealBallots deals the answers round the table like cards, so that each is seen
// equally often. Those who are away are dealt apart, since they may never look.
func (m *match) dealBallots() {
	for _, here := range []bool{true, false} {
		voters := m.seats(func(_ game.Seat, p *player) bool { return p.present() == here })
		m.rng.Shuffle(len(voters), func(i, j int) { voters[i], voters[j] = voters[j], voters[i] })
		size := min(len(m.entries), BallotSize)
		for i, seat := range voters {
			for k := range size {
				m.players[seat].ballot = append(m.players[seat].ballot, m.entries[(i*size+k)%len(m.entries)])
			}
		}
		for _, seat := range voters {
			m.tradeOwn(seat, voters)
		}
	}
}

// tradeOwn swaps a voter's own answer for one on another's ballot, if that can be done.
func (m *match) tradeOwn(seat game.Seat, voters []game.Seat) {
	mine := m.players[seat].ballot
	own := slices.IndexFunc(mine, func(e *entry) bool { return e.by(seat) })
	if own < 0 {
		return
	}
	for _, other := range voters {
		theirs := m.players[other].ballot
		if mine[own].by(other) || slices.Contains(theirs, mine[own]) {
			continue
		}
		// Their ballot is as long and lacks one of mine, so it has one that mine lacks.
		i := slices.IndexFunc(theirs, func(e *entry) bool { return !slices.Contains(mine, e) })
		mine[own], theirs[i] = theirs[i], mine[own]
		return
	}
}
