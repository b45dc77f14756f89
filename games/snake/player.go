package snake

import "time"

// A player is an occupied seat: what everyone sees of it, and the rest.
type player struct {
	Snake
	id   string
	left bool
	rank int
	// startAt is when the snake's countdown ends, and respawnAt when an
	// eliminated one returns to an endless match.
	startAt, respawnAt time.Duration

	turns  [2]Direction
	queued int

	// Body is a window on track that starts at index head and slides towards
	// the front. No cell is written twice, so views share it without copying.
	track []Point
	head  int

	// What the snake does in the tick being worked out.
	moves, grows bool
	next         Point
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

// staying returns the cells of the body that are still covered after this tick.
func (p *player) staying() []Point {
	if p.moves && !p.grows {
		return p.Body[:len(p.Body)-1]
	}
	return p.Body
}

// advance moves the head to the next cell.
func (p *player) advance() {
	const stepsPerTrack = 128
	rest := p.staying()
	if p.head == 0 {
		p.head = stepsPerTrack
		p.track = make([]Point, p.head+len(rest))
		copy(p.track[p.head:], rest)
	}
	p.head--
	p.track[p.head] = p.next
	end := p.head + 1 + len(rest)
	p.Body = p.track[p.head:end:end]
}

// place brings the snake to life with the given body.
func (p *player) place(body []Point, heading Direction) {
	p.Alive, p.Death = true, nil
	p.Body, p.Heading = body, heading
	p.Score, p.head, p.queued = 0, 0, 0
}
