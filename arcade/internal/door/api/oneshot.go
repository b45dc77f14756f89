package api

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/games/text"
)

// CutJSON removes the --json flag from a command line, and reports whether it
// was there. A command with the flag wants a printed answer even on a terminal.
func CutJSON(line string) (rest string, found bool) {
	words := strings.Fields(line)
	kept := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return strings.EqualFold(w, "--json") })
	if len(kept) == len(words) {
		return line, false
	}
	return strings.Join(kept, " "), true
}

// OneShot answers one command, or prints the help for none, and returns the
// exit status.
func OneShot(env command.Env, line string, stdout, stderr io.Writer) int {
	line, asJSON := CutJSON(line)
	result, err := answer(env, line)
	switch {
	case err != nil:
	case asJSON:
		err = newEncoder(stdout).Encode(result)
	default:
		if words := result.Text(); words != "" {
			_, err = fmt.Fprintln(stdout, words)
		}
	}
	if err != nil {
		fmt.Fprintln(stderr, err)
		return 1
	}
	return 0
}

func answer(env command.Env, line string) (command.Result, error) {
	if strings.TrimSpace(line) == "" {
		line = "help"
	}
	call, err := command.Parse(line, env.Arcade.Games())
	if err != nil {
		return nil, err
	}
	if call.MayAnswer() {
		if result, err := call.Run(env); !errors.Is(err, lobby.ErrNeedsScreen) {
			return result, err
		}
	}
	return nil, fmt.Errorf("%w, so add -t:\n%s", lobby.ErrNeedsScreen, env.Address.ScreenLine(text.Clean(line)))
}
