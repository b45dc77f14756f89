package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/games/game"
)

// maxTakebacks bounds what one game can cost, since each copies the list of moves.
const maxTakebacks = 100

// offer makes a proposal, or accepts it if the opponent has made the same.
func (m *match) offer(e game.Event, p Proposal) error {
	v := &m.now
	switch {
	case v.MateIn > 0:
		return fmt.Errorf("a puzzle has no %s: play on, or resign", p)
	case v.Asks(e.Seat) && v.Offer.Of == p:
		return m.answer(e, "", true)
	case v.Asks(e.Seat):
		return fmt.Errorf("%s has proposed a %s: accept or decline that first", v.Offer.By, v.Offer.Of)
	case p == Draw && len(v.Plies) < 2 && m.revision > 0:
		return errors.New("a draw can be agreed only once both players have moved")
	case p == Takeback && !v.Casual:
		return errors.New("a move can be taken back only in a casual game, such as one with rated=no")
	case p == Takeback && m.before(e.Seat) < 0:
		return errors.New("you have no move to take back")
	case p == Takeback && m.takebacks == maxTakebacks:
		return fmt.Errorf("one game allows only %d takebacks", maxTakebacks)
	case v.Offer != nil: // Were it replaced, a yes on its way would accept the new one.
		return fmt.Errorf("you have proposed a %s already: wait for the answer, or play on", v.Offer.Of)
	case m.offered[e.Seat][p]:
		return fmt.Errorf("you have proposed a %s already: play on", p)
	}
	if m.offered[e.Seat] == nil {
		m.offered[e.Seat] = map[Proposal]bool{}
	}
	m.offered[e.Seat][p] = true
	v.Offer = &Offer{Of: p, By: v.Players[e.Seat].Name, Seat: e.Seat, keep: m.before(e.Seat)}
	return nil
}

// answer accepts or declines the opponent's offer. words may name a proposal, so
// that an answer is never taken for one to another offer.
func (m *match) answer(e game.Event, words string, yes bool) error {
	v := &m.now
	if !v.Asks(e.Seat) {
		return errors.New("there is no offer to answer")
	}
	offer := v.Offer
	if strings.Contains(words, " ") && !strings.Contains(words, string(offer.Of)) {
		return fmt.Errorf("%s has proposed a %s, not that", offer.By, offer.Of)
	}
	switch v.Offer = nil; {
	case yes && offer.Of == Draw:
		m.draw(Agreed, e.At)
	case yes:
		m.takeBack(offer.keep, e.At)
	}
	return nil
}

// before returns the number of plies before a seat's last move. It is negative
// if the seat has not moved.
func (m *match) before(seat game.Seat) int {
	if m.now.Mover() == seat {
		return len(m.now.Plies) - 2
	}
	return len(m.now.Plies) - 1
}

// takeBack keeps the first n plies, and sets the clocks as they stood after those.
func (m *match) takeBack(n int, at time.Duration) {
	v := &m.now
	v.Game = v.GameAt(n)
	v.Plies, v.Moves, v.SAN = slices.Clip(v.Plies[:n]), slices.Clip(v.Moves[:n]), slices.Clip(v.SAN[:n])
	if m.revision == 0 {
		v.Clocks = v.Clocks.Hand(v.Mover(), at)
	} else {
		v.Clocks = v.Clocks.Reset(v.Mover(), at)
		for _, ply := range v.Plies[max(n-2, 0):] {
			v.Clocks = v.Clocks.Moved(v.SeatOf(ply.Before.Turn), ply.Left)
		}
	}
	m.premove, m.offered = premove{}, [2]map[Proposal]bool{}
	m.takebacks++
}
