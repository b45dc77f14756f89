// Arcade serves SSH Arcade, and looks after its data. See arcade --help.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"ssharcade/games"
	"ssharcade/games/screen"
)

// The exit statuses other than success.
const (
	exitFailure = 1
	exitUsage   = 2
)

// A program is the command's surroundings.
type program struct {
	cabinets       []screen.Cabinet
	environ        []string
	stdin          io.Reader
	stdout, stderr io.Writer
	// systemConfig is the file to read when nothing else says which arcade is
	// meant, if any.
	systemConfig string
}

func main() {
	p := program{
		cabinets:     games.All(),
		environ:      os.Environ(),
		stdin:        os.Stdin,
		stdout:       os.Stdout,
		stderr:       os.Stderr,
		systemConfig: packagedConfig(),
	}
	os.Exit(p.run(os.Args[1:]))
}

// run carries out a command line and returns the exit status.
func (p program) run(args []string) int {
	call, err := p.parse(args)
	if err != nil {
		p.report(err)
		return exitUsage
	}
	if err := call.command.run(call); err != nil {
		if !errors.Is(err, errReported) {
			p.report(err)
		}
		return exitFailure
	}
	return 0
}

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

func (p program) report(err error) { fmt.Fprintln(p.stderr, "arcade:", err) }
