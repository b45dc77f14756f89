package main

import (
	"fmt"
	"os"
	"strings"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/notation"
)

// A record is a game that people played. It has one more position than moves.
type record struct {
	// number counts the games of the file from 0.
	number    int
	positions []board.Game
	moves     []board.Move
}

// records reads the games of -played that -skip and -games choose.
func (o options) records() (all []record, err error) {
	text, err := os.ReadFile(o.played)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		moves, _, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if moves == "" {
			continue
		}
		g := board.Game{Position: board.Start()}
		r := record{number: len(all), positions: []board.Game{g}}
		for san := range strings.FieldsSeq(moves) {
			m, err := notation.Parse(&g.Position, san)
			if err != nil {
				return nil, fmt.Errorf("%s, game %d, %s: %w", o.played, len(all)+1, san, err)
			}
			g = g.Then(m)
			r.positions, r.moves = append(r.positions, g), append(r.moves, m)
		}
		all = append(all, r)
	}
	if o.skip >= len(all) {
		return nil, fmt.Errorf("%s has no game after the first %d", o.played, o.skip)
	}
	return all[o.skip:min(o.skip+o.games, len(all))], nil
}

// uci writes the moves from one ply up to another, as far as there are any.
func (r record) uci(from, to int) string {
	var moves []string
	for i := max(from, 0); i < min(to, len(r.moves)); i++ {
		moves = append(moves, r.moves[i].String())
	}
	return strings.Join(moves, " ")
}
