// Package limit bounds what visitors can use up: a [Rate] how often each player
// or address may do something, and [Budgets] what all that an address does may
// cost. docs/hosts/security.md lists the limits.
package limit

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Network returns the addresses that count as one with addr: a single IPv4
// address, or the IPv6 /64 that one subscriber is given.
func Network(addr netip.Addr) netip.Prefix {
	p, _ := addr.Prefix(min(addr.BitLen(), 64)) // The length is always valid.
	return p
}

// Site returns the addresses that share a budget with addr: a single IPv4
// address, or an IPv6 /48, in which one customer may have every network.
func Site(addr netip.Addr) netip.Prefix {
	p, _ := addr.Prefix(min(addr.BitLen(), 48)) // The length is always valid.
	return p
}

// A Rate gives each key a bucket of tokens that refills steadily. Keys share no
// lock, and one whose bucket is full again is forgotten.
type Rate[K comparable] struct {
	every   time.Duration
	burst   int
	buckets sync.Map // From K to *rate.Limiter.
	sweeps  rate.Sometimes
}

// NewRate returns a limit of one token every so often, and burst at once.
func NewRate[K comparable](every time.Duration, burst int) *Rate[K] {
	return &Rate[K]{every: every, burst: burst, sweeps: rate.Sometimes{Interval: 10 * time.Minute}}
}

// Bucket returns the tokens of one key. Use it at once: do not keep it.
func (l *Rate[K]) Bucket(key K) *rate.Limiter {
	b, ok := l.buckets.Load(key)
	if !ok {
		l.sweeps.Do(l.sweep)
		b, _ = l.buckets.LoadOrStore(key, rate.NewLimiter(rate.Every(l.every), l.burst))
	}
	return b.(*rate.Limiter)
}

// Take uses up one of key's tokens if any is left; refund gives it back.
func (l *Rate[K]) Take(key K) (refund func(), ok bool) {
	now := time.Now()
	r := l.Bucket(key).ReserveN(now, 1)
	refund = func() { r.CancelAt(now) }
	if r.DelayFrom(now) > 0 {
		refund()
		return nil, false
	}
	return refund, true
}

func (l *Rate[K]) sweep() {
	for key, b := range l.buckets.Range {
		if b.(*rate.Limiter).Tokens() >= float64(l.burst) {
			l.buckets.Delete(key)
		}
	}
}
