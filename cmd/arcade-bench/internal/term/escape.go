package term

import "bytes"

// escape obeys the sequence at the start of p and returns its length, or 0 if
// it is not all there.
func (s *Screen) escape(p []byte) int {
	if len(p) < 2 {
		return 0
	}
	switch p[1] {
	case '[':
		return s.sequence(p)
	case ']', 'P', '_':
		// A string ends at a bell, or at an escape that is then skipped in turn.
		if i := bytes.IndexAny(p[2:], "\a\x1b"); i >= 0 {
			return 2 + i
		}
		return 0
	case 'D':
		s.down()
	case 'M':
		s.up()
	}
	return 2
}

func (s *Screen) sequence(p []byte) int {
	var (
		params  [16]int
		last    int
		private bool
	)
	for i := 2; i < len(p); i++ {
		switch b := p[i]; {
		case '0' <= b && b <= '9':
			params[last] = min(params[last]*10+int(b-'0'), 9999)
		case b == ';' || b == ':':
			last = min(last+1, len(params)-1)
		case b < '@':
			private = true
		default:
			const autowrap = 7
			switch {
			case private && params[0] == autowrap && (b == 'h' || b == 'l'):
				s.noWrap = b == 'l'
			case private:
			case b == 'm':
				s.style(params[:last+1])
			default:
				s.obey(b, params[0], params[1])
			}
			return i + 1
		}
	}
	return 0
}

func (s *Screen) obey(final byte, first, second int) {
	n, x := max(first, 1), min(s.x, s.width-1)
	row := s.rows[s.y]
	switch final {
	case 'H', 'f':
		s.moveTo(second-1, n-1)
	case 'A':
		s.moveTo(x, s.y-n)
	case 'B':
		s.moveTo(x, s.y+n)
	case 'C':
		s.moveTo(x+n, s.y)
	case 'D':
		s.moveTo(x-n, s.y)
	case 'G', '`':
		s.moveTo(n-1, s.y)
	case 'd':
		s.moveTo(x, n-1)
	case 'I':
		s.moveTo((x/tabWidth+n)*tabWidth, s.y)
	case 'Z':
		s.moveTo(((x+tabWidth-1)/tabWidth-n)*tabWidth, s.y)
	case 'b':
		for range n {
			s.put(s.last)
		}
	case 'X':
		clear(row[x:min(x+n, s.width)])
	case 'K':
		erase(row, x, first)
	case 'J':
		erase(row, x, first)
		for y, other := range s.rows {
			if y < s.y && first != 0 || y > s.y && first != 1 {
				clear(other)
			}
		}
	case '@':
		s.shift(row[x:], n)
	case 'P':
		s.shift(row[x:], -n)
	case 'L':
		s.scroll(s.y, n)
		s.x = 0
	case 'M':
		s.scroll(s.y, -n)
		s.x = 0
	case 'S':
		s.scroll(s.above, -n)
	case 'T':
		s.scroll(s.above, n)
	case 'r':
		s.above, s.below = n-1, 0
		if second > 0 {
			s.below = max(len(s.rows)-second, 0)
		}
		s.moveTo(0, 0)
	}
}

// erase blanks a row from x on (mode 0), up to x (mode 1) or wholly.
func erase(row []Cell, x, mode int) {
	switch mode {
	case 0:
		clear(row[x:])
	case 1:
		clear(row[:x+1])
	default:
		clear(row)
	}
}

func (s *Screen) style(params []int) {
	for i := 0; i < len(params); i++ {
		switch p := params[i]; {
		case p == 0:
			s.pen = Pen{}
		case p == 7 || p == 27:
			s.pen.Reverse = p == 7
		case 30 <= p && p <= 37:
			s.pen.Colour = uint16(1 + p - 30)
		case 90 <= p && p <= 97:
			s.pen.Colour = uint16(1 + 8 + p - 90)
		case p == 39:
			s.pen.Colour = 0
		case (p == 38 || p == 48) && i+2 < len(params):
			if i += 2; p == 38 {
				s.pen.Colour = uint16(1 + params[i])
			}
		}
	}
}
