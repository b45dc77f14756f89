// Package api is the two doors without a screen: one-shot commands, and the
// stream of JSON lines that bots play through. docs/programmers/api.md describes both.
package api

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/text"
)

// version is the API's, as hello tells it. It rises only with a change that
// would break a client.
const version = 1

// Lines are read no faster than this, so a flood waits rather than being lost.
const lineEvery, lineBurst = 5 * time.Millisecond, 1000

// Serve runs the API until the input or the session ends, and returns the exit
// status. A read from in may still be pending then: the caller closes it.
func Serve(env command.Env, in io.Reader, out io.Writer) int {
	s := env.Session
	c := &client{env: env, out: bufio.NewWriterSize(out, 1024)}
	c.pace.out = c.out
	c.encoder = newEncoder(&c.pace)
	if err := s.TakeSuggestedName(); err != nil {
		c.send(problem{"error", err.Error()})
		c.flush()
		return 1
	}
	me := s.Now().Me
	c.send(hello{"hello", version, me.Name, me.Guest, s.IsProgram()})

	ctx, cancel := context.WithCancel(s.Context())
	defer cancel()
	lines := make(chan string)
	go readLines(ctx, in, lines)
	for {
		if ctx.Err() != nil {
			return c.part(context.Cause(ctx))
		}
		c.catchUp(s.Now())
		if !c.flush() {
			return 1
		}
		select {
		case line, ok := <-lines:
			if !ok {
				return 0
			}
			c.run(line)
			c.pace.hurry()
		case <-c.pace.due():
		case <-s.Updates():
		case <-ctx.Done():
		}
	}
}

// A client is one connection to the API.
type client struct {
	env     command.Env
	out     *bufio.Writer
	encoder *json.Encoder
	err     error // The first failure to send.
	told    update.Cursor
	pace    pacer
}

func newEncoder(w io.Writer) *json.Encoder {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	return e
}

func (c *client) send(m message) {
	if c.err == nil {
		c.err = c.encoder.Encode(m)
	}
}

func (c *client) flush() (ok bool) { return c.out.Flush() == nil && c.err == nil }

func (c *client) run(line string) {
	if len(line) <= command.MaxLine && text.Clean(line) == "" {
		c.env.Session.Touch() // A blank line is no command, but a sign of life.
		return
	}
	if result, err := c.env.Run(line); err != nil {
		c.send(problem{"error", err.Error()})
	} else {
		c.send(success{"ok", result})
	}
	_ = c.env.Session.Meter().HoldAnswer(0)
}

// part says why the session ended, if the arcade ended it.
func (c *client) part(cause error) int {
	var farewell people.Farewell
	if errors.As(cause, &farewell) {
		c.send(problem{"bye", string(farewell)})
	}
	if c.flush() && farewell == people.Goodbye {
		return 0
	}
	return 1
}

// readLines sends each line of in, and closes lines at its end. A line that is
// too long is sent as soon as that is known, cut just past the limit.
func readLines(ctx context.Context, in io.Reader, lines chan<- string) {
	defer close(lines)
	r := bufio.NewReaderSize(in, command.MaxLine+len("\r\n"))
	limiter := rate.NewLimiter(rate.Every(lineEvery), lineBurst)
	skipping := false
	for limiter.Wait(ctx) == nil {
		chunk, err := r.ReadSlice('\n')
		unfinished := errors.Is(err, bufio.ErrBufferFull)
		if !skipping && len(chunk) > 0 {
			line := string(chunk)
			if !unfinished {
				line = strings.TrimRight(line, "\r\n")
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
		if skipping = unfinished; err != nil && !unfinished {
			return
		}
	}
}
