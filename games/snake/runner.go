package snake

import (
	"time"

	"ssharcade/games/game"
)

// A cell is a place on a board: a Point, or a Spot of the wilds.
type cell[C any] interface {
	comparable
	move(d Direction, n int) C
}

// A runner is a player's snake, on a board of any size.
type runner[C cell[C]] struct {
	Seat    game.Seat
	Name    string
	Alive   bool
	Body    []C
	Heading Direction
	Score   int
	Kills   int
	Death   *Death

	id string
	// startAt is when the snake's countdown ends, and respawnAt when an
	// eliminated one returns to a match without end.
	startAt, respawnAt time.Duration
	gulp               int // See Snake.Gulp.

	turns  [2]Direction
	queued int

	// Body is a window on track that starts at index head and slides towards
	// the front. No cell is written twice, so views share it without copying.
	track []C
	head  int

	// What the snake does in the step being worked out.
	moves, eats, grows bool
	next               C
	fate               *Death
}

// steer queues a turn, unless it is a repeat, a reversal or one too many.
func (p *runner[C]) steer(d Direction) {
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
func (p *runner[C]) aim() {
	if p.queued > 0 {
		p.Heading, p.turns[0] = p.turns[0], p.turns[1]
		p.queued--
	}
	p.next = p.Body[0].move(p.Heading, 1)
}

// leaves reports whether the tail moves out of c in this step.
func (p *runner[C]) leaves(c C) bool { return p.moves && !p.grows && c == p.tail() }

func (p *runner[C]) tail() C { return p.Body[len(p.Body)-1] }

// advance moves the head to the next cell.
func (p *runner[C]) advance() {
	const stepsPerTrack, gulpSteps = 128, 2
	rest := p.Body
	if !p.grows {
		rest = rest[:len(rest)-1]
	}
	if p.head == 0 {
		p.head = stepsPerTrack
		p.track = make([]C, p.head+len(rest))
		copy(p.track[p.head:], rest)
	}
	p.head--
	p.track[p.head] = p.next
	end := p.head + 1 + len(rest)
	p.Body = p.track[p.head:end:end]

	if p.eats {
		p.gulp = 1
	} else if p.gulp > 0 {
		p.gulp = (p.gulp + 1) % (gulpSteps + 1)
	}
}

// place brings the snake to life with the given body.
func (p *runner[C]) place(body []C, heading Direction) {
	p.Alive, p.Death = true, nil
	p.Body, p.Heading = body, heading
	p.Score, p.head, p.queued, p.gulp = 0, 0, 0, 0
}

// hatch places a new snake, which waits for its countdown.
func (p *runner[C]) hatch(head C, heading Direction, now time.Duration) {
	p.startAt = now + countdown
	if p.Death != nil {
		p.startAt = now + respawnCountdown
	}
	body := make([]C, startLength)
	for i := range body {
		body[i] = head.move(heading, -i)
	}
	p.place(body, heading)
}

// secondsToStart returns what is left of the countdown, rounded up.
func (p *runner[C]) secondsToStart(now time.Duration) int {
	if !p.Alive || p.startAt <= now {
		return 0
	}
	return int((p.startAt - now + time.Second - 1) / time.Second)
}
