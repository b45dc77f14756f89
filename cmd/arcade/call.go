package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"ssharcade/arcade/server"
)

// A call is one run of the program, with what its command line said.
type call struct {
	program
	flags          *pflag.FlagSet
	load           server.Loader
	operand        string
	force, version bool
	keep           int
	// understood is set once the command line has passed every check.
	understood bool
}

// config returns the host's settings. Only a command that needs them fails for
// a fault in them.
func (c *call) config(warn func(error)) (server.Config, error) {
	environ := c.environ
	if c.systemConfig != "" && !c.namesArcade() {
		environ = append(slices.Clone(environ), "ARCADE_CONFIG="+c.systemConfig)
	}
	return c.load(environ, warn)
}

// namesArcade reports whether the host chose a config file or a data folder.
func (c *call) namesArcade() bool {
	return c.flags.Changed("config") || c.flags.Changed("data") || slices.ContainsFunc(c.environ, func(entry string) bool {
		name, value, _ := strings.Cut(entry, "=")
		return name == "ARCADE_CONFIG" || name == "ARCADE_DATA" && value != ""
	})
}
