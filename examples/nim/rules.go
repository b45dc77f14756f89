package main

import (
	"errors"
	"slices"
	"time"

	"ssharcade/games/game"
)

var nim = &game.Def{
	ID:      "nim",
	Title:   "Nim",
	Blurb:   "Take the last stick",
	Rules:   []string{"Take turns to take 1, 2 or 3 of the 13 sticks. Whoever takes the last one wins."},
	Version: 1,
	Plan: func(game.Options) game.Plan {
		return game.Plan{MinSeats: 2, MaxSeats: 2, Grace: time.Minute, Durable: true, Rated: true}
	},
	New: func(s game.Setup) (game.State, error) {
		return &match{players: s.Players, view: &view{Sticks: 13}}, nil
	},
}

// A view is what everyone sees. Its JSON is what the API sends.
type view struct {
	Sticks int       `json:"sticks"`
	Turn   game.Seat `json:"turn"`
}

type match struct {
	players []game.Player
	view    *view // Replaced by each move, never modified.
	result  game.Status
}

func (m *match) Apply(e game.Event) error {
	take := slices.Index([]string{"1", "2", "3"}, e.Text) + 1
	switch {
	case m.result.Over():
		return errors.New("the match is over")
	case e.Kind == game.Leave:
		m.win(1 - e.Seat)
	case e.Seat != m.view.Turn:
		return errors.New("it is not your turn")
	case take == 0 || take > m.view.Sticks:
		return errors.New("take 1, 2 or 3 of the sticks that are left")
	default:
		m.view = &view{Sticks: m.view.Sticks - take, Turn: 1 - e.Seat}
		if m.view.Sticks == 0 {
			m.win(e.Seat)
		}
	}
	return nil
}

func (m *match) win(seat game.Seat) {
	m.result = game.Status{Ranks: []int{2, 2}, Summary: m.players[seat].Name + " won at Nim"}
	m.result.Ranks[seat] = 1
}

func (m *match) View(game.Seat) game.View { return m.view }

func (m *match) Status() game.Status {
	if m.result.Over() {
		return m.result
	}
	return game.Status{Turn: []game.Seat{m.view.Turn}}
}
