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
	var able []string
	for _, cabinet := range c.cabinets {
		def := cabinet.Game
		if def.Analyse == nil {
			continue
		}
		if strings.EqualFold(c.operand, def.ID) {
			return def, nil
		}
		able = append(able, def.ID)
	}
	if near := text.Nearest(c.operand, able); near != "" {
		return nil, fmt.Errorf("cannot analyse %q: did you mean %s?", c.operand, near)
	}
	return nil, fmt.Errorf("cannot analyse %q: the games with an analyser are: %s", c.operand, strings.Join(able, ", "))
}
