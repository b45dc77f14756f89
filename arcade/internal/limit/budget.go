package limit

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

// What one address may cost. docs/hosts/security.md lists these.
const (
	// Of each core, for its sessions, and for those and its bots together. The
	// rest of a half is left for what cannot be charged, such as collecting garbage.
	cpuPerSecond, cpuAtOnce         = time.Second / 3, 3 * time.Second
	thoughtPerSecond, thoughtAtOnce = 400 * time.Millisecond, 4 * time.Second
	mostCores                       = 4

	sentPerSecond, sentAtOnce = 2 << 20, 16 << 20
	// About 16 MiB a day.
	storedPerSecond, storedAtOnce = 200, 32 << 20
	memoryAtOnce                  = 32 << 20
)

// A Supply is what there is to share out.
type Supply struct {
	// Scale multiplies the standard budget of an address. Zero sets no bound on one.
	Scale float64
	// Cores are those of the host. Zero counts as one.
	Cores int
	// Memory is the bytes that all addresses may hold together. Zero sets no bound.
	Memory int64
}

// Budgets bounds what each address costs the server (CPU time, bytes sent,
// memory held and bytes stored) and the memory of them all. Whatever works for
// a visitor records its cost on a [Meter]. It is safe for concurrent use.
type Budgets struct {
	supply          Supply
	held, unmetered atomic.Int64
	crowds          chan struct{} // Holds a token while one of a crowd is in a Queue.

	mu     sync.Mutex
	bySite map[netip.Prefix]*budget
	swept  time.Time
}

// NewBudgets returns budgets of which nothing is spent.
func NewBudgets(supply Supply) *Budgets {
	return &Budgets{supply: supply, crowds: make(chan struct{}, 1), bySite: map[netip.Prefix]*budget{}}
}

// Open returns a new meter on the budget of addr. The caller must Close it.
func (bs *Budgets) Open(addr netip.Addr) *Meter {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	bs.sweep()
	b := bs.bySite[Site(addr)]
	if b == nil {
		b = bs.newBudget()
		bs.bySite[Site(addr)] = b
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.meters++
	// A visitor cannot shed a debt by leaving and coming back.
	return &Meter{b: b, resume: b.solvent()}
}

// OpenTrusted is Open for a visitor who is bound only by the server's memory.
func (bs *Budgets) OpenTrusted() *Meter {
	return &Meter{b: &budget{all: bs, exempt: true, meters: 1}}
}

func (bs *Budgets) newBudget() *budget {
	scale, cores := bs.supply.Scale, float64(min(max(1, bs.supply.Cores), mostCores))
	if scale == 0 {
		return &budget{all: bs, exempt: true}
	}
	newBucket := func(rate, size float64) bucket {
		return bucket{rate: scale * rate, size: scale * size, full: time.Now()}
	}
	b := &budget{
		all:       bs,
		share:     1,
		turns:     make(chan *turn, max(1, int(scale))),
		queued:    make(chan struct{}, 1),
		cpu:       newBucket(cores*float64(cpuPerSecond), float64(cpuAtOnce)),
		thought:   newBucket(cores*float64(thoughtPerSecond), float64(thoughtAtOnce)),
		sent:      newBucket(sentPerSecond, sentAtOnce),
		stored:    newBucket(storedPerSecond, storedAtOnce),
		allowance: int(scale * memoryAtOnce),
	}
	for range cap(b.turns) {
		b.addTurn()
	}
	return b
}

// sweep forgets, now and then, the budgets that are as good as new.
func (bs *Budgets) sweep() {
	now := time.Now()
	if now.Sub(bs.swept) < time.Minute {
		return
	}
	bs.swept = now
	for site, b := range bs.bySite {
		b.mu.Lock()
		if b.meters == 0 && now.After(b.cpu.full) && now.After(b.thought.full) && now.After(b.sent.full) && now.After(b.stored.full) {
			delete(bs.bySite, site)
		}
		b.mu.Unlock()
	}
}

// A budget is what one address has left.
type budget struct {
	all       *Budgets
	exempt    bool          // Only its memory is counted, and only towards the server's.
	allowance int           // The most that held may be.
	turns     chan *turn    // Those that no Work is using.
	queued    chan struct{} // Holds a token while one of its meters is in a Queue.

	mu                         sync.Mutex
	cpu, thought, sent, stored bucket
	claim                      claim
	share                      float64 // Of the time claimed, the part that is charged.
	held, occupied             int     // Bytes of memory.
	meters                     int     // Those open.
}

// solvent returns when the address is, or was, last out of debt for CPU time
// and bytes sent.
func (b *budget) solvent() time.Time {
	if b.exempt {
		return time.Time{}
	}
	return later(b.cpu.empty(), b.sent.empty())
}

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
