package wire

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"go.uber.org/goleak"

	"ssharcade/games/screen"
)

// A rig is both ends of a running connection: an app that shows its last
// message, and a terminal that keeps what it is sent.
type rig struct {
	keys    *io.PipeWriter
	resizes chan image.Point
	feed    chan string
	cancel  context.CancelCauseFunc
	done    chan struct{}
	err     error // What Run returned, once done is closed.

	mu      sync.Mutex
	got     []string
	last    string
	draws   int
	writes  []string
	pic     Picture
	cmd     tea.Cmd       // Returned for the key "!".
	stalled chan struct{} // Blocks writes until it is closed.
	broken  error
	busy    bool // From the key "*" until the message "done".
}

func start(t *testing.T, size image.Point) *rig {
	in, keys := io.Pipe()
	ctx, cancel := context.WithCancelCause(context.Background())
	r := &rig{keys: keys, resizes: make(chan image.Point), feed: make(chan string, 1), cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(r.done)
		r.err = Run(ctx, Terminal{In: in, Out: r, Size: size, Resizes: r.resizes}, r, r.feed)
	}()
	t.Cleanup(func() {
		in.Close()
		cancel(nil)
		<-r.done
	})
	synctest.Wait()
	return r
}

func (r *rig) Init() tea.Cmd  { return func() tea.Msg { return "init" } }
func (r *rig) View() tea.View { panic("View was called") }

func (r *rig) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.got, r.last = append(r.got, describe(msg)), describe(msg)
	if !bytes.Contains(debug.Stack(), []byte("bubbletea/v2.(*Program).Run(")) {
		panic("Update was called outside the program's loop")
	}
	switch describe(msg) {
	case "!":
		return r, r.cmd
	case "*", "done":
		r.busy = r.last == "*"
	case "bad update":
		explode()
	}
	return r, nil
}

func (r *rig) Tick(msg tea.Msg) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	view := strings.HasPrefix(describe(msg), "view")
	if view {
		r.last = describe(msg)
	}
	return view
}

func (*rig) Reframe() (Picture, bool) { return Picture{}, false }

func (r *rig) Busy() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.busy
}

func (r *rig) Draw(own *screen.Canvas) Picture {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.draws++
	last := r.last
	if last == "bad draw" {
		explode()
	}
	own.Text(0, 0, last, screen.Plain)
	return r.pic
}

func explode() tea.Msg { panic("boom") }

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	r.writes = append(r.writes, string(p))
	stalled, broken := r.stalled, r.broken
	r.mu.Unlock()
	if stalled != nil {
		<-stalled
	}
	return len(p), broken
}

// locked runs f once all else is at rest.
func (r *rig) locked(f func()) {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	f()
}

func (r *rig) press(keys string) {
	r.send(keys)
	synctest.Wait()
}

// send blocks until keys are read, or the test has ended.
func (r *rig) send(keys string) { _, _ = io.WriteString(r.keys, keys) }

// news returns the messages and the writes since it was last called.
func (r *rig) news() (got string, writes []string) {
	r.locked(func() {
		got, writes = strings.Join(r.got, " "), r.writes
		r.got, r.writes = nil, nil
	})
	return got, writes
}

func TestEveryWayOut(t *testing.T) {
	errKicked, errBroken := errors.New("kicked"), errors.New("broken")
	errPanic := errors.New("any error with the panic and its stack")
	typing := func(keys string) func(*rig) { return func(r *rig) { r.press(keys) } }
	running := func(cmd tea.Cmd) func(*rig) {
		return func(r *rig) { r.locked(func() { r.cmd = cmd }); r.press("!") }
	}
	idle := func() tea.Msg { return nil }
	for name, test := range map[string]struct {
		leave func(*rig)
		want  error
	}{
		"quit":                 {running(tea.Quit), nil},
		"quit in a batch":      {running(tea.Batch(idle, tea.Quit)), nil},
		"interrupt":            {running(tea.Interrupt), ErrInterrupted},
		"ctrl+c":               {typing("\x03"), ErrInterrupted},
		"ctrl+c and more":      {typing("\x03abcdef"), ErrInterrupted},
		"ctrl+c in a paste":    {typing("\x1b[200~abc\x03"), ErrInterrupted},
		"ctrl+c in an escape":  {typing("\x1b]11;\x03"), ErrInterrupted},
		"ctrl+c of kitty":      {typing("\x1b[99;5u"), ErrInterrupted},
		"ctrl+c after a flood": {func(r *rig) { r.press(strings.Repeat("a", 2*readSize)); r.press("\x03") }, ErrInterrupted},
		"ctrl+c while busy":    {typing("*abc\x03"), ErrInterrupted},
		"kitty's while busy":   {typing("*abc\x1b[99;5u"), ErrInterrupted},
		"context":              {func(r *rig) { r.cancel(errKicked) }, errKicked},
		"end of input":         {func(r *rig) { r.keys.Close() }, io.EOF},
		"failed write":         {func(r *rig) { r.locked(func() { r.broken = errBroken }); r.press("a") }, errBroken},
		"panic in Update":      {func(r *rig) { r.feed <- "bad update" }, errPanic},
		"panic in Draw":        {func(r *rig) { r.feed <- "bad draw" }, errPanic},
		"panic in a command":   {running(explode), errPanic},
		"panic in a batch":     {running(tea.Batch(idle, tea.Batch(idle, explode))), errPanic},
	} {
		t.Run(name, func(t *testing.T) {
			defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
			synctest.Test(t, func(t *testing.T) {
				r := start(t, image.Point{})
				began := time.Now()
				test.leave(r)
				<-r.done
				err := r.err
				if test.want == errPanic { //nolint:errorlint // A marker, not an error of Run.
					if err == nil || !strings.Contains(err.Error(), "boom") || !strings.Contains(err.Error(), "wire.explode") {
						t.Errorf("got %v, want %v", err, test.want)
					}
				} else if !errors.Is(err, test.want) {
					t.Errorf("got %v, want %v", err, test.want)
				}
				if took := time.Since(began); took > interruptWait {
					t.Errorf("leaving took %v", took)
				}
				if _, writes := r.news(); writes[0] != enterScreen || writes[len(writes)-1] != leaveScreen {
					t.Errorf("the terminal was sent %q", writes)
				}

				go r.send("late")
				time.Sleep(time.Minute)
				if got, writes := r.news(); got != "" || writes != nil {
					t.Errorf("after the end: messages %q, writes %q", got, writes)
				}
			})
		})
	}
}

func TestRunWithEndedContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(context.Background())
		cancel()
		r := new(rig)
		if err := Run[int](ctx, Terminal{In: strings.NewReader("a"), Out: r}, r, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestKeysBeforeTheEndAreDelivered(t *testing.T) {
	for input, want := range map[string]string{"ab\x03cd": "a b", "ab\x1b": "a b esc"} {
		synctest.Test(t, func(t *testing.T) {
			r := start(t, image.Point{})
			r.news()
			r.press(input)
			r.keys.Close()
			<-r.done
			if got, _ := r.news(); got != want {
				t.Errorf("%q gave %q, want %q", input, got, want)
			}
		})
	}
}

func TestInputWaitsForABusyApp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		r.news()
		r.press("a*b*c")
		r.keys.Close()
		r.resizes <- image.Pt(40, 12)
		for _, step := range [][2]string{{"tick", "a * 40x12 tick"}, {"done", "done b *"}, {"done", "done c"}} {
			time.Sleep(time.Minute)
			r.feed <- step[0]
			if got, _ := r.news(); got != step[1] {
				t.Errorf("got %q, want %q", got, step[1])
			}
		}
		if <-r.done; !errors.Is(r.err, io.EOF) {
			t.Errorf("ended with %v", r.err)
		}
	})
}

func TestFramesWaitBrieflyForABusyApp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		r.press("*")
		r.news()
		r.feed <- "tick"
		if _, writes := r.news(); writes != nil {
			t.Errorf("at once, wrote %q", writes)
		}
		time.Sleep(busyWait)
		r.news()
		r.feed <- "next"
		if _, writes := r.news(); !slices.Equal(writes, []string{"\x1b[1Hnext"}) {
			t.Errorf("later, wrote %q", writes)
		}
	})
}

func TestOnlyTicksSkipUpdate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		r.news()
		for _, step := range [][2]string{{"view", ""}, {"chat", "chat"}} {
			fed, want := step[0], step[1]
			r.feed <- fed
			if got, writes := r.news(); got != want || !slices.Equal(writes, []string{"\x1b[1H" + fed}) {
				t.Errorf("%s: Update got %q, and the terminal %q", fed, got, writes)
			}
		}
	})
}

func TestHeldInputIsBounded(t *testing.T) {
	paste := pasteStart + strings.Repeat("a", 9*heldKeySize) + pasteEnd
	for input, want := range map[string]int{"a": maxHeld, paste: maxHeld / 10} {
		synctest.Test(t, func(t *testing.T) {
			r := start(t, image.Point{})
			r.press("*")
			r.news()
			for range want + 10 {
				r.send(input)
			}
			time.Sleep(time.Minute)
			if _, writes := r.news(); !strings.Contains(strings.Join(writes, ""), "\a") {
				t.Errorf("no bell in %q", writes)
			}
			r.feed <- "done"
			r.locked(func() {
				if got := len(r.got) - 1; got != want {
					t.Errorf("%d were kept, want %d", got, want)
				}
			})
		})
	}
}

func TestRunWaitsALittleForCommands(t *testing.T) {
	for lasts, want := range map[time.Duration]time.Duration{time.Millisecond: time.Millisecond, time.Hour: commandWait} {
		synctest.Test(t, func(t *testing.T) {
			r := start(t, image.Point{})
			r.locked(func() { r.cmd = func() tea.Msg { time.Sleep(lasts); return nil } })
			r.press("!")
			began := time.Now()
			r.press("\x03")
			if <-r.done; time.Since(began) != want {
				t.Errorf("a command of %v held Run for %v", lasts, time.Since(began))
			}
			time.Sleep(lasts)
		})
	}
}

func TestSizes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		for _, size := range []image.Point{{40, 12}, {1000, 1000}, {-1, 5}} {
			r.resizes <- size
		}
		close(r.resizes)
		close(r.feed)
		r.press("\x1b[8;50;50ta") // This would never settle if a closed channel were polled.
		if got, _ := r.news(); got != "80x24 init 40x12 300x100 80x5 a" {
			t.Errorf("got %q", got)
		}
	})
}

func TestRepaints(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Pt(400, 24))
		r.news()
		for i := range 100 { // All are clamped to one size, but each disturbs the terminal.
			r.resizes <- image.Pt(401+i, 24)
			time.Sleep(repaintGap / 10)
		}
		time.Sleep(time.Second)
		if _, writes := r.news(); len(writes) < 10 || len(writes) > 12 || writes[0] != setModes+clearScreen+"300x24" {
			t.Errorf("dragging the window wrote %q", writes)
		}
		r.press("\x0c")
		if _, writes := r.news(); !slices.Equal(writes, []string{setModes + clearScreen + "ctrl+l"}) {
			t.Errorf("ctrl+l wrote %q", writes)
		}
	})
}

func TestEscapeIsHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		r.news()
		r.press("\x1b")
		time.Sleep(120 * time.Millisecond)
		r.press("[A\x1b")
		time.Sleep(escapeWait / 2)
		r.feed <- "tick" // It must not restart the wait.
		time.Sleep(escapeWait / 2)
		if got, _ := r.news(); got != "up tick esc" {
			t.Errorf("got %q", got)
		}
	})
}

func TestFloodIsSlowedNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		r.news()
		const keys = 6000
		go r.send(strings.Repeat("\x1b[A", keys)) // Reads end inside sequences.
		time.Sleep(5 * time.Second)
		r.feed <- "tick"
		var ups int
		var fed bool
		r.locked(func() { ups, fed = len(r.got)-1, slices.Contains(r.got, "tick") })
		if want := keyBurst + 5*keyRate; ups < want || ups > want+readSize || !fed {
			t.Errorf("after 5 s: %d keys, want about %d; fed: %t", ups, want, fed)
		}
		time.Sleep(time.Minute)
		if got, _ := r.news(); strings.Count(got, "up") != keys || strings.Count(got, " ") != keys {
			t.Errorf("%d of %d messages were the key, want %d", strings.Count(got, "up"), strings.Count(got, " ")+1, keys)
		}
	})
}

func TestSlowLinkSkipsToTheNewest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		r.news()
		r.locked(func() { r.stalled, r.draws = make(chan struct{}), 0 })
		for _, key := range []string{"a", "b", "c", "d"} {
			r.press(key)
		}
		r.locked(func() {
			if len(r.got) != 4 || r.draws != 1 {
				t.Errorf("while stalled: messages %q, %d draws", r.got, r.draws)
			}
			close(r.stalled)
		})
		if _, writes := r.news(); !slices.Equal(writes, []string{"\x1b[1Ha   ", "\x1b[1Hd"}) {
			t.Errorf("wrote %q", writes)
		}
	})
}

func TestAgainAndBell(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, image.Point{})
		r.locked(func() { r.pic, r.draws, r.writes = Picture{Again: time.Second}, 0, nil })
		r.feed <- "init" // The same picture as before.
		time.Sleep(3500 * time.Millisecond)
		r.locked(func() { r.pic = Picture{Bell: true} })
		time.Sleep(2 * time.Hour)
		r.locked(func() {
			if r.draws != 5 || !slices.Equal(r.writes, []string{"\a"}) {
				t.Errorf("%d draws wrote %q", r.draws, r.writes)
			}
		})
	})
}
