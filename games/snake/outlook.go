package snake

import "math"

// Where there is food, it is worth more than a hunt unless the bot is this long
// and its rival this near.
const huntingLength, huntingRange = 8, 8

// An outlook is the board as one bot weighs it up.
type outlook struct {
	view   *Board
	trails bool
	me     *Snake
	// rival is the moving snake whose head is nearest, or nil.
	rival *Snake
	// safe is the cells that the border is not about to take, open those that
	// can be entered on the next tick, and contested those that another head
	// can enter too.
	safe, open, contested region
}

func survey(v *View, me *Snake) outlook {
	o := outlook{view: v.Board, trails: v.Mode == Trails, me: me, open: field(v.Inset)}
	if o.safe = o.open; v.Closing {
		o.safe = field(v.Inset + 1)
	}
	nearest := math.MaxInt
	for i := range v.Snakes {
		s := &v.Snakes[i]
		if !s.Alive {
			continue
		}
		body := s.Body
		if o.tailMoves(s) && (s == me || o.foodDistance(body[0]) != 1) {
			body = body[:len(body)-1]
		}
		o.open.remove(body...)
		if s == me || s.Countdown > 0 {
			continue
		}
		for _, d := range s.Heading.choices() {
			o.contested.add(s.Body[0].move(d, 1))
		}
		if d := s.Body[0].distance(me.Body[0]); d < nearest {
			o.rival, nearest = s, d
		}
	}
	return o
}

func (o *outlook) tailMoves(s *Snake) bool {
	return s.Alive && s.Countdown == 0 && !o.trails
}

// foodDistance returns the steps from p to the nearest food, or 0 with none.
func (o *outlook) foodDistance(p Point) int {
	nearest := 0
	for i, f := range o.view.Food {
		if d := p.distance(f); i == 0 || d < nearest {
			nearest = d
		}
	}
	return nearest
}

// recede opens the cells that tails leave n ticks after the next one.
func (o *outlook) recede(open *region, n int) {
	for i := range o.view.Snakes {
		s := &o.view.Snakes[i]
		if at := len(s.Body) - 1 - n; o.tailMoves(s) && at >= 0 && o.safe.has(s.Body[at]) {
			open.add(s.Body[at])
		}
	}
}

// lifetime estimates how many ticks, up to limit, a snake can last after
// entering next, if others take the cells in taken: it lasts while it can reach
// more cells than it has used.
func (o *outlook) lifetime(next Point, taken *region, limit int) int {
	open := o.open
	open.subtract(taken)
	var reached region
	reached.add(next)
	for tick := 1; tick < limit; tick++ {
		o.recede(&open, tick-1)
		reached.spread(&open)
		switch size := reached.size(); {
		case size >= limit:
			return limit
		case size <= tick:
			return tick
		}
	}
	return limit
}

// advantage rates entering next by how much more of the board the bot then
// reaches first than its rival does, given the rival's best reply. Shutting the
// rival in is worth more than any share.
func (o *outlook) advantage(next Point) int {
	if o.rival == nil {
		return 0
	}
	if !o.trails && (len(o.me.Body) < huntingLength || next.distance(o.rival.Body[0]) > huntingRange) {
		return 0
	}
	var taken region
	taken.add(next)
	worst := 2 * Width * Height
	for _, d := range o.rival.Heading.choices() {
		reply := o.rival.Body[0].move(d, 1)
		if o.open.has(reply) && reply != next && o.lifetime(reply, &taken, huntingRange) == huntingRange {
			worst = min(worst, o.race(next, reply))
		}
	}
	return worst
}

// race floods the board from two heads at once, and returns how many more cells
// the first takes than the second.
func (o *outlook) race(first, second Point) int {
	var mine, theirs region
	mine.add(first)
	theirs.add(second)
	open := o.open
	open.remove(first, second)
	ticks := Width * Height
	if !o.trails {
		ticks = 2 * huntingRange // Later than that, the bodies will be elsewhere.
	}
	// A cell that both reach at once counts for both, which cancels out.
	for range ticks {
		if grewMine, grewTheirs := mine.spread(&open), theirs.spread(&open); !grewMine && !grewTheirs {
			break
		}
		open.subtract(&mine)
		open.subtract(&theirs)
	}
	return mine.size() - theirs.size()
}
