package command

import (
	"encoding/json"
	"errors"
	"fmt"

	"ssharcade/arcade/internal/store"
)

// Versus is the result of versus. Its JSON is the list of tallies alone.
type Versus struct {
	Opponent string
	Tallies  []store.Tally
}

func versus(env Env, args []string) (Result, error) {
	p, account, err := findPlayer(env, playerName(args[0]))
	switch me := env.Session.Now().Me; {
	case err != nil:
		return nil, err
	case me.Guest:
		return nil, env.Session.Advice().NeedsKey("guests have no record against anyone")
	case p.Guest:
		return nil, fmt.Errorf("%s is a guest, and no record is kept of guests", p.Name)
	case me.Named && me.Name == p.Name:
		return nil, errors.New("you have no record against yourself: name another player")
	}
	all, err := tallies(env, account.ID)
	return Versus{p.Name, all}, err
}

// MarshalJSON returns the tallies.
func (v Versus) MarshalJSON() ([]byte, error) { return json.Marshal(v.Tallies) }

// Answer gives a line to each game.
func (v Versus) Answer() Answer {
	if len(v.Tallies) == 0 {
		return Answer{prose("You have not played %s yet. Try: challenge %[1]s GAME", v.Opponent)}
	}
	var t Table
	for _, tally := range v.Tallies {
		t.add(tally.Game, tally.String())
	}
	return Answer{prose("You against %s:", v.Opponent), t}
}

// tallies returns the player's record against an account. A guest's is empty.
func tallies(env Env, opponent int64) ([]store.Tally, error) {
	me, err := env.Store.AccountByKey(env.Session.Key())
	if errors.Is(err, store.ErrNotFound) {
		return []store.Tally{}, nil
	} else if err != nil {
		return nil, err
	}
	all, err := env.Store.Versus(me.ID, opponent)
	return append([]store.Tally{}, all...), err
}
