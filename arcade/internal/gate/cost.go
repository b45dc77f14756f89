package gate

import (
	"image"
	"runtime"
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

	silentMemory    = 16 << 10  // A connection whose handshake has not begun.
	handshakeMemory = 320 << 10 // One that has, and may have announced the largest packet.
	sessionMemory   = 256 << 10 // A connection with its first session, or any further session.
	cellMemory      = 24        // For each cell of a screen's window.
	smallWrite      = 32 << 10  // A larger one is charged for memory while it lasts.
)

// standardCrowd is the MaxPerAddress that the standard budget is meant for.
const standardCrowd = 200

// newBudgets returns budgets that grow with the connections allowed from one
// address. If those have no bound, nor has its budget.
func newBudgets(cfg Config) *limit.Budgets {
	supply := limit.Supply{Cores: runtime.GOMAXPROCS(0), Memory: cfg.Memory}
	if cfg.MaxPerAddress > 0 {
		supply.Scale = max(1, float64(cfg.MaxPerAddress)/standardCrowd)
	}
	return limit.NewBudgets(supply)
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
