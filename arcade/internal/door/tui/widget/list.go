package widget

import (
	"strings"

	"ssharcade/games/screen"
)

// A List is a cursor over rows that it does not hold, so its cost follows the
// rows in sight and not the length of the list. The zero List is ready to use.
//
// Bubbles' list and table take over 20 times as long for a frame, and keep 10 KiB
// or more for each list of each connection (BenchmarkList). A Menu is a List too.
type List struct {
	At int
	// Cautious makes a click only choose a row, unless it is chosen already. Otherwise
	// a click is also Enter.
	Cautious  bool
	top, rows int
}

// Move moves the cursor among n rows, and reports whether the key moved it.
func (l *List) Move(key string, n int) bool {
	l.clamp(n)
	was := l.At
	l.At += step(key, l.rows, n)
	l.clamp(n)
	return l.At != was
}

// step returns how many of n rows a key moves by.
func step(key string, page, n int) int {
	switch key {
	case "up":
		return -1
	case "down":
		return 1
	case "pgup":
		return -max(1, page-1)
	case "pgdown":
		return max(1, page-1)
	case "home":
		return -n
	case "end":
		return n
	}
	return 0
}

func (l *List) clamp(n int) { l.At = max(0, min(l.At, n-1)) }

// Draw has row draw each of the n rows that is in sight, on a canvas one row
// high. If the list has the focus, the row at the cursor is lit.
func (l *List) Draw(c *screen.Canvas, n int, focused bool, row func(c *screen.Canvas, i int)) {
	l.draw(c, n, 0, focused, row, func(i int) bool { return !l.Cautious || i == l.At })
}

// Clicked is part of [screen.Owner].
func (l *List) Clicked(i int) { l.At = i }

// draw is Draw, given the rows on which a click is also Enter. Each of the first
// tall rows also has the one under it, for which c must have room.
func (l *List) draw(c *screen.Canvas, n, tall int, focused bool, row func(c *screen.Canvas, i int), enters func(i int) bool) {
	w, h := c.Size()
	if w < 3 || h == 0 {
		return
	}
	l.clamp(n)
	l.rows = h
	l.top = max(0, min(l.top, l.At, n-h), l.At-h+1)
	Scrolling(c, func(by int) {
		l.top, l.At = l.top+by, l.At+by
		l.clamp(n)
	})
	y := func(i int) int { return i - l.top + min(i, tall) }
	for i := l.top; i < min(l.top+h, n); i++ {
		click := screen.Region{Owner: l, ID: i}
		if enters(click.ID) {
			click.Key = "enter"
		}
		c.Sub(0, y(i), w-1, y(i+1)-y(i)).MarkAs(click)
		row(c.Sub(1, y(i), w-2, 1), i)
	}
	if focused && n > 0 {
		c.Text(0, y(l.At), "▸", screen.Plain)
		light(c.Row(y(l.At))[:w-1])
	}
	scrollbar(c, l.top, n)
}

func light(row []screen.Cell) {
	for x := range row {
		if row[x].Rune == 0 {
			row[x] = screen.Cell{Rune: ' ', Width: 1}
		}
		row[x].Style = screen.Selected
	}
}

// scrollbar marks in the last column of c which part of n rows is in sight.
func scrollbar(c *screen.Canvas, top, n int) {
	w, h := c.Size()
	if n <= h || h == 0 {
		return
	}
	thumb := max(1, h*h/n)
	c.Sub(w-1, top*(h-thumb)/(n-h), 1, thumb).Fill('▐', screen.Faint)
}

// A Bar is a cursor over a row of labels. The zero Bar is ready to use.
type Bar struct{ At int }

// Move moves the cursor round n labels, and reports whether the key was for it.
func (b *Bar) Move(key string, n int) bool {
	switch key {
	case "left":
		b.At = (b.At + n - 1) % n
	case "right":
		b.At = (b.At + 1) % n
	default:
		return false
	}
	return true
}

// Press treats the labels as buttons. It does the one that the key names, or on
// Enter the one at the cursor, or else moves. It reports whether the key was for it.
func (b *Bar) Press(key string, buttons []Item) bool {
	if b.At = min(b.At, len(buttons)-1); key == "enter" {
		buttons[b.At].Do()
		return true
	}
	return Shortcut(key, buttons) || b.Move(key, len(buttons))
}

// Draw draws the labels on the first row of c, or as many around the cursor as
// fit. The one at the cursor is drawn in the style lit, and in the others an
// initial that is the item's key stands out. A click is Enter on a label.
func (b *Bar) Draw(c *screen.Canvas, labels []Item, lit screen.Style) {
	b.draw(c, labels, lit, screen.Region{Owner: b, Key: "enter"})
}

// DrawTabs is Draw for labels that are not buttons: a click gives one's index to choose.
func (b *Bar) DrawTabs(c *screen.Canvas, labels []Item, lit screen.Style, choose Action) {
	b.draw(c, labels, lit, screen.Region{Owner: choose})
}

// Clicked is part of [screen.Owner].
func (b *Bar) Clicked(i int) { b.At = i }

func (b *Bar) draw(c *screen.Canvas, labels []Item, lit screen.Style, click screen.Region) {
	w, _ := c.Size()
	b.At = min(b.At, len(labels)-1)
	width := func(labels []Item) (sum int) {
		for _, it := range labels {
			sum += screen.Width(it.Label) + 2
		}
		return sum
	}
	first, end := 0, len(labels)
	if width(labels) > w {
		for first < b.At && width(labels[first:b.At+1]) > w-2 {
			first++
		}
		for end > b.At+1 && width(labels[first:end]) > w-2 {
			end--
		}
	}
	x := max(0, (w-width(labels[first:end]))/2)
	for i := first; i < end; i++ {
		it, start, style := labels[i], x, screen.Plain
		if i == b.At {
			style = lit
		}
		x = c.Text(x, 0, " "+it.Label+" ", style)
		click.ID = i
		c.Sub(start, 0, x-start, 1).MarkAs(click)
		if style == screen.Plain && it.Key != "" && strings.HasPrefix(it.Label, strings.ToUpper(it.Key)) {
			c.Text(start+1, 0, it.Label[:len(it.Key)], screen.KeyName)
		}
	}
	More(c, 0, first > 0, end < len(labels))
}

// More marks the ends of row y beyond which there is more to see.
func More(c *screen.Canvas, y int, left, right bool) {
	if left {
		Styled("‹", screen.Accent).Pressing("←").Draw(c, 0, y)
	}
	if right {
		Styled("›", screen.Accent).Pressing("→").Right(c, y)
	}
}
