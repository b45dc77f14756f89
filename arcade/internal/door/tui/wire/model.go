package wire

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
)

type (
	// A resizeMsg is the size that the client now claims.
	resizeMsg image.Point
	// An endMsg says why there will be no more input.
	endMsg struct{ err error }
)

// A model stands between a Bubble Tea program and an App. It keeps Update and
// Draw apart, holds back input while the app is busy, and turns a panic into the
// end of one connection.
type model struct {
	ctx      context.Context
	stop     context.CancelCauseFunc
	terminal Terminal
	// changed holds a token while there is something to draw.
	changed chan struct{}
	// started is closed once the app may be updated.
	started chan struct{}
	// spoiled is set when the terminal may no longer show what it was sent.
	spoiled  atomic.Bool
	commands tally

	mu      sync.Mutex // Held while app runs.
	app     App
	claimed image.Point
	held    heldInput
	// refused is set when a key had no room in held, until the bell has said so.
	refused bool
	// busySince is zero unless the app is busy.
	busySince time.Time
}

func newModel(ctx context.Context, stop context.CancelCauseFunc, app App, t Terminal) *model {
	return &model{ctx: ctx, stop: stop, terminal: t, app: app, claimed: t.Size, changed: make(chan struct{}, 1), started: make(chan struct{})}
}

// Init starts the app and tells it the window's size before anything else.
func (m *model) Init() tea.Cmd {
	defer close(m.started)
	defer m.touch()
	defer m.catch()
	defer m.spoiled.Store(false) // Nothing has been drawn yet.
	return m.guard(tea.Batch(m.app.Init(), m.update(resizeMsg(m.claimed))))
}

// filter sees each message first, and updates the app from the goroutine that has
// it. A message that goes further wakes two more goroutines, one
// for commands and one for the renderer, so only those with work for them do.
// It also keeps an app from suspending the server or running programs on it.
func (m *model) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case nil, tea.ColorProfileMsg, tea.EnvMsg, tea.WindowSizeMsg:
		return nil // The program's guesses about a terminal that it cannot see.
	case tea.QuitMsg, tea.BatchMsg, tea.Cmd:
		return msg
	case tea.InterruptMsg:
		m.stop(ErrInterrupted)
	case endMsg:
		if errors.Is(msg.err, ErrInterrupted) { // However long the keys before it are held.
			time.AfterFunc(interruptWait, func() { m.stop(msg.err) })
		}
	case tea.KeyPressMsg:
		switch key := (tea.Key{Code: msg.Code, Mod: msg.Mod}); key {
		case tea.Key{Code: 'c', Mod: tea.ModCtrl}: // As a keyboard protocol spells it.
			return m.filter(nil, endMsg{ErrInterrupted})
		case tea.Key{Code: 'l', Mod: tea.ModCtrl}:
			m.spoiled.Store(true)
		}
	}
	defer func() {
		if _, key := msg.(tea.KeyPressMsg); !key || m.spoiled.Load() || !m.unchanged() {
			m.touch()
		}
	}()
	var cmd tea.Cmd
	if m.terminal.work(m.ctx, func() { cmd = m.update(msg) }); cmd != nil {
		return m.guard(cmd)
	}
	return nil
}

// Update hands the program the command that filter has passed on.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd, _ := msg.(tea.Cmd)
	return m, cmd
}

// View is empty: frames are drawn by writeFrames.
func (m *model) View() tea.View { return tea.View{} }

// update gives the app a message, and then as much held input as it is ready for.
func (m *model) update(msg tea.Msg) (cmd tea.Cmd) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.catch()
	if m.ctx.Err() != nil {
		return nil
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, endMsg:
		m.refused = !m.held.push(msg) || m.refused
	case resizeMsg:
		// OpenSSH repeats the same size when it resumes after ~^Z, by when a shell
		// has written over the screen.
		m.claimed = image.Point(msg)
		m.spoiled.Store(true)
		size := ClampSize(m.claimed)
		_, cmd = m.app.Update(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
	default:
		_, cmd = m.app.Update(msg)
	}
	for m.held.keys > 0 && !m.app.Busy() {
		next := m.held.pop()
		if end, ok := next.(endMsg); ok {
			m.stop(end.err)
			return nil
		}
		_, more := m.app.Update(next)
		cmd = tea.Batch(cmd, more)
	}
	if !m.app.Busy() {
		m.busySince = time.Time{}
	} else if m.busySince.IsZero() {
		m.busySince = time.Now()
	}
	return cmd
}

// frameDelay returns how long to put off the next frame. A command usually ends
// at once, and a picture of it half done would only flicker.
func (m *model) frameDelay() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.busySince.IsZero() || m.ctx.Err() != nil {
		return 0
	}
	return busyWait - time.Since(m.busySince)
}

// draw has the app draw on own, unless the connection has ended.
func (m *model) draw(own *screen.Canvas) Picture {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.catch()
	if m.ctx.Err() != nil {
		return Picture{}
	}
	size := ClampSize(m.claimed)
	own.Reset(size.X, size.Y)
	pic := m.app.Draw(own)
	pic.Bell, m.refused = pic.Bell || m.refused, false
	return pic
}

// reframe returns the app's picture, if its own layer is as it was in a window of
// the given size.
func (m *model) reframe(size image.Point) (pic Picture, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.catch()
	if m.ctx.Err() != nil || m.refused || size != ClampSize(m.claimed) {
		return pic, false
	}
	return m.app.Reframe()
}

// unchanged reports whether the app's own layer is as last drawn, as it is after a key
// that only steers. The writer can then sleep on until its feed has news.
func (m *model) unchanged() bool {
	m.mu.Lock()
	size := ClampSize(m.claimed)
	m.mu.Unlock()
	_, ok := m.reframe(size)
	return ok
}

// touch asks for a frame.
func (m *model) touch() {
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

// catch, when deferred, ends the connection with a panic as the cause.
func (m *model) catch() {
	if r := recover(); r != nil {
		m.stop(fmt.Errorf("panic: %v\n%s", r, debug.Stack()))
	}
}

// guard makes cmd, and every command in a batch that it returns, catch its
// panics and count as running.
func (m *model) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		if !m.commands.start() {
			return nil
		}
		defer m.commands.done()
		defer m.catch()
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			guarded := make(tea.BatchMsg, len(batch))
			for i, c := range batch {
				guarded[i] = m.guard(c)
			}
			return guarded
		}
		return msg
	}
}

// commandWait is how long a connection that has ended waits for its commands.
const commandWait = 500 * time.Millisecond

// A tally counts running commands.
type tally struct {
	mu      sync.Mutex
	running int
	idle    chan struct{} // Made by wait, and closed when none is left.
}

// start counts one more command, unless wait has been called.
func (t *tally) start() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.idle != nil {
		return false
	}
	t.running++
	return true
}

func (t *tally) done() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running--; t.running == 0 && t.idle != nil {
		close(t.idle)
	}
}

func (t *tally) wait() {
	t.mu.Lock()
	t.idle = make(chan struct{})
	running := t.running
	t.mu.Unlock()
	if running > 0 {
		select {
		case <-t.idle:
		case <-time.After(commandWait):
		}
	}
}
