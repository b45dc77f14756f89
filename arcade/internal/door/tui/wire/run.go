package wire

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

const (
	// Input is read no faster than this many keys a second, after a burst.
	keyRate, keyBurst = 200, 2000
	// bytesPerKey is how much pasted or swallowed input counts as one key.
	bytesPerKey = 256
	readSize    = 1024
	// interruptWait is how long Ctrl+C waits for the keys before it.
	interruptWait = 100 * time.Millisecond
	// commandWait is how long a connection that has ended waits for its commands.
	commandWait = 500 * time.Millisecond
)

// errQuit is the cause with which a connection ends when its app asks to.
var errQuit = errors.New("quit")

// Run shows app on a terminal, in a Bubble Tea program of its own. Update gets
// a tea.WindowSizeMsg first and on each resize, tea.KeyPressMsg, tea.PasteMsg,
// screen.Pointer in the window's coordinates and with no region,
// the results of its commands, and a pointer to each value from feed that Tick
// does not take. While t.Out blocks, input is still handled, but feed is not read
// and nothing is drawn. While the app is busy, up to maxHeld keys wait for it, and
// any more only ring the bell.
//
// Run restores the terminal and returns nil after tea.Quit, [ErrInterrupted]
// after Ctrl+C, the cause of ctx, an error that wraps that of t.In or t.Out, or
// one with a panic of the app and its stack. It never calls app again.
//
// A goroutine may be left in t.In.Read until the caller closes the input.
// Commands cannot be stopped, and Run waits only half a second for those still
// running, so an app should keep time with [Picture.Again], not tea.Tick.
func Run[T any](ctx context.Context, t Terminal, app App, feed <-chan T) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	m := newModel(ctx, stop, app, t)
	context.AfterFunc(ctx, m.wake) // This keeps ctx out of the writer's select, which runs at every tick.
	m.program = tea.NewProgram(m,
		tea.WithContext(ctx),
		tea.WithoutRenderer(),
		tea.WithoutSignalHandler(),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.ANSI256),
	)

	reads := make(chan read)
	go readInput(m, reads)
	var wg sync.WaitGroup
	wg.Go(func() {
		defer m.catch()
		sendInput(m, reads)
	})
	wg.Go(func() { stop(writeFrames(m, feed)) })

	if _, err := m.program.Run(); err != nil {
		stop(fmt.Errorf("running the screen: %w", err))
	}
	stop(errQuit)
	wg.Wait()
	_, _ = io.WriteString(t.Out, m.caller.leave()+leaveScreen) // The player may be gone.
	waiting, cancel := context.WithTimeout(context.WithoutCancel(ctx), commandWait)
	defer cancel()
	_ = m.commands.Acquire(waiting, math.MaxInt64) // A command that takes longer is left to run.

	if err := context.Cause(ctx); !errors.Is(err, errQuit) {
		return err
	}
	return nil
}

// A read is the outcome of one Read of the terminal.
type read struct {
	data []byte
	err  error
}

// interrupt ends the connection soon, however long the keys before Ctrl+C are held.
func (m *model) interrupt() error {
	time.AfterFunc(interruptWait, func() { m.stop(ErrInterrupted) })
	return ErrInterrupted
}

// readInput passes on what the terminal sends, one read ahead at most.
func readInput(m *model, reads chan<- read) {
	buf := make([]byte, readSize)
	for m.ctx.Err() == nil {
		n, err := m.terminal.In.Read(buf)
		if i := bytes.IndexByte(buf[:n], ansi.ETX); i >= 0 {
			n, err = i, m.interrupt()
		} else if err != nil {
			err = fmt.Errorf("reading from the terminal: %w", err)
		}
		select {
		case reads <- read{bytes.Clone(buf[:n]), err}:
		case <-m.ctx.Done():
		}
		if err != nil {
			return
		}
	}
}

// sendInput sends the program keys, pastes and sizes until the connection ends.
func sendInput(m *model, reads <-chan read) {
	var (
		input   decoder
		resizes = m.terminal.Resizes
		limiter = rate.NewLimiter(keyRate, keyBurst)
		paused  <-chan read // Holds reads while input is ahead of its rate.
		timer   <-chan time.Time
	)
	send := func(msgs []tea.Msg) {
		for _, msg := range msgs {
			if isCtrl(msg, 'c') { // As a keyboard protocol spells it.
				msg = endMsg{m.interrupt()}
			}
			m.program.Send(msg)
		}
	}
	for {
		select {
		case <-m.ctx.Done():
			return
		case size, ok := <-resizes:
			if size = ClampSize(size); ok {
				m.program.Send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
			} else {
				resizes = nil
			}
			continue
		case r := <-reads:
			now := time.Now()
			msgs := input.feed(r.data, now)
			send(msgs)
			if r.err != nil {
				if !errors.Is(r.err, ErrInterrupted) {
					send(input.expire(now))
				}
				m.program.Send(endMsg{r.err}) // After the keys, which must not be lost.
				reads, timer = nil, nil
				continue
			}
			cost := max(len(msgs), 1, len(r.data)/bytesPerKey)
			if pause := limiter.ReserveN(now, cost).DelayFrom(now); pause > 0 {
				input.extend(pause)
				paused, reads, timer = reads, nil, time.After(pause)
				continue
			}
		case now := <-timer:
			if paused != nil {
				paused, reads = nil, paused
			} else {
				send(input.expire(now))
			}
		}
		timer = nil
		if wait, ok := input.timeout(time.Now()); ok {
			timer = time.After(wait)
		}
	}
}
