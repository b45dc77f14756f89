package update

import (
	"context"
	"sync/atomic"
	"time"
)

// Offer puts v in a one-slot channel in place of whatever is there. Only one
// goroutine at a time may offer to a channel.
func Offer[T any](slot chan T, v T) {
	select {
	case slot <- v:
		return
	default:
	}
	select {
	case <-slot:
	default:
	}
	slot <- v
}

// Nudge wakes the reader of a one-slot channel unless it is due to wake anyway.
func Nudge(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Sleep waits for d and reports whether ctx outlasted it.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// WakeCrowd wakes viewers a few at a time. Woken all at once they would fill
// the scheduler's queues, and players' moves would wait behind them.
func WakeCrowd[T any](ctx context.Context, crowd []T, wake func(T)) {
	const batch, rest = 32, time.Millisecond
	for i, viewer := range crowd {
		if i > 0 && i%batch == 0 && !Sleep(ctx, rest) {
			return
		}
		wake(viewer)
	}
}

// A Bulletin holds the latest Lobby, and knows whether anything has changed
// since that was made. It takes no lock.
type Bulletin struct {
	Latest atomic.Pointer[Lobby]
	// Version rises, and Changed is nudged, with every Touch.
	Version atomic.Uint64
	Changed chan struct{}
}

// NewBulletin returns a bulletin that holds an empty lobby.
func NewBulletin() *Bulletin {
	b := &Bulletin{Changed: make(chan struct{}, 1)}
	b.Latest.Store(new(Lobby))
	return b
}

// Touch notes a change that the lobby may show.
func (b *Bulletin) Touch() {
	b.Version.Add(1)
	Nudge(b.Changed)
}
