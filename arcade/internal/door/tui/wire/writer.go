package wire

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// busyWait is how long a frame waits for a busy app to finish.
	busyWait = 50 * time.Millisecond
	// repaintGap spaces out whole repaints while a window is being dragged.
	repaintGap = 50 * time.Millisecond
	// minAgain keeps an app from drawing in a tight loop.
	minAgain = 10 * time.Millisecond
)

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// writeFrames draws and writes a frame whenever the model has changed. As it
// draws only when it can write, no frame is ever queued.
//
// It also reads feed, and sends the program all but a room's ticks. Those alone take
// the short way, by [App.Tick], since the event loop wakes three more goroutines
// for each: in BenchmarkRun a frame costs 13 µs this way, and 19 µs by Update.
//
// An ordinary tick must allocate nothing here, except in the writer that makes the
// shared layer. During a garbage collection, each goroutine that allocates has to do
// a share of the marking, and the shares of a thousand writers add up to all of it:
// everything would stop until it was done.
func writeFrames[T any](m *model, feed <-chan T) error {
	defer m.again.Stop()
	defer m.later.Stop()
	var (
		fed  T
		open bool
	)
	_, err := io.WriteString(m.terminal.Out, enterScreen+m.caller.enter())
	for err == nil && m.ctx.Err() == nil {
		select {
		case <-m.changed:
		case fed, open = <-feed:
			if !open {
				feed = nil
				continue
			}
			var tick bool // Never before the first frame, as the app may not have started.
			if m.locked(func() { tick = m.shown.size == m.size && m.app.Tick(&fed) }); !tick {
				news := fed
				m.program.Send(&news)
				continue
			}
		}
		err = m.writeFrame()
	}
	if err != nil {
		return fmt.Errorf("writing to the terminal: %w", err)
	}
	return nil
}

func (m *model) writeFrame() (err error) {
	var buf *[]byte // Taken late, so that a crowd that waits for Work does not each hold one.
	var pic Picture
	m.work(func() {
		buf = buffers.Get().(*[]byte)
		*buf, pic = m.nextFrame((*buf)[:0])
	})
	if buf == nil { // The connection ended before its turn came.
		return nil
	}
	if m.ctx.Err() == nil && len(*buf) > 0 {
		_, err = m.terminal.Out.Write(*buf)
	}
	buffers.Put(buf)
	if m.terminal.Drawn != nil {
		m.terminal.Drawn(pic.NextTick)
	}
	return err
}

// nextFrame appends the bytes that bring the terminal up to date, unless it is too
// soon for that, and returns the picture that they show.
func (m *model) nextFrame(buf []byte) ([]byte, Picture) {
	var wait time.Duration
	if !m.busySince.IsZero() {
		wait = busyWait - time.Since(m.busySince)
	}
	if m.repaint {
		wait = max(wait, time.Until(m.repainted.Add(repaintGap)))
	}
	if wait > 0 {
		m.later.Reset(wait)
		return buf, Picture{}
	}

	// This may wait for the shared layer, and a crowd that waits must not each hold a scratch.
	pic, ok := m.reframe()
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	if ok {
		if buf, ok = m.shown.reframe(buf, pic, s); ok {
			return buf, pic
		}
	}
	if m.repaint {
		m.shown, m.repainted = frame{}, time.Now()
		buf = append(buf, setModes...) // A shell may have reset them.
	}
	s.canvas.Reset(m.size.X, m.size.Y)
	if pic = m.app.Draw(&s.canvas); m.terminal.Browser {
		buf = m.page.advance(buf, pageOf(&s.canvas, pic))
	}
	switch {
	case pic.Mouse && (!m.mouse || m.repaint):
		buf = append(buf, mouseOn...)
	case !pic.Mouse && m.mouse:
		buf = append(buf, mouseOff...)
	}
	if m.mouse = pic.Mouse; pic.Copy != "" {
		buf = append(buf, ansi.SetSystemClipboard(pic.Copy)...)
	}
	buf = m.caller.advance(buf, pic)
	pic.Bell, m.bell, m.repaint = pic.Bell || m.bell, false, false
	if pic.Again != 0 {
		m.again.Reset(max(pic.Again, minAgain))
	} else {
		m.again.Stop()
	}
	return m.shown.advance(buf, pic, s), pic
}
