package command

import (
	"slices"
	"time"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
)

// Trophies is the result of trophies: all that can be won, game by game.
type Trophies []Trophy

// A Trophy is one that the player has won, or has yet to.
type Trophy struct {
	Game string    `json:"game"`
	ID   string    `json:"id"`
	Deed string    `json:"deed"`
	Won  bool      `json:"won"`
	At   time.Time `json:"at,omitzero"`
}

func trophies(env Env) (Trophies, error) {
	feats, err := env.Session.Feats()
	if err != nil {
		return nil, err
	}
	all := Trophies{}
	for _, def := range env.Arcade.Games() {
		declared := def.Trophies
		if tournament.Suits(def, option.Plan(def, nil)) {
			declared = append(slices.Clip(declared), tournament.Trophy)
		}
		for _, t := range declared {
			trophy := Trophy{Game: def.ID, ID: t.ID, Deed: t.Deed}
			if i := slices.IndexFunc(feats, func(f store.Feat) bool { return f.Game == def.ID && f.ID == t.ID }); i >= 0 {
				trophy.Won, trophy.At = true, feats[i].At.In(env.Arcade.TimeZone()).Truncate(time.Second)
			}
			all = append(all, trophy)
		}
	}
	return all, nil
}

// Answer gives each a line.
func (all Trophies) Answer() Answer {
	var table Table
	for _, t := range all {
		state := "not yet"
		if t.Won {
			state = t.At.Format(time.DateOnly)
		}
		table.add(t.Game, t.Deed, state)
	}
	return Answer{Prose("Trophies"), table}
}
