package command

import (
	"errors"
	"fmt"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// LongestVariation is the most moves that a viewer may add to a position of a replay.
const LongestVariation = 200

// Replay is the result of replay.
type Replay struct {
	Match
	Version int `json:"version"`
	// Seed is a string in JSON, whose numbers do not hold 64 bits.
	Seed  uint64 `json:"seed,string"`
	Moves []Move `json:"moves"`

	// Link leads a browser to the replay, if that door is on.
	Link string `json:"link,omitempty"`
	// Dealt holds the words or prompts that the match was played with.
	Dealt []string `json:"dealt,omitempty"`
	// Def and Record are what a screen needs to play it back.
	Def    *game.Def   `json:"-"`
	Record game.Replay `json:"-"`

	watch  Invitation
	size   int
	stored store.Match
}

// A Move is something that a player did in a match.
type Move struct {
	AtMillis int64  `json:"at_ms"`
	Player   string `json:"player"`
	// Text is empty where the player left.
	Text string `json:"text,omitempty"`
	Left bool   `json:"left,omitempty"`
}

func replay(env Env, id int64) (Replay, error) {
	var (
		size   int
		noRoom error
	)
	m, record, err := env.Session.Archive().ReplayIf(id, func(events, textBytes int) error {
		const eventSize = 200 // The event, its Move, and its place in a player's index of steps.
		size = events*eventSize + textBytes
		noRoom = env.Session.Meter().HoldAnswer(size)
		return noRoom
	})
	switch {
	case noRoom != nil:
		return Replay{}, noRoom
	case errors.Is(err, store.ErrNotFound):
		return Replay{}, fmt.Errorf("there is no match %d: history lists them", id)
	case errors.Is(err, store.ErrReplayExpired):
		return Replay{}, fmt.Errorf("the replay of match %d is no longer kept; it ended %s", id, match(m).Ranking())
	case err != nil:
		return Replay{}, err
	}
	if err := env.Session.Dailies().CheckReplay(m); err != nil {
		return Replay{}, err
	}
	def := game.Find(env.Arcade.Games(), m.Game)
	if def == nil {
		return Replay{}, fmt.Errorf("match %d is of %s, which this arcade no longer offers", id, m.Game)
	}
	if _, err := record.Play(def, 0); err != nil {
		return Replay{}, fmt.Errorf("match %d cannot be replayed: %w", id, err)
	}
	size += (len(record.Events) + LongestVariation) * def.MoveSize

	watch := env.Address.Invitation(fmt.Sprint("replay ", id))
	r := Replay{
		Match: match(m), Version: record.Version, Seed: record.Setup.Seed, Dealt: record.Setup.Dealt, Moves: make([]Move, 0, len(record.Events)),
		Def: def, Record: record, watch: watch, Link: watch.Link, size: size, stored: m,
	}
	for _, e := range record.Events {
		if e.Kind == game.Act || e.Kind == game.Leave {
			r.Moves = append(r.Moves, Move{
				AtMillis: e.At.Milliseconds(), Player: record.Setup.Players[e.Seat].Name,
				Text: e.Text, Left: e.Kind == game.Leave,
			})
		}
	}
	return r, nil
}

// Stored returns the match as the archive has it.
func (r Replay) Stored() store.Match { return r.stored }

// Size estimates the bytes of memory that playing the record back takes.
func (r Replay) Size() int { return r.size }

// Answer lists the moves, and says how to watch them.
func (r Replay) Answer() Answer {
	t := Table{Lead: Elapsed}
	for _, m := range r.Moves {
		if m.Left {
			m.Text = "(left)"
		}
		t.add(fmt.Sprintf("%.1fs", float64(m.AtMillis)/1000), m.Player, m.Text)
	}
	return Answer{prose("Match %d, %s: %s", r.ID, r.Def.Title, r.Ranking()), t, Prose("Watch it: " + r.watch.Either())}
}
