package api

import (
	"errors"
	"fmt"
	"io"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/lobby"
)

// OneShot answers one command, and returns the exit status.
func OneShot(env command.Env, request command.Request, asJSON bool, stdout, stderr io.Writer) int {
	result, err := answer(env, request)
	switch long, isLong := result.(command.Streamer); {
	case err != nil:
	case isLong:
		err = long.Stream(env, stdout, asJSON)
	case asJSON:
		err = newEncoder(stdout).Encode(result)
	default:
		if words := result.Answer().String(); words != "" {
			_, err = fmt.Fprintln(stdout, words)
		}
	}
	if err != nil {
		fmt.Fprintln(stderr, err)
		return 1
	}
	return 0
}

func answer(env command.Env, request command.Request) (command.Result, error) {
	if request.MayAnswer() {
		if result, err := request.Run(env); !errors.Is(err, lobby.ErrNeedsScreen) {
			return result, err
		}
	}
	return nil, fmt.Errorf("%w, so add -t:\n%s", lobby.ErrNeedsScreen, env.Address.ScreenLine(request.Line))
}
