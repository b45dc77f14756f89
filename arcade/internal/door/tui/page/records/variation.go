package records

import (
	"errors"
	"maps"
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/games/game"
)

// A variation is the beginning of a finished match, and moves of the player's own
// after it. No time passes in it.
type variation struct {
	def    *game.Def
	record game.Replay
	state  game.State
	// way holds the view at the start and after each added move, of the seat that is to move then.
	way []game.View
}

// newVariation returns one that starts after the given events of a match.
func newVariation(def *game.Def, record game.Replay, events []game.Event) (*variation, error) {
	record.Events, record.Setup.Options = slices.Clip(events), maps.Clone(record.Setup.Options)
	maps.Copy(record.Setup.Options, def.Study.Untimed)
	state, err := record.Play(def, len(events))
	if err != nil {
		return nil, err
	}
	v := &variation{def: def, record: record, state: state}
	v.way = []game.View{state.View(v.mover())}
	return v, nil
}

// added counts the moves since the start.
func (v *variation) added() int { return len(v.way) - 1 }

// mover returns the first seat that is to move, or game.Watcher if none is.
func (v *variation) mover() game.Seat {
	if turn := v.state.Status().Turn; len(turn) > 0 {
		return turn[0]
	}
	return game.Watcher
}

func (v *variation) waitsFor(seat game.Seat) bool {
	return slices.Contains(v.state.Status().Turn, seat)
}

// last returns the latest event, or the zero one.
func (v *variation) last() (e game.Event) {
	if n := len(v.record.Events); n > 0 {
		e = v.record.Events[n-1]
	}
	return e
}

func (v *variation) play(seat game.Seat, move string) error {
	if v.added() == command.LongestVariation {
		return errors.New("this line is as long as one can be: take a move back")
	}
	e := game.Event{At: v.last().At, Kind: game.Act, Seat: seat, Text: move}
	if err := v.state.Apply(e); err != nil {
		return err
	}
	v.record.Events, v.way = append(v.record.Events, e), append(v.way, v.state.View(v.mover()))
	return nil
}

// takeBack removes a seat's last added move, and those that answered it.
func (v *variation) takeBack(seat game.Seat) (err error) {
	for undone := false; !undone && v.added() > 0; {
		undone = v.last().Seat == seat
		v.record.Events, v.way = v.record.Events[:len(v.record.Events)-1], v.way[:v.added()]
	}
	state, err := v.record.Play(v.def, len(v.record.Events))
	if err == nil {
		v.state = state
	}
	return err
}

// lastMove returns the latest added move in the game's own notation, if it has one.
func (v *variation) lastMove() string {
	if sheet := command.NarratorOf(v.def).Sheet; sheet != nil {
		moves := func(n int) []string { return sheet(game.Listener{View: v.way[n], Seat: game.Watcher}).Moves }
		if before, after := moves(v.added()-1), moves(v.added()); len(after) > len(before) { // An offer is no move.
			return after[len(before)]
		}
	}
	return v.last().Text
}

// instead returns the variation in which a seat makes another move at the start.
func (v *variation) instead(seat game.Seat, move string) (*variation, error) {
	other, err := newVariation(v.def, v.record, v.record.Events[:len(v.record.Events)-v.added()])
	if err != nil {
		return nil, err
	}
	return other, other.play(seat, move)
}

// isSameAs reports whether a seat's move at the start leads where the only added one did.
func (v *variation) isSameAs(seat game.Seat, move string) bool {
	other, err := v.instead(seat, move)
	return err == nil && other.lastMove() == v.lastMove()
}
