package load

import (
	"context"
	"image"
	"math/rand/v2"
	"time"
)

// keyEvery is the mean time between a player's keys.
const keyEvery = 500 * time.Millisecond

// A player presses a client's keys. Its methods run under the client's lock.
type player struct {
	*Client
	// frame is called after each frame.
	frame func(now time.Time)
	// underWay is closed at the first step.
	underWay chan struct{}
	// keyDue is when the next key is due. A key pressed early puts off later ones.
	keyDue time.Time
	// stepped is when the snake last moved, or zero while it is not under way.
	// The time up to charged is in the tally already.
	stepped, charged time.Time

	board   board
	head    image.Point
	heading direction
	scrolls int
	turn    *turn
}

// A turn is a key that has yet to show on the screen.
type turn struct {
	to direction
	// pressed is zero until the key is sent, and stays so if it is not timed.
	pressed time.Time
	steps   int
}

// PlaySnake steers the client's snake in an endless match from now on.
func (c *Client) PlaySnake() { c.play(func(p *player) { p.frame = p.steer }) }

// PlayWilds does the same in the wilds.
func (c *Client) PlayWilds() { c.play(func(p *player) { p.frame, p.board.wilds = p.steer, true }) }

// PlayBlind presses keys at a player's rate, and takes every frame for a step.
func (c *Client) PlayBlind() { c.play(func(p *player) { p.frame = p.tap }) }

// StopPlaying leaves the client's snake to itself. A key may still follow within a tick.
func (c *Client) StopPlaying() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.player = nil
}

func (c *Client) play(choose func(*player)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.player = &player{
		Client:   c,
		underWay: make(chan struct{}),
		keyDue:   time.Now().Add(rand.N(keyEvery)),
		board:    board{screen: c.screen},
	}
	choose(c.player)
}

// AwaitStep waits until the client's snake has moved, if it plays one. Until
// then its screen changes only once a second, with the countdown.
func (c *Client) AwaitStep(ctx context.Context) error {
	c.mu.Lock()
	p := c.player
	c.mu.Unlock()
	if p == nil {
		return nil
	}
	_, err := await(ctx, c, p.underWay, "no step of its snake")
	return err
}

func (p *player) tap(now time.Time) {
	p.step(now)
	if now.After(p.keyDue) {
		p.pressSoon(up, nil)
	}
}

func (p *player) step(now time.Time) {
	if p.charged.IsZero() {
		close(p.underWay)
	}
	if !p.stepped.IsZero() {
		p.tally.Gaps = append(p.tally.Gaps, now.Sub(p.stepped))
		p.tally.Moving += now.Sub(p.charged)
	}
	p.stepped, p.charged = now, now
}

// chargeStall counts the wait for an overdue step, which may never come.
func (p *player) chargeStall(now time.Time) {
	if !p.stepped.IsZero() && now.Sub(p.stepped) > 2*Tick {
		p.tally.Moving += now.Sub(p.charged)
		p.charged = now
	}
}

func (p *player) steer(now time.Time) {
	b := &p.board
	expected := p.head
	if p.stepped.IsZero() {
		expected = b.cells.Max.Div(2)
	}
	head, visible := b.read(expected)
	// A snake that the camera follows moves by standing still on the screen.
	moved := visible && (head != p.head || b.screen.Scrolls != p.scrolls)
	p.scrolls = b.screen.Scrolls
	if moved {
		if d, shown := b.heading(head); shown {
			p.heading = d
		} else if head != p.head {
			p.heading = towards(head.Sub(p.head))
		} else {
			p.heading = b.awayFromNeck(head, p.heading)
		}
		p.head = head
	}
	if !visible || b.waiting() {
		if !p.stepped.IsZero() { // The crash was a step too.
			p.step(now)
		}
		p.stepped, p.turn = time.Time{}, nil
		if now.After(p.keyDue) {
			p.pressSoon(p.heading, nil)
		}
		return
	}
	if !moved {
		return
	}
	p.step(now)
	p.tally.Lengths += int64(b.length())
	if !p.turning(now) {
		p.decide(now)
	}
}

// turning reports whether a turn is still on its way, and times one that is not.
func (p *player) turning(now time.Time) bool {
	const giveUpAfter = 10 // Steps.
	t := p.turn
	if t == nil {
		return false
	}
	if t.steps++; p.heading != t.to && t.steps < giveUpAfter {
		return true
	}
	if !t.pressed.IsZero() {
		p.tally.Latencies = append(p.tally.Latencies, now.Sub(t.pressed))
	}
	p.turn = nil
	return false
}

// decide dodges at once if it must. Otherwise it spends the keys that are due,
// and one or two in advance, on heading for food.
func (p *player) decide(now time.Time) {
	b := &p.board
	best := b.bestWay(p.head, p.heading)
	ahead := p.head.Add(p.heading.step())
	switch {
	case best == p.heading:
		if now.After(p.keyDue.Add(keyEvery)) {
			p.pressSoon(best, nil)
		}
	case b.room(p.head, p.heading) < 2:
		p.turn = &turn{to: best}
		p.spendKey()
		p.Press(best.key())
	case now.After(p.keyDue.Add(-keyEvery)) && b.room(ahead, best) > 0: // It may turn a step late.
		p.turn = &turn{to: best}
		p.pressSoon(best, p.turn)
	}
}

func (p *player) spendKey() {
	p.keyDue = p.keyDue.Add(keyEvery)
	p.tally.Keys++
}

// pressSoon presses a key at a random moment of the tick, as a person does.
func (p *player) pressSoon(d direction, timed *turn) {
	p.spendKey()
	time.AfterFunc(rand.N(Tick), func() {
		if timed != nil {
			p.mu.Lock()
			timed.pressed = time.Now()
			p.mu.Unlock()
		}
		p.Press(d.key())
	})
}
