package main

import (
	"context"
	"fmt"
	"strings"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

func analyse(c *call) error {
	def, err := c.analyser()
	if err != nil {
		return err
	}
	var verdict error
	fault := func(err error) {
		c.report(err)
		verdict = errReported
	}
	if err := def.Analyse(context.Background(), c.stdin, c.stdout, fault); err != nil {
		return err
	}
	return verdict
}

// analyser returns the game that the operand names, if it can be analysed.
func (c *call) analyser() (*game.Def, error) {
	for _, cabinet := range c.cabinets {
		if def := cabinet.Game; def.Analyse != nil && strings.EqualFold(c.operand, def.ID) {
			return def, nil
		}
	}
	able := c.analysable()
	if near := text.Nearest(c.operand, able); near != "" {
		return nil, fmt.Errorf("cannot analyse %q: did you mean %s?", c.operand, near)
	}
	return nil, fmt.Errorf("cannot analyse %q: the games with an analyser are: %s", c.operand, strings.Join(able, ", "))
}

// analysable returns the IDs of the games that have an analyser.
func (p program) analysable() (ids []string) {
	for _, cabinet := range p.cabinets {
		if cabinet.Game.Analyse != nil {
			ids = append(ids, cabinet.Game.ID)
		}
	}
	return ids
}
