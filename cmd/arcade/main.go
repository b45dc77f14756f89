// Arcade serves SSH Arcade, and looks after its data. See arcade --help.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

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
	c := &call{program: p}
	root := c.commands()
	root.SetOut(p.stdout)
	root.SetErr(p.stderr)
	args, err := respell(c.flags, args)
	if err == nil {
		root.SetArgs(args)
		err = root.Execute()
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		p.report(err)
	}
	if !c.understood {
		return exitUsage
	}
	return exitFailure
}

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

// report prints an error, which may join several.
func (p program) report(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && strings.Contains(err.Error(), "\n") {
		for _, one := range joined.Unwrap() {
			p.report(one)
		}
		return
	}
	fmt.Fprintln(p.stderr, "arcade:", err)
}
