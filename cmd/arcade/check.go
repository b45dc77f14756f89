package main

import (
	"errors"
	"fmt"

	"ssharcade/arcade/server"
)

func check(c *call) error {
	cfg, err := c.config(c.report)
	if err := errors.Join(err, server.Check(cfg, c.cabinets, cfg.Logger(c.stderr))); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.stdout, "No faults in the settings, the files that they name, or the data folder %s.\n", cfg.Data)
	return err
}
