package limit

import "time"

// Bots think with the CPU time that their address's sessions leave over. So
// they are slowed by its screens, and never the other way round.

// reserve is the CPU time that Afford leaves, so that bots think less before
// they have to wait.
const reserve = 500 * time.Millisecond

// Afford returns as much of some time to think as the address has to spare.
func (m *Meter) Afford(cpu time.Duration) time.Duration {
	if m.free() {
		return cpu
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	return max(0, min(cpu, time.Duration(m.b.thought.left(time.Now()))-reserve))
}

// SpendThought charges the CPU time that a bot has used.
func (m *Meter) SpendThought(cpu time.Duration) {
	if m.free() {
		return
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	m.b.claim.bots += cpu
	m.b.thought.take(time.Now(), m.b.share*float64(cpu))
}

// ThoughtDelay returns how long the address's bots must wait before they think.
func (m *Meter) ThoughtDelay() time.Duration {
	if m.free() {
		return 0
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	return max(0, time.Until(m.b.thought.empty()))
}
