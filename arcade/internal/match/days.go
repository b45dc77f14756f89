package match

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// OverDays reports whether the match gives its players days for each move. Such
// a match is stored with all that it takes to wake it on time, so it need not be
// kept in memory, and its clock runs whenever the arcade does.
func (m *Match) OverDays() bool { return m.moveTime != 0 }

// deadline returns the match time at which whoever is to move loses, or zero.
// It counts from when the game's Turn or its count of Moves last changed, so an
// act that is no move, such as the offer of a draw, gains no time.
func (m *Match) deadline() time.Duration {
	if !m.OverDays() {
		return 0
	}
	return m.turnAt + m.moveTime
}

// TurnNumber counts the turns of a match over days, from 1. It rises even when a
// move is answered at once, so that the same seat is to move again.
func (m *Match) TurnNumber() int { return m.turns }

// Deadline returns when whoever is to move in a match over days loses, or zero.
func (m *Match) Deadline() time.Time {
	if !m.OverDays() || m.status.Over() {
		return time.Time{}
	}
	return update.When(m.clock, m.deadline())
}

// expire takes out the players who have missed the deadline. If the game goes
// on without them, so does the match.
func (m *Match) expire() {
	at := m.deadline()
	for _, seat := range slices.Clone(m.status.Turn) {
		if m.status.Over() || m.seats[seat] == nil {
			continue
		}
		if err := m.apply(game.Event{At: at, Kind: game.Leave, Seat: seat, Text: game.Late}); err != nil {
			panic(fmt.Errorf("the game did not let a late player leave: %w", err))
		}
	}
	m.turnAt = at
}

// schedule returns what a match over days stores along with its events: when to
// wake it and, if the turn has passed, word to whoever has it now.
func (m *Match) schedule(turnPassed bool) []store.Effect {
	if !m.OverDays() {
		return nil
	}
	folded := name.Fold(m.record.Room)
	next := store.Schedule{Folded: folded, Turn: slices.Clone(m.status.Turn), Left: m.wakeAt() - m.now(), Clock: m.wakeAt()}
	effects := []store.Effect{m.disk.Scheduling(m.record, next)}
	if !turnPassed {
		return effects
	}
	effects = append(effects, store.Retract(store.TurnTopic(folded)))
	for _, seat := range m.status.Turn {
		effects = append(effects, m.disk.Posting(store.Item{
			To: m.record.Accounts[seat], From: m.record.Accounts[1-seat], Kind: store.ItemTurn,
			Topic: store.TurnTopic(folded), Room: m.record.Room,
			Text: fmt.Sprintf("Your turn against %s at %s: join %s", store.Sender, m.def.Title, m.record.Room),
		}))
	}
	return effects
}

// An offer is what a player has proposed in a match, such as a draw. The zero one is none.
type offer struct {
	of string
	by game.Seat
}

// offer returns the one that waits for an answer in a match over days.
func (m *Match) offer() offer {
	if !m.OverDays() || m.def.Narrator == nil || m.def.Narrator.Sheet == nil {
		return offer{}
	}
	sheet := m.def.Narrator.Sheet(game.Listener{View: m.state.View(game.Watcher), Seat: game.Watcher})
	return offer{sheet.Offer, sheet.OfferedBy}
}

// announce returns what puts an offer in the inbox of the player who is asked, in
// place of any earlier one in either inbox.
func (m *Match) announce(o offer) []store.Effect {
	topic := store.TurnTopic(name.Fold(m.record.Room))
	effects := []store.Effect{store.RetractKind(topic, store.ItemOffer)}
	if o.of == "" {
		return effects
	}
	return append(effects, m.disk.Posting(store.Item{
		To: m.record.Accounts[1-o.by], From: m.record.Accounts[o.by], Kind: store.ItemOffer, Topic: topic, Room: m.record.Room,
		Text: fmt.Sprintf("%s offers a %s at %s.", store.Sender, o.of, m.def.Title),
	}))
}

// Rename shows a player of a recorded match under a new name.
func (m *Match) Rename(seat game.Seat, to string) {
	players := slices.Clone(m.record.Replay.Setup.Players) // A write may be reading them.
	players[seat].Name, m.record.Replay.Setup.Players = to, players
	if err := m.replay(); err != nil {
		panic(fmt.Errorf("rename a player: %w", err))
	}
	if m.write == nil {
		m.conclude(nil)
	}
}
