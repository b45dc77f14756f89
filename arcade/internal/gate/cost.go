package gate

import (
	"image"
	"time"

	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/limit"
)

// Estimates of what a transport, the kernel and the doors use on a visitor's
// behalf, where it cannot be measured. Each is rounded up.
const (
	callCost      = 20 * time.Microsecond  // A read or a write of the socket.
	SignatureCost = 2 * time.Millisecond   // Checking the signature of the largest key.
	sessionCost   = 500 * time.Microsecond // Starting and ending a session.
	// packetCost is the most that handling one read is charged: a key exchange.
	// Any longer, and the transport was waiting for something.
	packetCost = 10 * time.Millisecond

	sessionMemory = 256 << 10
	cellMemory    = 24       // For each cell of a screen's window.
	smallWrite    = 32 << 10 // A larger one is charged for memory while it lasts.
)

// standardCrowd is the MaxPerAddress that the standard budget is meant for.
const standardCrowd = 32

// newBudgets returns budgets that grow with the connections allowed from one
// address, or nil if those have no bound.
func newBudgets(maxPerAddress int) *limit.Budgets {
	if maxPerAddress == 0 {
		return nil
	}
	return limit.NewBudgets(max(1, float64(maxPerAddress)/standardCrowd))
}

// holdWindow charges the memory that a screen of the given size takes, unless
// it has been as large before.
func (s *Session) holdWindow(size image.Point) error {
	size = wire.ClampSize(size)
	more := size.X*size.Y - s.cells
	if more <= 0 {
		return nil
	}
	if _, err := s.meter.Hold(more * cellMemory); err != nil {
		return err
	}
	s.cells += more
	return nil
}
