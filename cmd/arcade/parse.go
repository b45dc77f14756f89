package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"ssharcade/arcade/server"
	"ssharcade/games/text"
)

// A call is a command line that has been understood.
type call struct {
	program
	command command
	operand string
	force   bool

	// settings holds the flags that package server declares, and flags all.
	settings *flag.FlagSet
	flags    *pflag.FlagSet
	load     server.Loader
}

// parse reads a command line, in which flags may stand anywhere.
func (p program) parse(args []string) (*call, error) {
	c := &call{
		program:  p,
		settings: flag.NewFlagSet("arcade", flag.ContinueOnError),
		flags:    pflag.NewFlagSet("arcade", pflag.ContinueOnError),
	}
	c.load = server.Flags(c.settings, p.cabinets)
	c.flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(strings.ToLower(name), "_", "-"))
	})
	c.flags.AddGoFlagSet(c.settings)
	c.flags.BoolVarP(&c.force, "force", "f", false, "")
	help := c.flags.BoolP("help", "h", false, "")
	version := c.flags.BoolP("version", "v", false, "")

	if err := c.parseFlags(args); err != nil {
		return nil, err
	}
	words := c.flags.Args()
	switch {
	case *help, len(words) > 0 && strings.EqualFold(words[0], "help"):
		words = []string{"help"}
	case *version:
		words = []string{"version"}
	}
	var err error
	if c.command, words, err = findCommand(words); err != nil {
		return nil, err
	}
	if c.force && c.command.name != "restore" {
		return nil, errors.New("--force is only for restore")
	}

	if c.command.operand != "" {
		if len(words) == 0 || words[0] == "" {
			return nil, fmt.Errorf("%s needs a %s: arcade %s", c.command.name, strings.ToLower(c.command.operand), c.command.usage())
		}
		c.operand, words = words[0], words[1:]
	}
	if len(words) > 0 {
		return nil, fmt.Errorf("unexpected %q: the command is arcade %s", words[0], c.command.usage())
	}
	return c, nil
}

func (c *call) parseFlags(args []string) error {
	args = slices.Clone(args)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		// Go programmers are used to -flag.
		name, _, _ := strings.Cut(arg, "=")
		if long, ok := strings.CutPrefix(name, "-"); ok && c.flags.Lookup(long) != nil {
			args[i] = "-" + arg
		}
	}
	err := c.flags.ParseAll(args, func(f *pflag.Flag, value string) error {
		// Otherwise "--data --force" would make a folder of that name.
		if next, ok := strings.CutPrefix(value, "--"); ok && c.flags.Lookup(strings.Split(next, "=")[0]) != nil {
			return fmt.Errorf("--%s needs a value", f.Name)
		}
		return c.flags.Set(f.Name, value)
	})
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s needs a value", missing.GetFlag().Name)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed := "--" + unknown.GetSpecifiedName()
	if short := unknown.GetSpecifiedShortnames(); short != "" {
		typed = "-" + strings.Split(short, "=")[0]
	}
	var known []string
	c.flags.VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
	if near := text.Nearest(strings.TrimLeft(typed, "-"), known); near != "" {
		return fmt.Errorf("unknown flag %q: did you mean --%s?", typed, near)
	}
	return fmt.Errorf("unknown flag %q: arcade --help lists them", typed)
}

// findCommand returns the command that words begin with, and the other words.
func findCommand(words []string) (command, []string, error) {
	all := commands()
	if len(words) == 0 {
		return all[0], nil, nil
	}
	first := strings.ToLower(words[0])
	if first == "analyze" {
		first = "analyse"
	}
	var names, seconds []string
	for _, c := range all {
		head, second, _ := strings.Cut(c.name, " ")
		switch {
		case c.name == first:
			return c, words[1:], nil
		case head == first && len(words) > 1 && strings.EqualFold(words[1], second):
			return c, words[2:], nil
		case head == first:
			seconds = append(seconds, second)
		case second == first:
			return command{}, nil, fmt.Errorf("unknown command %q: did you mean %s?", words[0], c.name)
		}
		names = append(names, head)
	}

	if len(seconds) > 0 {
		if len(words) > 1 {
			if near := text.Nearest(words[1], seconds); near != "" {
				return command{}, nil, fmt.Errorf("unknown command %q: did you mean %s %s?", first+" "+words[1], first, near)
			}
		}
		return command{}, nil, fmt.Errorf("%s must be followed by %s", first, strings.Join(seconds, " or "))
	}
	if near := text.Nearest(first, names); near != "" {
		return command{}, nil, fmt.Errorf("unknown command %q: did you mean %s?", words[0], near)
	}
	return command{}, nil, fmt.Errorf("unknown command %q: arcade --help lists them", words[0])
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
