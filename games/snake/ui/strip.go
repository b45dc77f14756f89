package ui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// A strip is what lies beneath a large board, where scrolling does not disturb it.
type strip struct {
	rows      int
	board     image.Point // In cells.
	standings *snake.Standings
	wild      bool
	// news is the time that is left, the number alive, or a warning. The wilds have none.
	news string

	// The rest is of the snake that the camera follows.
	name                       string // Empty for the viewer's own.
	skin                       uint8
	length, best, score, place int
	boost                      bool
	onMap                      image.Point
}

func (t *camera) strip(view *snake.View, rows int) strip {
	m := strip{rows: rows, board: view.Size(), wild: view.Mode == snake.Wilds, news: newsOf(view.Board)}
	me := t.subject(view)
	t.rank(view, me)
	m.standings = t.standings
	if me == nil {
		return m
	}
	m.skin, m.length, m.best, m.place, m.boost, m.onMap = skinOf(me.Seat), len(me.Body), me.Best, t.place, me.Boost, m.toMap(me.Focus)
	if !m.wild {
		m.score = me.Score
	}
	if view.You == nil {
		m.name = me.Name
	} else {
		m.skin = ownSkin
	}
	return m
}

func newsOf(b *snake.Board) string {
	switch {
	case b.Mode == snake.Wilds:
		return ""
	case b.Mode == snake.Rush:
		return fmt.Sprintf(" %2ds left", b.SecondsLeft)
	case b.Closing:
		return " Closing in!"
	}
	alive := 0
	for i := range b.Snakes {
		if b.Snakes[i].Alive {
			alive++
		}
	}
	return fmt.Sprintf(" %d alive", alive)
}

// rank takes up the latest standings. In a crowd each player does so at a tick of their
// own, or a thousand screens would all be drawn again at once.
func (t *camera) rank(view *snake.View, me *snake.Snake) {
	const turns = 20
	if view.You != nil && t.standings != nil && t.standings.Players > 2*turns && (view.Tick+int(me.Seat))/turns == (t.rankedAt+int(me.Seat))/turns {
		return
	}
	if t.standings, t.place, t.rankedAt = view.Standings, 0, view.Tick; me != nil {
		t.place = me.Place
	}
}

// mapSize keeps the proportions of the board.
func (m strip) mapSize() image.Point { return image.Pt(3*m.rows, m.rows) }

func (m strip) toMap(s snake.Point) image.Point {
	x, y := s.XY()
	size := m.mapSize()
	return image.Pt(min(x*size.X/m.board.X, size.X-1), min(y*size.Y/m.board.Y, size.Y-1))
}

func (m marks) drawStrip(c *screen.Canvas) {
	w, h := c.Size()
	board := c.Sub(0, 0, w, h-m.rows)
	m.drawPointer(board)
	left := 0
	if m.rows > 1 {
		left = m.mapSize().X + 1
		m.drawMap(c.Sub(0, h-m.rows, left, m.rows))
		m.drawLeaders(c.Sub(left, h-m.rows+1, w-left, m.rows-1))
	}
	m.drawStatus(c.Sub(left, h-m.rows, w-left, 1))
}

func (m marks) drawMap(c *screen.Canvas) {
	size := m.mapSize()
	c.Sub(0, 0, size.X, size.Y).Fill('░', screen.Faint)
	for _, l := range slices.Backward(m.standings.Leaders) {
		p := m.toMap(l.Head)
		c.Put(p.X, p.Y, char('•', ink(skinOf(l.Seat))))
	}
	if m.place > 0 {
		c.Put(m.onMap.X, m.onMap.Y, char('@', screen.Strong))
	}
}

// drawLeaders lists the leaders down each column in turn. A length or score stands between
// its snake's colour and name, where it cannot be taken for the next one's.
func (m marks) drawLeaders(c *screen.Canvas) {
	const most, widest = 10, 26
	w, rows := c.Size()
	each := min(widest, w/((most+rows-1)/rows))
	for i, l := range m.standings.Leaders {
		digits := max(3, len(strconv.Itoa(m.standings.Leaders[0].Length)))
		entry, style := c.Sub(i/rows*each, i%rows, each-1, 1), screen.Faint
		skin, figure := skinOf(l.Seat), l.Score
		if i+1 == m.place {
			style = screen.Strong
		}
		if l.Seat == m.seat {
			skin = m.skin
		}
		if m.wild {
			figure = l.Length
		}
		entry.Put(0, 0, swatch(skin, m.variant))
		x := entry.Text(1, 0, fmt.Sprintf("%*d ", digits, figure), screen.Plain)
		entry.Text(x, 0, shortName(l.Name, each-1-x), style)
	}
}

// shortName fits a name into w columns. A tag such as "[bot]" goes first, since it
// does not tell one snake from another.
func shortName(name string, w int) string {
	if screen.Width(name) > w {
		name, _, _ = strings.Cut(name, "[")
	}
	return screen.Fit(name, w)
}

// drawStatus draws the line under the board. Its parts keep their places, so that a
// bite changes one digit.
func (m marks) drawStatus(c *screen.Canvas) {
	c.Fill('─', screen.Faint)
	w, _ := c.Size()
	c.Right(0, m.news, screen.Warning)
	w -= screen.Width(m.news)
	if text, _ := m.banner(); text != "" || m.place == 0 {
		m.drawBanner(c.Sub(0, 0, w, 1), 0)
		return
	}
	drawLikeness(c, 0, 0, m.skin, true, m.variant)
	x := likenessWidth
	add := func(text string, style screen.Style) {
		if x+screen.Width(text) <= w {
			x = c.Text(x, 0, text, style)
		}
	}
	if m.name != "" {
		add(" "+m.name, screen.Strong)
	}
	if m.wild {
		add(fmt.Sprintf(" Length %-3d ", m.length), screen.Strong)
	} else {
		add(fmt.Sprintf(" Score %-2d ", m.score), screen.Strong)
	}
	add(fmt.Sprintf("%s of %d ", humanize.Ordinal(m.place), max(m.place, m.standings.Players)), screen.Plain)
	if m.wild {
		add(fmt.Sprintf("· best %d ", m.best), screen.Faint)
	}
	if m.boost {
		c.Right(0, " BOOST ", screen.Warning.With(screen.Reverse))
	}
}
