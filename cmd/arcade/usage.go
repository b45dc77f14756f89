package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ssharcade/games/text"
)

func foldFlag(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.ReplaceAll(strings.ToLower(name), "_", "-"))
}

// respell rewrites the two forms that Cobra does not read: a long flag with one
// dash, and a command after "--".
func respell(flags *pflag.FlagSet, typed []string) ([]string, error) {
	args := append([]string{}, typed...) // Given nil, Cobra reads os.Args.
	var open *pflag.Flag                 // The flag whose value comes next.
	for i, arg := range args {
		name, _, hasValue := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(arg, "-"), "-"), "=")
		switch f := flags.Lookup(name); {
		case f != nil && arg[0] == '-':
			if open != nil { // Otherwise "--data --force" would make a folder of that name.
				return nil, fmt.Errorf("--%s needs a value", open.Name)
			}
			args[i] = "--" + strings.TrimLeft(arg, "-")
			if !hasValue && f.NoOptDefVal == "" {
				open = f
			}
		case open != nil:
			open = nil
		case arg == "--":
			if i+1 == len(args) || strings.HasPrefix(args[i+1], "-") {
				return args, nil
			}
			args[i], args[i+1] = args[i+1], arg
		}
	}
	return args, nil
}

// accept checks the words after a command, and takes its operand from them.
func (c *call) accept(cmd *cobra.Command, args []string) error {
	_, operand, wanted := strings.Cut(cmd.Use, " ")
	path := cmd.CommandPath()
	if wanted && len(args) > 0 {
		c.operand, args = args[0], args[1:]
	}
	switch {
	case cmd.HasSubCommands() && len(args) > 0:
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return fmt.Errorf("unknown command %q: did you mean %s %s?", args[0], path, near[0])
		}
		return fmt.Errorf("unknown command %q: %s --help lists them", args[0], path)
	case cmd.HasSubCommands() && cmd.HasParent():
		return fmt.Errorf("%s needs a command: %s --help lists them", cmd.Name(), path)
	case c.force && cmd.Name() != "restore":
		return errors.New("--force is only for restore")
	case c.flags.Changed("keep") && cmd.Name() != "backup":
		return errors.New("--keep is only for backup")
	case c.flags.Changed("keep") && c.keep < 1:
		return errors.New("--keep needs a number of backups, from 1 up")
	case wanted && c.operand == "":
		return fmt.Errorf("%s needs a %s: %s", cmd.Name(), strings.ToLower(operand), cmd.UseLine())
	case len(args) > 0:
		return fmt.Errorf("unexpected %q: the command is %s", args[0], cmd.UseLine())
	}
	return nil
}

func explainFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed, _, _ := strings.Cut(cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), "=")
	var known []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
	if near := text.Nearest(typed, known); near != "" {
		return fmt.Errorf("unknown flag %q: did you mean --%s?", typed, near)
	}
	return fmt.Errorf("unknown flag %q: arcade --help lists them", typed)
}
