package ui

import (
	"image"
	"strconv"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// boxVariants are the layouts of the box, from the largest to the smallest.
var boxVariants = [...]variant{thrice, 5, twice, 3, usual, usual | squeezed, usual | turned, halves, halves | squeezed}

func (v variant) layout() screen.Layout {
	p := v.panel()
	return screen.Layout{Width: p.end, Height: p.height, Variant: int(v)}
}

// A boxTable is one viewer's side of the box.
type boxTable struct {
	// chosen is the best variant for space, or zero.
	chosen variant
	space  image.Point
}

func (t *boxTable) variant(s screen.Scene) variant {
	if t.chosen == 0 || t.space != s.Space || t.chosen.has(patterned) != s.Settings.Patterns {
		for _, v := range boxVariants {
			// Patterns need whole characters, which an odd scale cuts in two.
			cut := s.Settings.Patterns && v.scale()%2 == 1 && v.scale() > int(halves)
			// The turned box has no room for the table of the longest.
			cut = cut || v.has(turned) && s.View.(*snake.View).Mode == snake.Endless
			if t.chosen, t.space = v.withSettings(s.Settings), s.Space; s.Fits(v.layout()) && !cut {
				break
			}
		}
	}
	return t.chosen
}

// layout puts the result card on the side of the board away from the last crash.
func (t *boxTable) layout(s screen.Scene) screen.Layout {
	const margin = 1 + screen.ResultWidth/2
	view, v := s.View.(*snake.View), t.variant(s)
	l, board := v.layout(), v.boardSize()
	l.Result = board.Div(2)
	for i := 0; view.Over && i < len(view.Snakes); i++ {
		if d := view.Snakes[i].Death; d != nil && d.Tick == view.Tick {
			l.Result.X = max(margin, board.X/4)
			if x, _ := d.Wreck[0].XY(); x < snake.Width/2 {
				l.Result.X = board.X - l.Result.X
			}
		}
	}
	return l
}

// A plight is what a viewer has to be told of their snake, if anything.
type plight struct {
	countdown int
	// awaitsKey is set while a key would cut the countdown short, and held while it stands still.
	awaitsKey, held bool
	// head and heading are set during a player's own countdown.
	head    image.Rectangle
	heading snake.Direction
	death   *snake.Death
	waiting bool
}

func (p plight) banner() (string, screen.Style) {
	switch {
	case p.held:
		return "Get ready", screen.Warning
	case p.awaitsKey:
		return "Starting in " + strconv.Itoa(p.countdown) + ", or steer now", screen.Warning
	case p.countdown > 0:
		return "Starting in " + strconv.Itoa(p.countdown), screen.Warning
	case p.death != nil:
		return "You " + p.death.String(), screen.Bad
	case p.waiting:
		return "Waiting for a clear place", screen.Warning
	}
	return "", screen.Plain
}

// drawBanner writes in the middle of row y, which is a border and so hides no play.
func (p plight) drawBanner(c *screen.Canvas, y int) {
	if text, style := p.banner(); text != "" {
		w, _ := c.Size()
		c.Centre(y, " "+screen.Fit(text, w-2)+" ", style.With(screen.Reverse))
	}
}

// drawPointer labels a waiting snake, and shows which way it will go.
func (p plight) drawPointer(c *screen.Canvas) {
	at, size := p.head, image.Pt(c.Size())
	if at.Empty() {
		return
	}
	mid := image.Pt(at.Min.X+(at.Dx()-1)/2, at.Min.Y+(at.Dy()-1)/2)
	ahead := [...]image.Point{{mid.X, at.Min.Y - 1}, {at.Max.X + 1, mid.Y}, {mid.X, at.Max.Y}, {at.Min.X - 2, mid.Y}}[p.heading]
	c.Put(ahead.X, ahead.Y, char(arrows[p.heading], screen.Strong))

	// The tag goes beside the snake, towards the middle.
	tag := " YOU " + strconv.Itoa(p.countdown) + " "
	var arrow rune
	var arrowAt, tagAt image.Point
	switch upright := p.heading == snake.Up || p.heading == snake.Down; {
	case upright && mid.X < size.X/2:
		arrow, arrowAt, tagAt = '←', image.Pt(at.Max.X, mid.Y), image.Pt(at.Max.X+2, mid.Y)
	case upright:
		arrow, arrowAt, tagAt = '→', image.Pt(at.Min.X-1, mid.Y), image.Pt(at.Min.X-2-len(tag), mid.Y)
	case mid.Y < size.Y/2:
		arrow, arrowAt, tagAt = '↑', image.Pt(mid.X, at.Max.Y), image.Pt(mid.X-len(tag)/2, at.Max.Y+1)
	default:
		arrow, arrowAt, tagAt = '↓', image.Pt(mid.X, at.Min.Y-1), image.Pt(mid.X-len(tag)/2, at.Min.Y-2)
	}
	c.Put(arrowAt.X, arrowAt.Y, char(arrow, screen.Strong))
	c.Text(max(0, min(tagAt.X, size.X-len(tag))), tagAt.Y, tag, screen.Strong.With(screen.Reverse))
}

// marks is all that one viewer's own layer is drawn from.
type marks struct {
	variant
	plight
	strip // Zero in the box.
	seat  game.Seat
	over  bool // This changes the hints.
	// titleWidth is what the top border has to leave alone.
	titleWidth int
}

func (t *table) marks(s screen.Scene) marks {
	view, origin := s.View.(*snake.View), boxOrigin
	var offset image.Point
	m := marks{seat: game.Watcher, over: view.Over}
	if view.Large {
		l := t.camera.layout(s, view)
		m.variant, m.strip = variant(l.Variant), t.camera.strip(view, l.Height-l.Camera.Part.Dy())
		origin, offset = image.Point{}.Sub(l.Camera.Part.Min), inWall
	} else {
		m.variant, m.titleWidth = t.box.variant(s), len(title(view.Board))
	}
	if me := view.Snake(s.Seat); me != nil {
		m.seat, m.countdown, m.death, m.waiting = me.Seat, me.Countdown, me.Death, !me.Alive
		if me.Countdown > 0 {
			m.awaitsKey, m.held = me.AwaitsKey(), s.Stopped
			m.head, m.heading = m.locate(origin, image.Pt(me.Body[0].XY()).Add(offset)), m.turnHeading(me.Heading)
		}
	} else if view.Mode != snake.Endless && view.Mode != snake.Wilds && view.Tick == 0 {
		for i := range view.Snakes {
			m.countdown = max(m.countdown, view.Snakes[i].Countdown)
		}
	}
	return m
}

func (m marks) drawOnBox(c *screen.Canvas) {
	size := m.boardSize()
	board := c.Sub(0, 0, size.X, size.Y)
	if m.seat != game.Watcher {
		if p := m.panel(); !m.has(turned) {
			c.Text(p.mark, p.row(m.seat), "▸", screen.Accent)
		}
		// The border says which snake is the viewer's. A mark that moved with the
		// snake would have to be sent at every tick.
		const label = " You are "
		if x := size.X - len(label) - likenessWidth - 3; x >= m.titleWidth+4 {
			x = c.Text(x, 0, label, screen.Strong)
			drawLikeness(c, x, 0, skinOf(m.seat), true, m.variant)
			c.Text(x+likenessWidth, 0, " ", screen.Plain)
		}
	}
	m.drawPointer(board)
	if m.variant&^patterned == usual|squeezed { // It has no bottom border.
		m.drawBanner(c.Sub(0, 0, size.X-2*likenessWidth-6, 1), 0)
	} else {
		m.drawBanner(board, size.Y-1)
	}
}
