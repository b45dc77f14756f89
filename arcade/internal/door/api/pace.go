package api

import (
	"io"
	"time"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// gradualRate is the bytes a second to which a stream is held while its view changes only
// by little. Each room message is whole, so one for each stroke would be 30 times that.
const gradualRate = 4500

// A pacer counts what a client is sent, and holds back the frames of a [game.Gradual] view
// that would take it past gradualRate. The newest is sent as soon as there is room.
type pacer struct {
	out  io.Writer
	sent update.Frame
	// busyUntil is when all that has been written would have gone, at gradualRate.
	busyUntil time.Time
	held      bool
}

func (p *pacer) Write(b []byte) (int, error) {
	const longest = 5 * time.Second // One long answer should not stop the picture.
	backlog := max(0, time.Until(p.busyUntil)) + time.Duration(len(b))*time.Second/gradualRate
	p.busyUntil = time.Now().Add(min(backlog, longest))
	return p.out.Write(b)
}

// take reports whether to send a frame now.
func (p *pacer) take(f update.Frame) bool {
	v, gradual := f.View.(game.Gradual)
	fresh := f != p.sent
	p.held = fresh && gradual && time.Now().Before(p.busyUntil) &&
		f.RoomName() == p.sent.RoomName() && f.Role == p.sent.Role && v.Continues(p.sent.View)
	if !p.held {
		p.sent = f
	}
	return fresh && !p.held
}

// hurry lets the next frame through, as the one that follows a command must be.
func (p *pacer) hurry() { p.busyUntil = time.Time{} }

// due fires when a frame that is held may go.
func (p *pacer) due() <-chan time.Time {
	if !p.held {
		return nil
	}
	return time.After(time.Until(p.busyUntil))
}
