package wire

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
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
	// busyWait is how long a frame waits for a busy app to finish.
	busyWait = 50 * time.Millisecond
	// repaintGap spaces out whole repaints while a window is being dragged.
	repaintGap = 50 * time.Millisecond
	// minAgain keeps an app from drawing in a tight loop.
	minAgain = 10 * time.Millisecond
)

// errQuit is the cause with which a connection ends when its app asks to.
var errQuit = errors.New("quit")

// Run shows app on a terminal, in a Bubble Tea program of its own. Update gets
// a tea.WindowSizeMsg first and on each resize, tea.KeyPressMsg, tea.PasteMsg,
// the results of its commands, and a pointer to each value from feed, which it
// must not keep. While t.Out blocks, input is still handled, but feed is not read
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
	program := tea.NewProgram(m,
		tea.WithContext(ctx),
		tea.WithFilter(m.filter),
		tea.WithoutRenderer(),
		tea.WithFPS(1), // The renderer's ticker runs even without a renderer.
		tea.WithoutSignalHandler(),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.ANSI256),
	)

	reads := make(chan read)
	go readInput(ctx, stop, t.In, reads)
	var wg sync.WaitGroup
	wg.Go(func() {
		defer m.catch()
		deliver(ctx, m, program, reads, t.Resizes)
	})
	wg.Go(func() {
		defer m.catch()
		stop(writeFrames(ctx, m, program, feed, t.Out))
	})

	if _, err := program.Run(); err != nil {
		stop(fmt.Errorf("running the screen: %w", err))
	}
	stop(errQuit)
	wg.Wait()
	_, _ = io.WriteString(t.Out, leaveScreen) // The player may be gone.
	m.commands.wait()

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

// readInput passes on what the terminal sends, one read ahead at most.
func readInput(ctx context.Context, stop context.CancelCauseFunc, in io.Reader, reads chan<- read) {
	buf := make([]byte, readSize)
	for ctx.Err() == nil {
		n, err := in.Read(buf)
		var impatient <-chan time.Time
		if i := bytes.IndexByte(buf[:n], ansi.ETX); i >= 0 {
			n, err, impatient = i, ErrInterrupted, time.After(interruptWait)
		} else if err != nil {
			err = fmt.Errorf("reading from the terminal: %w", err)
		}
		select {
		case reads <- read{bytes.Clone(buf[:n]), err}:
		case <-impatient:
			stop(err)
		case <-ctx.Done():
		}
		if err != nil {
			return
		}
	}
}

// deliver gives the app its input and sizes until ctx ends. Like writeFrames it does so
// itself, and wakes the program only to run a command.
func deliver(ctx context.Context, m *model, program *tea.Program, reads <-chan read, resizes <-chan image.Point) {
	var (
		input   decoder
		limiter = rate.NewLimiter(keyRate, keyBurst)
		paused  <-chan read // Holds reads while input is ahead of its rate.
		timer   <-chan time.Time
	)
	send := func(msgs ...tea.Msg) {
		for _, msg := range msgs {
			if cmd := m.filter(nil, msg); cmd != nil {
				program.Send(cmd)
			}
		}
	}
	select {
	case <-m.started:
	case <-ctx.Done():
	}
	for {
		select {
		case <-ctx.Done():
			return
		case size, ok := <-resizes:
			if ok {
				send(resizeMsg(size))
			} else {
				resizes = nil
			}
			continue
		case r := <-reads:
			now := time.Now()
			msgs := input.feed(r.data, now)
			send(msgs...)
			if r.err != nil {
				if !errors.Is(r.err, ErrInterrupted) {
					send(input.expire(now)...)
				}
				send(endMsg{r.err}) // After the keys, which must not be lost.
				reads, timer = nil, nil
				continue
			}
			cost := max(len(msgs), 1, len(r.data)/bytesPerKey)
			if pause := limiter.ReserveN(now, cost).DelayFrom(now); pause > 0 {
				input.excuse(pause)
				paused, reads, timer = reads, nil, time.After(pause)
				continue
			}
		case now := <-timer:
			if paused != nil {
				paused, reads = nil, paused
			} else {
				send(input.expire(now)...)
			}
		}
		timer = nil
		if wait, ok := input.patience(time.Now()); ok {
			timer = time.After(wait)
		}
	}
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// writeFrames draws and writes a frame whenever the model has changed. As it
// draws only when it can write, no frame is ever queued.
//
// It also gives the app the values from feed. Going round by the program's event
// loop would wake three goroutines for each tick instead of one.
//
// An ordinary tick must allocate nothing here, except in the writer that makes the
// shared layer. During a garbage collection, each goroutine that allocates has to do
// a share of the marking, and the shares of a thousand writers add up to all of it:
// everything would stop until it was done.
func writeFrames[T any](ctx context.Context, m *model, program *tea.Program, feed <-chan T, out io.Writer) error {
	var (
		fed       T
		open      bool
		shown     frame
		repainted time.Time
		again     = time.AfterFunc(time.Hour, m.touch)
	)
	again.Stop()
	defer again.Stop()
	// This keeps ctx out of the select below.
	defer context.AfterFunc(ctx, m.touch)()

	_, err := io.WriteString(out, enterScreen)
	select {
	case <-m.started:
	case <-ctx.Done():
	}
	for err == nil {
		select {
		case <-m.changed:
		case fed, open = <-feed:
			if !open {
				feed = nil
			} else if cmd := m.update(&fed); cmd != nil {
				program.Send(m.guard(cmd))
			}
		}
		if delay := m.frameDelay(); delay > 0 {
			again.Reset(delay)
			continue
		}
		modes := ""
		if m.spoiled.Load() && ctx.Err() == nil {
			time.Sleep(repaintGap - time.Since(repainted))
			m.spoiled.Store(false)
			shown, repainted = frame{}, time.Now()
			modes = setModes // A shell may have reset them.
		}

		var buf *[]byte
		m.terminal.work(ctx, func() {
			buf = buffers.Get().(*[]byte)
			*buf = m.nextFrame(append((*buf)[:0], modes...), &shown, again)
		})
		if ctx.Err() != nil {
			return nil
		}
		if len(*buf) > 0 {
			_, err = out.Write(*buf)
		}
		buffers.Put(buf)
	}
	return fmt.Errorf("writing to the terminal: %w", err)
}

// nextFrame appends the bytes that bring a terminal up to date, and sets the timer
// again if the app asks to be drawn later.
func (m *model) nextFrame(buf []byte, shown *frame, again *time.Timer) []byte {
	// This may wait for the shared layer, and a crowd that waits must not each hold a scratch.
	pic, ok := m.reframe(shown.size)
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	if ok {
		if buf, ok = shown.reframe(buf, pic, s); ok {
			return buf
		}
	}
	pic = m.draw(&s.canvas)
	if pic.Again != 0 {
		again.Reset(max(pic.Again, minAgain))
	} else {
		again.Stop()
	}
	return shown.advance(buf, pic, s)
}
