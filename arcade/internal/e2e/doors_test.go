package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

// A timedDoor is a way to run commands, for [BenchmarkEverything].
type timedDoor struct {
	name string
	// open connects, and returns when a command can be typed.
	open func(*timedArcade, traveller) visit
	// cannot reports whether a line of an errand is beyond it.
	cannot func(line string) bool
}

// A visit is a player at a door.
type visit struct {
	// prepare types a line. enter sends it, and returns when it has been answered.
	prepare func(line string) (enter func() error)
	drop    func()
}

var timedDoors = []timedDoor{
	{"one-shot", func(a *timedArcade, t traveller) visit { return inOneShots(a.ssh(t)) }, needsScreen},
	{"API", func(a *timedArcade, t traveller) visit { return inJSON(a.ssh(t).Link(command.API)) }, never},
	{"plain", func(a *timedArcade, t traveller) visit { return inLines(a.ssh(t).Link(command.Plain)) }, never},
	{"screen", func(a *timedArcade, t traveller) visit { return onScreen(a.ssh(t).Screen("")) }, never},
	{"web plain", func(a *timedArcade, t traveller) visit { return inLines(a.browser(t).Link("/plain")) }, needsAdmin},
	{"web screen", func(a *timedArcade, t traveller) visit { return onScreen(a.browser(t).Open("/", "").Screen) }, needsAdmin},
}

func never(string) bool { return false }

func needsScreen(line string) bool {
	r := command.NewRequest(line, nil)
	return r.NeedsScreen() && r.Name() != "join"
}

// needsAdmin knows an admin's errand by a command that it has. A browser is never an admin.
func needsAdmin(line string) bool { return strings.Contains(line, "ban") }

func (a *timedArcade) ssh(t traveller) *arcadetest.Client {
	return arcadetest.Dial(a, a.server.Addr, t.name, t.key)
}

func (a *timedArcade) browser(t traveller) *arcadetest.Browser {
	b := arcadetest.NewBrowser(a, a.server)
	b.Header.Set("Cookie", "arcade="+t.cookie)
	return b
}

// inOneShots times a command until its exit status or, if it streams, until its first byte.
func inOneShots(c *arcadetest.Client) visit {
	var stream io.Closer
	return visit{drop: c.Drop, prepare: func(line string) func() error {
		if stream != nil {
			stream.Close()
		}
		return func() error {
			if !strings.HasPrefix(line, "export ada") {
				if got := c.Run(line); got.Status != 0 {
					return errors.New(got.Stderr)
				}
				return nil
			}
			session, err := c.NewSession()
			if err != nil {
				return err
			}
			stream = session
			out, err := session.StdoutPipe()
			if err = errors.Join(err, session.Start(line)); err == nil {
				_, err = out.Read(make([]byte, 1))
			}
			return err
		}
	}}
}

// inText talks to a door that answers in lines. It follows each command with suffix, and reads
// until a line starts with one of ends. A line that starts with refusal is an error.
func inText(link arcadetest.Link, first, suffix, refusal string, ends ...string) visit {
	out := bufio.NewReader(link.Output)
	send := func(typed string) (refused error) {
		if _, err := io.WriteString(link.Keys, typed); err != nil {
			return err
		}
		for {
			line, err := out.ReadString('\n')
			if err != nil {
				return refused // As after quit. Otherwise the next write fails.
			}
			last := slices.ContainsFunc(ends, func(end string) bool { return strings.HasPrefix(line, end) })
			if strings.HasPrefix(line, refusal) && (suffix == "" || !last) {
				refused = errors.New(line)
			}
			if last {
				return refused
			}
		}
	}
	_ = send(first + suffix)
	return visit{drop: link.Drop, prepare: func(line string) func() error {
		return func() error { return send(fmt.Sprint("/", line, "\n", suffix)) }
	}}
}

func inJSON(link arcadetest.Link) visit {
	return inText(link, "ignore\n", "", `{"type":"error"`, `{"type":"ok"`, `{"type":"error"`)
}

// inLines finds the end of an answer by the refusal of the word that it sends next.
func inLines(link arcadetest.Link) visit {
	return inText(link, "", "/xyzzy\n", "Sorry: ", `Sorry: unknown command "xyzzy"`)
}

// onScreen times a command until its page is shown and the prompt has opened again, since
// keys wait for a command to end. That includes the time to emulate the terminal.
func onScreen(s *arcadetest.Screen) visit {
	const prompt = " Command  /"
	s.WaitUntil("it drew", func(shown string) bool { return strings.TrimSpace(shown) != "" })
	press(s, "/", prompt)
	return visit{drop: s.Drop, prepare: func(line string) func() error {
		press(s, line, "/"+line)
		return func() error {
			if s.Type(enter); line == "quit" || strings.HasPrefix(line, "delete") {
				s.WaitExit()
				return nil
			}
			s.WaitGone(prompt)
			press(s, "/", prompt)
			return nil
		}
	}}
}
