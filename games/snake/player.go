package snake

import "time"

// A player is an occupied seat.
type player struct {
	// Snake is what a view shows, but for what match.describe works out.
	Snake

	id   string
	left bool
	rank int // Zero until it is decided.
	// beginner is set until a game.Player.Beginner first steers.
	beginner bool
	// startAt is when the snake's countdown ends, and respawnAt when an
	// eliminated one may return.
	startAt, respawnAt time.Duration
	// boosted counts the ticks of boost that have not been paid for yet.
	boosted int
	// owed is length that the snake has yet to grow back after it was moved.
	owed int
	// peak is the greatest length of this run.
	peak int

	// view is the player's own, on a large board. news is set when it is due to
	// change though nothing moved in sight.
	view *View
	news bool

	turns  [2]Direction
	queued int

	// Body is a window on track that starts at index head and slides towards
	// the front. No cell is written twice, so views share it without copying.
	track []Point
	head  int

	// What the snake does in the step being worked out.
	moves, eats, grows bool
	next               Point
	fate               *Death
}

// steer queues a turn, unless it is a repeat, a reversal or one too many.
func (p *player) steer(d Direction) {
	last := p.Heading
	if p.queued > 0 {
		last = p.turns[p.queued-1]
	}
	if d != last && d != last.opposite() && p.queued < len(p.turns) {
		p.turns[p.queued] = d
		p.queued++
	}
}

// aim takes the oldest queued turn and picks the cell to enter.
func (p *player) aim() {
	if p.queued > 0 {
		p.Heading, p.turns[0] = p.turns[0], p.turns[1]
		p.queued--
	}
	p.next = p.Body[0].move(p.Heading, 1)
}

// leaves reports whether the tail moves out of c in this step.
func (p *player) leaves(c Point) bool { return p.moves && !p.grows && c == p.tail() }

func (p *player) tail() Point { return p.Body[len(p.Body)-1] }

// advance moves the head to the next cell.
func (p *player) advance() {
	const stepsPerTrack, gulpSteps = 128, 2
	rest := p.Body
	if !p.grows {
		rest = rest[:len(rest)-1]
	} else if !p.eats && p.owed > 0 {
		p.owed--
	}
	if p.head == 0 {
		p.head = stepsPerTrack
		p.track = make([]Point, p.head+len(rest))
		copy(p.track[p.head:], rest)
	}
	p.head--
	p.track[p.head] = p.next
	end := p.head + 1 + len(rest)
	p.Body = p.track[p.head:end:end]

	if p.eats {
		p.Gulp = 1
	} else if p.Gulp > 0 {
		p.Gulp = (p.Gulp + 1) % (gulpSteps + 1)
	}
	p.Focus, p.peak = p.next, max(p.peak, len(p.Body))
	// A name that moved at every step would be hard to read, and costly to send.
	const lead = 3
	if p.NameAt.distance(p.Focus) > lead+1 {
		p.NameAt = p.Focus.move(p.Heading, lead)
	}
}

// secondsToStart returns what is left of the countdown, rounded up.
func (p *player) secondsToStart(now time.Duration) int {
	if !p.Alive || p.startAt <= now {
		return 0
	}
	return int((p.startAt - now + time.Second - 1) / time.Second)
}
