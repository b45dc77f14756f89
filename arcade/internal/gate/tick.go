package gate

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// farthestTick is the longest that anything waits for a tick.
	farthestTick = 250 * time.Millisecond
	// Input flows again this long before a tick, and longer by the lag of recent frames:
	// in a crowd or on a busy host, keys are as slow to reach the room.
	inputLead = 8 * time.Millisecond
	// lagTicks is about how many ticks a late frame is remembered for.
	lagTicks = 32
	// lateTick is how long after its time a tick's frame is still waited for.
	lateTick = 20 * time.Millisecond
	// steadyTicks is how many ticks in a row must bring input before it is batched.
	// That takes a timer, which costs more than the odd key.
	steadyTicks = 3
	// maxBatch bounds the bytes that wait for a tick, in each direction.
	maxBatch = 4 << 10
)

// A batcher has a connection read and written once a tick while its screen shows a
// ticking room. OpenSSH hides the rhythm of keys among 50 pings a second, and waking
// for each and answering it would cost more than the whole game.
//
// Input stays in the kernel until just before the tick, which is when a key takes
// effect anyway. What the transport writes by itself leaves with the tick's frame.
// A frame never waits, nor does anything while a round trip is being timed.
type batcher struct {
	link net.Conn
	out  io.Writer
	// wakeAfter sets how many bytes must arrive to wake the link's reader.
	wakeAfter func(bytes int)
	heard     atomic.Bool // Whether there has been input since the last tick.

	// mu is never held during a write, which may block.
	mu      sync.Mutex
	tick    time.Time     // The latest that was announced.
	lag     time.Duration // The most that recent ticks' frames came late by.
	until   time.Time     // Writes before then are held.
	streak  int           // Ticks in a row that brought input.
	muted   bool          // Whether input is being left in the kernel.
	pauses  int           // Reasons to hold nothing.
	unmuter *time.Timer

	writing sync.Mutex
	held    []byte
	flusher *time.Timer
}

// newBatcher returns a batcher that writes to link through out.
func newBatcher(link net.Conn, out io.Writer) *batcher {
	b := &batcher{link: link, out: out, wakeAfter: lowWater(link)}
	b.unmuter, b.flusher = time.AfterFunc(time.Hour, b.unmute), time.AfterFunc(time.Hour, b.flush)
	b.unmuter.Stop()
	b.flusher.Stop()
	return b
}

// beginFrame lets the next write take along all that is held.
func (b *batcher) beginFrame() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.until = time.Time{}
}

// endFrame follows every frame, even an empty one. It is given the next tick of the
// room, or zero if the screen is not waiting for one.
func (b *batcher) endFrame(tick time.Time) {
	b.flush()
	b.mu.Lock()
	defer b.mu.Unlock()
	if !tick.Equal(b.tick) {
		b.advance(tick)
	}
	wait := time.Until(tick)
	if wait <= 0 || wait > farthestTick || b.pauses > 0 {
		b.holdNothing()
		return
	}
	b.until = tick.Add(lateTick)
	wait -= inputLead + b.lag
	if b.setMuted(wait > 0 && b.streak >= steadyTicks); b.muted {
		b.unmuter.Reset(wait)
	}
}

// ticking reports whether the last frame announced a tick.
func (b *batcher) ticking() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return !b.tick.IsZero()
}

// pause holds nothing more until resume is called. It never waits, so it leaves what
// is held already to the next write.
func (b *batcher) pause() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.pauses++
	b.holdNothing()
}

func (b *batcher) resume() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.pauses--
}

func (b *batcher) unmute() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.setMuted(false)
}

// advance notes how the last tick went. Like holdNothing and setMuted, it needs b.mu.
func (b *batcher) advance(next time.Time) {
	if !b.tick.IsZero() {
		b.lag = max(b.lag-b.lag/lagTicks, min(time.Since(b.tick), farthestTick))
	}
	if b.tick, b.streak = next, b.streak+1; !b.heard.Swap(false) {
		b.streak = 0
	}
}

func (b *batcher) holdNothing() {
	b.until = time.Time{}
	b.setMuted(false)
}

func (b *batcher) setMuted(muted bool) {
	switch {
	case muted == b.muted:
	case muted:
		b.wakeAfter(maxBatch)
	default:
		b.wakeAfter(1)
	}
	b.muted = muted
}

// holding returns for how much longer writes are held, if that is above zero.
func (b *batcher) holding() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.until.IsZero() {
		return 0
	}
	return time.Until(b.until)
}

// Write holds p, or sends it after all that is held.
func (b *batcher) Write(p []byte) (int, error) {
	b.writing.Lock()
	defer b.writing.Unlock()
	first, fits := len(b.held) == 0, len(b.held)+len(p) <= maxBatch
	wait := b.holding()
	if !fits || first && wait <= 0 {
		if err := b.sendHeld(); err != nil {
			return 0, err
		}
		return b.out.Write(p)
	}
	if b.held = append(b.held, p...); wait <= 0 {
		if err := b.sendHeld(); err != nil {
			return 0, err
		}
	} else if first {
		b.flusher.Reset(wait)
	}
	return len(p), nil
}

// flush sends what is held. Its writers have been told that it was sent, so a failure
// ends the connection.
func (b *batcher) flush() {
	b.writing.Lock()
	defer b.writing.Unlock()
	if b.sendHeld() != nil {
		b.link.Close()
	}
}

// sendHeld needs b.writing.
func (b *batcher) sendHeld() error {
	if len(b.held) == 0 {
		return nil
	}
	b.flusher.Stop()
	_, err := b.out.Write(b.held)
	b.held = b.held[:0]
	return err
}
