package limit

import (
	"net/netip"
	"sync"
	"time"
)

// What one address may cost. docs/security.md lists these.
const (
	cpuPerSecond, cpuAtOnce   = 250 * time.Millisecond, 3 * time.Second
	sentPerSecond, sentAtOnce = 1 << 20, 16 << 20
	// About 16 MiB a day.
	storedPerSecond, storedAtOnce = 200, 32 << 20
	memoryAtOnce                  = 40 << 20
)

// Budgets bounds what each address costs the server: CPU time, bytes sent,
// memory held and bytes stored. Whatever works for a visitor records its cost
// on a [Meter]. It is safe for concurrent use.
type Budgets struct {
	scale float64

	mu        sync.Mutex
	byNetwork map[netip.Prefix]*budget
	swept     time.Time
}

// NewBudgets gives each address the standard budget, multiplied by scale.
func NewBudgets(scale float64) *Budgets {
	return &Budgets{scale: scale, byNetwork: map[netip.Prefix]*budget{}}
}

// Open returns a new meter on the budget of addr. The caller must Close it.
// Nil Budgets set no bound.
func (bs *Budgets) Open(addr netip.Addr) *Meter {
	if bs == nil {
		return nil
	}
	bs.mu.Lock()
	defer bs.mu.Unlock()
	bs.sweep()
	b := bs.byNetwork[Network(addr)]
	if b == nil {
		b = &budget{
			turns:  make(chan *turn, max(1, int(bs.scale))),
			cpu:    bs.newBucket(float64(cpuPerSecond), float64(cpuAtOnce)),
			sent:   bs.newBucket(sentPerSecond, sentAtOnce),
			stored: bs.newBucket(storedPerSecond, storedAtOnce),
			memory: int(bs.scale * memoryAtOnce),
		}
		for range cap(b.turns) {
			b.addTurn()
		}
		bs.byNetwork[Network(addr)] = b
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.meters++
	// A visitor cannot shed a debt by leaving and coming back.
	return &Meter{b: b, resume: b.solvent()}
}

func (bs *Budgets) newBucket(rate, size float64) bucket {
	return bucket{rate: bs.scale * rate, size: bs.scale * size, full: time.Now()}
}

// sweep forgets, now and then, the budgets that are as good as new.
func (bs *Budgets) sweep() {
	now := time.Now()
	if now.Sub(bs.swept) < time.Minute {
		return
	}
	bs.swept = now
	for network, b := range bs.byNetwork {
		b.mu.Lock()
		if b.meters == 0 && now.After(b.cpu.full) && now.After(b.sent.full) && now.After(b.stored.full) {
			delete(bs.byNetwork, network)
		}
		b.mu.Unlock()
	}
}

// A budget is what one address has left.
type budget struct {
	turns chan *turn // Those that no Work is using.

	mu                sync.Mutex
	cpu, sent, stored bucket
	memory            int // Bytes that may still be held.
	meters            int // Those open.
}

// solvent returns when the address is, or was, last out of debt for CPU time
// and bytes sent.
func (b *budget) solvent() time.Time { return later(b.cpu.empty(), b.sent.empty()) }

// A bucket is a token bucket that can be overdrawn, since most costs are known
// only afterwards.
type bucket struct {
	rate, size float64   // Tokens a second, and at most.
	full       time.Time // When it has refilled.
}

// refill returns how long n tokens take to come back.
func (k *bucket) refill(n float64) time.Duration {
	return time.Duration(n / k.rate * float64(time.Second))
}

// empty returns the time at which the bucket holds exactly no tokens.
func (k *bucket) empty() time.Time { return k.full.Add(-k.refill(k.size)) }

// left returns the tokens in the bucket, which are negative if it is overdrawn.
func (k *bucket) left(now time.Time) float64 {
	return k.size - max(0, k.full.Sub(now).Seconds())*k.rate
}

// take removes n tokens. If that overdraws the bucket, it returns how long they
// take to come back.
func (k *bucket) take(now time.Time, n float64) time.Duration {
	if k.full = later(k.full, now).Add(k.refill(n)); k.left(now) >= 0 {
		return 0
	}
	return k.refill(n)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
