package load

import (
	"math"
	"slices"
	"time"
)

// Tick is the time between Snake's steps at its normal speed.
const Tick = 100 * time.Millisecond

// A Tally is what some clients got and did over some time.
type Tally struct {
	Frames, Keys int64
	// Payload counts the bytes for the terminal, and Wire those of the SSH
	// stream that carried them and all else.
	Payload, Wire          int64
	PacketsDown, PacketsUp int64

	// Moving is the time for which players' own snakes were under way. Only then
	// is each tick sure to change the screen.
	Moving time.Duration
	// Gaps has, for each step that a player saw its snake take, the time since
	// the one before.
	Gaps Times
	// Lengths sums the length of the snake at each step in the wilds.
	Lengths int64
	// Latencies runs from a key to the frame in which the snake has turned.
	Latencies Times
}

// Delivered returns the steps seen as a share of those that the wall clock
// called for.
func (t Tally) Delivered() float64 {
	return float64(len(t.Gaps)) * float64(Tick) / float64(t.Moving)
}

// Take returns the sum of the clients' tallies and starts them afresh. It fails
// if a client has lost its connection.
func Take(clients []*Client) (Tally, error) {
	var sum Tally
	for _, c := range clients {
		if err := c.lost(); err != nil {
			return Tally{}, err
		}
		c.mu.Lock()
		if c.player != nil {
			c.player.chargeStall(time.Now())
		}
		t := c.tally
		c.tally = Tally{}
		c.mu.Unlock()

		sum.Frames += t.Frames
		sum.Keys += t.Keys
		sum.Lengths += t.Lengths
		sum.Payload += t.Payload
		sum.Moving += t.Moving
		sum.Gaps = append(sum.Gaps, t.Gaps...)
		sum.Latencies = append(sum.Latencies, t.Latencies...)
		sum.Wire += c.link.BytesDown.Swap(0)
		sum.PacketsDown += c.link.PacketsDown.Swap(0)
		sum.PacketsUp += c.link.PacketsUp.Swap(0)
	}
	return sum, nil
}

// Times is a sample of durations.
type Times []time.Duration

// Percentile returns the least time that p percent of the sample do not exceed,
// or zero if it is empty. It sorts the sample.
func (t Times) Percentile(p float64) time.Duration {
	if len(t) == 0 {
		return 0
	}
	slices.Sort(t)
	return t[max(int(math.Ceil(p*float64(len(t))/100))-1, 0)]
}
