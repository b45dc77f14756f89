package wire

import (
	"slices"
	"sort"
	"unicode"

	"ssharcade/games/screen"
)

// A phrase is a stretch of a row that a terminal shapes as a whole, and whose
// width is therefore in doubt: words in Hindi or Persian, a flag, a joined
// emoji. It has to be written in one piece, and may come out narrower than the
// cells it was given. So no part of one is ever changed in place. Its row is
// erased and written again, with the cursor placed anew after each phrase.

// joins reports whether a character is sure to be part of a phrase.
func joins(r rune, marks [2]uint16) bool {
	// Most of any screen is ASCII, punctuation, lines and blocks, which need no table.
	return marks[0] != 0 || r >= '\u0300' && (r < '←' || r > '⟿') && (r < '‐' || r > '…') && joinsByItself(r)
}

func joinsByItself(r rune) bool {
	return '\u0590' <= r && r <= '\u1cff' || // from Hebrew to the last scripts of India
		'🏻' <= r && r <= '🏿' ||
		unicode.In(r, unicode.Mark, unicode.Cf, unicode.Regional_Indicator)
}

func cellJoins(c screen.Cell) bool { return joins(c.Rune, c.Marks) }

// findPhrases sets f.phrases.
func (f *frame) findPhrases(s *scratch) {
	if f.look.ASCII {
		return
	}
	var rows []int
	for _, c := range f.own {
		if cellJoins(c.cell) {
			rows = append(rows, c.pos.y())
		}
	}
	s.refs = slices.Grow(s.refs[:0], f.bounds.Dx())[:f.bounds.Dx()]
	for y := f.bounds.Min.Y; y < f.bounds.Max.Y && f.shared.joins; y++ {
		if f.shared.copyRow(s.refs, f.bounds.Min.X-f.origin.X, y-f.origin.Y); slices.Max(s.refs) >= doubtful {
			rows = append(rows, y)
		}
	}
	slices.Sort(rows)
	for _, y := range slices.Compact(rows) {
		for row := f.row(y); len(row) > 0; {
			n := doubtfulLen(row)
			if slices.ContainsFunc(row[:n], func(c change) bool { return joins(c.r, c.marks) }) {
				f.phrases = append(f.phrases, row[:n]...)
			}
			row = row[max(n, 1):]
		}
	}
}

// doubtfulLen counts the glyphs of doubtful width that row starts with, and the
// single spaces between them.
func doubtfulLen(row []change) int {
	doubtful := func(i int) bool {
		return i < len(row) && (row[i].r == screen.Tail || !surelyNarrow(row[i].r) || joins(row[i].r, row[i].marks))
	}
	n := 0
	for doubtful(n) || n > 0 && doubtful(n+1) && row[n].r == ' ' {
		n++
	}
	return n
}

// row returns all that is seen in row y.
func (f *frame) row(y int) []change {
	own := f.own.from(posAt(0, y))
	row := make([]change, f.size.X)
	for x := range row {
		p := posAt(x, y)
		row[x] = change{p, f.show(p, own.take(p))}
	}
	return row
}

// drawPhrases writes again each row whose phrases have changed.
func (e *encoder) drawPhrases(old, next *frame) {
	for was, is := old.phrases, next.phrases; len(was)+len(is) > 0; {
		y := min(firstRow(was), firstRow(is))
		before, after := cutRow(&was, y), cutRow(&is, y)
		if !slices.Equal(before, after) {
			e.rewrite(next.row(y), after)
		}
	}
}

func firstRow(changes []change) int {
	if len(changes) == 0 {
		return endPos.y()
	}
	return changes[0].pos.y()
}

// cutRow takes those of row y from the front of changes.
func cutRow(changes *[]change, y int) (row []change) {
	n := sort.Search(len(*changes), func(i int) bool { return (*changes)[i].pos.y() > y })
	row, *changes = (*changes)[:n], (*changes)[n:]
	return row
}

// rewrite erases a whole row and writes it, given the phrases in it.
func (e *encoder) rewrite(row, phrases []change) {
	e.moveTo(0, row[0].pos.y())
	e.setPen(pen{})
	e.buf = append(e.buf, "\x1b[K"...)
	inPhrase := false
	for x, c := range row {
		if len(phrases) == 0 || phrases[0].pos != c.pos {
			if inPhrase = false; c.glyph != blank || e.x == x && x+1 < len(row) && row[x+1].glyph != blank {
				e.write(row[x : x+1])
			}
			continue
		}
		if !inPhrase {
			e.moveTo(x, c.pos.y())
		}
		if c.r != screen.Tail {
			e.put(c.glyph)
		}
		inPhrase, phrases, e.x = true, phrases[1:], unknown
	}
}
