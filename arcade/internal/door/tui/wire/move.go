package wire

import "math"

// The cursor either jumps to a place or steps there from where it is. Each cost
// is the number of bytes that the matching part of moveTo writes.

// moveTo moves the cursor by the shorter way.
func (e *encoder) moveTo(x, y int) {
	switch {
	case x == e.x && y == e.y:
	case e.stepCost(x, y) < jumpCost(x, y):
		e.stepRows(y - e.y)
		e.stepToColumn(x)
	default:
		e.buf = append(e.buf, "\x1b["...)
		e.number(y + 1)
		if x > 0 {
			e.buf = append(e.buf, ';')
			e.number(x + 1)
		}
		e.buf = append(e.buf, 'H')
	}
	e.x, e.y = x, y
}

func jumpCost(x, y int) int {
	if x == 0 {
		return 3 + digits(y+1)
	}
	return 4 + digits(y+1) + digits(x+1)
}

func (e *encoder) stepCost(x, y int) int {
	if e.y == unknown || e.x == unknown && x > 0 && e.ascii {
		return math.MaxInt16
	}
	cost := 0
	switch rows := max(y-e.y, e.y-y); {
	case rows == 1:
		cost = 2
	case rows > 1:
		cost = 3 + digits(rows)
	}
	switch {
	case x == e.x:
		return cost
	case x == 0:
		return cost + 1
	case e.x == unknown:
		return cost + 3 + digits(x+1)
	case x < e.x:
		return cost + min(e.x-x, 3+digits(e.x-x))
	case x == e.x+1:
		return cost + 3
	}
	return cost + 3 + digits(x-e.x)
}

// stepRows moves down n rows, or up. It never sends a line feed, after which
// some terminals keep the column and others do not. Index and reverse index
// would scroll at the window's edge, but no move leads there.
func (e *encoder) stepRows(n int) {
	switch {
	case n == 1:
		e.buf = append(e.buf, "\x1bD"...)
	case n == -1:
		e.buf = append(e.buf, "\x1bM"...)
	case n > 0:
		e.sequence(n, 'B')
	case n < 0:
		e.sequence(-n, 'A')
	}
}

func (e *encoder) stepToColumn(x int) {
	switch {
	case x == e.x:
	case x == 0:
		e.buf = append(e.buf, '\r')
	case e.x == unknown:
		e.sequence(x+1, 'G')
	case x > e.x:
		e.sequence(x-e.x, 'C')
	case e.x-x < 4:
		e.buf = append(e.buf, "\b\b\b"[:e.x-x]...)
	default:
		e.sequence(e.x-x, 'D')
	}
}

// sequence appends a control sequence whose one parameter defaults to 1.
func (e *encoder) sequence(n int, final byte) {
	e.buf = append(e.buf, "\x1b["...)
	if n != 1 {
		e.number(n)
	}
	e.buf = append(e.buf, final)
}

func digits(n int) int {
	switch {
	case n < 10:
		return 1
	case n < 100:
		return 2
	}
	return 3
}
