package snake

// A board answers what the rules of collision ask, as it stands before a step.
type board[C cell[C]] interface {
	Inside(C) bool
	HasFood(C) bool
	// Occupant returns the snake that covers a cell, or nil.
	Occupant(C) *runner[C]
	// Around returns at least the snakes whose heads are in a cell or next to it.
	// The result lasts until the next call.
	Around(C) []*runner[C]
	// Stretches reports whether a snake's tail stays though it does not eat.
	Stretches(*runner[C]) bool
}

// judge works out one step of the snakes that are marked as moving: where each
// goes, whether it eats, and what eliminates it. Nothing has moved yet when a
// crash is judged, so no snake goes first.
func judge[C cell[C]](b board[C], snakes []*runner[C]) {
	for _, p := range snakes {
		if p.moves {
			p.aim()
		}
	}
	for _, p := range snakes {
		p.eats = p.moves && b.HasFood(p.next) && headOn(b, p) == nil
		p.grows = p.eats || b.Stretches(p)
	}
	for _, p := range snakes {
		if p.fate = nil; p.moves {
			p.fate = crash(b, p)
		}
	}
}

// headOn returns a snake that enters the same cell as p, or swaps cells with it.
func headOn[C cell[C]](b board[C], p *runner[C]) *runner[C] {
	for _, q := range b.Around(p.next) {
		if q != p && q.moves && (q.next == p.next || q.next == p.Body[0] && p.next == q.Body[0]) {
			return q
		}
	}
	return nil
}

// crash returns what eliminates p in this step, if anything, and credits the kill.
func crash[C cell[C]](b board[C], p *runner[C]) *Death {
	if !b.Inside(p.next) {
		return &Death{Cause: Border}
	}
	if q := headOn(b, p); q != nil {
		return &Death{Cause: HeadOn, By: q.Name}
	}
	switch q := b.Occupant(p.next); {
	case q == nil || q.leaves(p.next):
		return nil
	case q == p:
		return &Death{Cause: Self}
	default:
		q.Kills++
		return &Death{Cause: Side, By: q.Name}
	}
}
