package limit

import "time"

// Go cannot tell the CPU time of a goroutine, so work is timed by the clock. On
// a busy host most of that is waiting, which is not the visitor's doing.

// A claim is the time that an address has been timed at since it was last reconciled.
type claim struct{ sessions, bots time.Duration }

// Reconcile is given the CPU time that the whole process has used since the last
// call. If addresses were timed at more between them, it cuts all their charges
// in proportion, and those that follow likewise.
func (bs *Budgets) Reconcile(used time.Duration) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	var claimed time.Duration
	for _, b := range bs.bySite {
		b.mu.Lock()
		claimed += b.claim.sessions + b.claim.bots
		b.mu.Unlock()
	}
	share := 1.0
	if claimed > used {
		share = float64(used) / float64(claimed)
	}
	for _, b := range bs.bySite {
		b.reconcile(share)
	}
}

func (b *budget) reconcile(share float64) {
	if b.exempt {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	correction := share - b.share
	b.cpu.correct(correction * float64(b.claim.sessions))
	b.thought.correct(correction * float64(b.claim.sessions+b.claim.bots))
	b.share, b.claim = share, claim{}
}

// correct takes n more tokens for work already charged, or gives some back.
func (k *bucket) correct(n float64) { k.full = k.full.Add(k.refill(n)) }
