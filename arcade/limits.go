package arcade

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// MaxChat is the longest line of chat, in characters.
const MaxChat = 300

// The limits that are not settings. docs/security.md lists them.
const (
	maxWindows    = 8      // Connections of one player.
	maxAsking     = 8      // People asking to join one room.
	maxIgnored    = 50     // People whom one player ignores.
	maxMoves      = 30_000 // Moves of one player in a match that is recorded.
	maxClockStops = 3      // Dropped links of one player that stop a match's clock.

	chatEvery, chatBurst               = time.Second, 8
	addressChatEvery, addressChatBurst = 200 * time.Millisecond, 64
	newsEvery, newsBurst               = 10 * time.Second, 4
	sittingEvery, sittingBurst         = time.Second, 200
	worldMoveEvery, worldMoveBurst     = 100 * time.Millisecond, 200
	accountEvery, accountBurst         = 20 * time.Minute, 64
	linkGuessEvery, linkGuessBurst     = 2 * time.Minute, 5
)

// network returns the addresses that count as one with addr: a single IPv4
// address, or the IPv6 /64 that one subscriber is given.
func network(addr netip.Addr) netip.Prefix {
	p, _ := addr.Prefix(min(addr.BitLen(), 64)) // The length is always valid.
	return p
}

// An allowance rations something among networks.
type allowance struct {
	every time.Duration
	burst int

	mu      sync.Mutex
	buckets map[netip.Prefix]*rate.Limiter
}

func newAllowance(every time.Duration, burst int) *allowance {
	return &allowance{every: every, burst: burst, buckets: map[netip.Prefix]*rate.Limiter{}}
}

// take uses up one of addr's ration if any is left; refund gives it back.
func (l *allowance) take(addr netip.Addr) (refund func(), ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	key := network(addr)
	b := l.buckets[key]
	if b == nil {
		b = rate.NewLimiter(rate.Every(l.every), l.burst)
		l.buckets[key] = b
	}
	now := time.Now()
	if b.TokensAt(now) < 1 {
		return nil, false
	}
	r := b.ReserveN(now, 1)
	return func() { r.CancelAt(now) }, true
}

// allow is take with no thought of a refund.
func (l *allowance) allow(addr netip.Addr) bool {
	_, ok := l.take(addr)
	return ok
}

// sweep forgets the networks whose ration is whole again.
func (l *allowance) sweep() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for key, b := range l.buckets {
		if b.Tokens() >= float64(l.burst) {
			delete(l.buckets, key)
		}
	}
}
