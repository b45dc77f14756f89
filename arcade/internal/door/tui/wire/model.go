package wire

import (
	"context"
	"fmt"
	"image"
	"math"
	"runtime/debug"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sync/semaphore"

	"ssharcade/games/screen"
)

// An endMsg says why there will be no more input.
type endMsg struct{ err error }

// A model is the program's tea.Model. It wraps an App to hold back input while
// that is busy, to wake the writer when there is something to draw, and to turn a
// panic into the end of one connection.
type model struct {
	ctx      context.Context
	stop     context.CancelCauseFunc
	terminal Terminal
	program  *tea.Program
	commands *semaphore.Weighted // Each running command holds one.
	// changed wakes the writer. The timers do so for Picture.Again and for a
	// frame that was put off.
	changed      chan struct{}
	again, later *time.Timer

	mu        sync.Mutex // Keeps the writer out of the app during Update.
	app       App
	size      image.Point
	held      heldInput
	busySince time.Time // Zero unless the app is busy.
	// bell is set when a key had no room in held, and repaint when the terminal
	// may no longer show what it was sent. The next frame clears them.
	bell, repaint bool
	repainted     time.Time
	shown         frame
	caller        caller
	mouse         bool // Whether the terminal has been asked to report it.
	page          page // What a browser was last told.
}

func newModel(ctx context.Context, stop context.CancelCauseFunc, app App, t Terminal) *model {
	m := &model{
		ctx: ctx, stop: stop, terminal: t, app: app, size: ClampSize(t.Size),
		commands: semaphore.NewWeighted(math.MaxInt64), changed: make(chan struct{}, 1),
	}
	if !t.Browser { // Its page is told.
		m.caller.notifier = t.Notifier
	}
	m.again, m.later = time.AfterFunc(math.MaxInt64, m.wake), time.AfterFunc(math.MaxInt64, m.wake)
	return m
}

// Init starts the app and tells it the window's size before anything else.
func (m *model) Init() (cmd tea.Cmd) {
	// Even without a renderer, the program has a goroutine for one, which every key
	// wakes. This ends it, and cannot fail where there is no terminal to restore.
	_ = m.program.ReleaseTerminal()
	m.work(func() {
		cmd = tea.Batch(m.app.Init(), m.update(tea.WindowSizeMsg{Width: m.size.X, Height: m.size.Y}))
		m.repaint = false // Nothing has been drawn yet.
	})
	return m.guard(cmd)
}

// Update passes a message on to the app.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg {
	case nil, tea.WindowSizeMsg{}: // The program cannot see the terminal, so it reports no size.
		return m, nil
	}
	var cmd tea.Cmd
	m.work(func() { cmd = m.update(msg) })
	return m, m.guard(cmd)
}

// View is empty: frames are drawn by writeFrames.
func (m *model) View() tea.View { return tea.View{} }

// update gives the app a message, and then as much held input as it is ready for.
func (m *model) update(msg tea.Msg) (cmd tea.Cmd) {
	switch msg := msg.(type) {
	case tea.ColorProfileMsg, tea.EnvMsg: // These describe the server, not the player's terminal.
		return nil
	case tea.KeyPressMsg, tea.PasteMsg, screen.Pointer, endMsg:
		m.bell = !m.held.push(msg) || m.bell
		m.repaint = m.repaint || isCtrl(msg, 'l')
	case focusMsg:
		m.caller.elsewhere = !bool(msg)
		return nil
	case tea.WindowSizeMsg:
		// OpenSSH repeats the same size when it resumes after ~^Z, by when a shell
		// has written over the screen.
		m.size, m.repaint = image.Pt(msg.Width, msg.Height), true
		_, cmd = m.app.Update(msg)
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
	m.scheduleFrame()
	return cmd
}

func isCtrl(msg tea.Msg, letter rune) bool {
	key, _ := msg.(tea.KeyPressMsg)
	return key.Code == letter && key.Mod == tea.ModCtrl
}

// scheduleFrame wakes the writer, unless the screen is unchanged, as it is after a
// key that only steers. If the app has just become busy, the frame waits a little:
// a command usually ends at once, and a picture of it half done would only flicker.
func (m *model) scheduleFrame() {
	switch busy := m.app.Busy(); {
	case busy && m.busySince.IsZero():
		m.busySince = time.Now()
		m.later.Reset(busyWait)
		return
	case !busy:
		m.busySince = time.Time{}
		m.later.Stop()
	}
	if pic, ok := m.reframe(); !ok || !m.shown.shows(pic) {
		m.wake()
	}
}

// reframe returns the app's picture, if a frame needs nothing else.
func (m *model) reframe() (Picture, bool) {
	if m.bell || m.repaint {
		return Picture{}, false
	}
	return m.app.Reframe()
}

// wake asks the writer for a frame.
func (m *model) wake() {
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

// work is locked, once the terminal's Work allows.
func (m *model) work(f func()) {
	if m.terminal.Work != nil {
		done, err := m.terminal.Work(m.ctx)
		if err != nil {
			return
		}
		defer done()
	}
	m.locked(f)
}

// locked calls f, which may use the app, unless the connection has ended.
func (m *model) locked(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.catch()
	if m.ctx.Err() == nil {
		f()
	}
}

// catch, when deferred, ends the connection with a panic as the cause. Bubble Tea
// would print the panic and leave it out of the error.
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
		if !m.commands.TryAcquire(1) { // Run is returning.
			return nil
		}
		defer m.commands.Release(1)
		defer m.catch()
		msg := cmd()
		batch, _ := msg.(tea.BatchMsg)
		for i, c := range batch {
			batch[i] = m.guard(c)
		}
		return msg
	}
}
