package ui

import (
	"image"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// A table is one viewer's layer. All that it shows follows from the scene.
type table struct{}

// Layout puts the result card on the side of the board away from the last crash.
func (table) Layout(s screen.Scene) screen.Layout {
	const margin = 1 + screen.ResultWidth/2
	result := image.Pt(boardWidth/2, boardHeight/2)
	v := s.View.(*snake.View)
	for i := range v.Snakes {
		if d := v.Snakes[i].Death; v.Over && d != nil && d.Tick == v.Tick {
			result.X = margin
			if x, _ := locate(d.Wreck[0]); x < boardWidth/2 {
				result.X = boardWidth - margin
			}
		}
	}
	return screen.Layout{Width: screen.TableWidth, Height: boardHeight, Result: result}
}

func (table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := s.View.(*snake.View)
	me := v.Snake(s.Seat)
	if me == nil {
		if v.Mode != snake.Endless && v.Tick == 0 {
			drawWatchersCountdown(c, v)
		}
		return 0
	}
	c.Text(boardWidth, nameRow(me), "▸", screen.Accent)
	drawOwnLikeness(c, me)
	switch {
	case me.Countdown > 0:
		drawPointer(c, me)
		drawBanner(c, startBanners[me.Countdown], screen.Warning)
	case me.Death != nil:
		drawBanner(c, "You "+me.Death.String(), screen.Bad)
	case !me.Alive:
		drawBanner(c, "Waiting for a clear place to start", screen.Warning)
	}
	return 0
}

// drawOwnLikeness shows in the top border which snake is the viewer's. A mark
// that moved with the snake would have to be sent at every tick.
func drawOwnLikeness(c *screen.Canvas, me *snake.Snake) {
	const label = " You are "
	x := c.Text(boardWidth-len(label)-likenessWidth-3, 0, label, screen.Strong)
	drawLikeness(c, x, 0, me.Seat)
	c.Text(x+likenessWidth, 0, " ", screen.Plain)
}

// These are indexed by the countdown.
var (
	startBanners = [...]string{1: "Starting in 1", 2: "Starting in 2", 3: "Starting in 3"}
	pointerTags  = [...]string{1: " YOU 1 ", 2: " YOU 2 ", 3: " YOU 3 "}
)

func drawWatchersCountdown(c *screen.Canvas, v *snake.View) {
	for i := range v.Snakes {
		if n := v.Snakes[i].Countdown; n > 0 {
			drawBanner(c, startBanners[n], screen.Warning)
			return
		}
	}
}

// drawPointer labels a waiting snake and shows which way it will go.
func drawPointer(c *screen.Canvas, me *snake.Snake) {
	tag, style := pointerTags[me.Countdown], screen.Strong.With(screen.Reverse)
	x, y := locate(me.Body[0])
	switch me.Heading {
	case snake.Up:
		c.Text(x, y-1, "▲▲", screen.Strong)
	case snake.Down:
		c.Text(x, y+1, "▼▼", screen.Strong)
	case snake.Left:
		c.Text(x-2, y, "◀◀", screen.Strong)
	case snake.Right:
		c.Text(x+2, y, "▶▶", screen.Strong)
	}

	// The tag goes beside the snake, towards the middle of the board.
	switch upright := me.Heading == snake.Up || me.Heading == snake.Down; {
	case upright && x < boardWidth/2:
		c.Text(x+2, y, "←", screen.Strong)
		c.Text(x+4, y, tag, style)
	case upright:
		c.Text(x-1, y, "→", screen.Strong)
		c.Text(x-2-len(tag), y, tag, style)
	case y < boardHeight/2:
		c.Text(x, y+1, "↑", screen.Strong)
		c.Text(x-len(tag)/2, y+2, tag, style)
	default:
		c.Text(x, y-1, "↓", screen.Strong)
		c.Text(x-len(tag)/2, y-2, tag, style)
	}
}

// drawBanner writes on the bottom border, where it hides no play.
func drawBanner(c *screen.Canvas, text string, style screen.Style) {
	const y = boardHeight - 1
	style = style.With(screen.Reverse)
	x := c.Text((boardWidth-screen.Width(text))/2-1, y, " ", style)
	x = c.Text(x, y, text, style)
	c.Text(x, y, " ", style)
}

func (table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	key, ok := msg.(tea.KeyPressMsg)
	if !ok || key.Mod&(tea.ModCtrl|tea.ModAlt) != 0 {
		return "", false
	}
	var d snake.Direction
	switch unicode.ToLower(key.Code) {
	case tea.KeyUp, 'w', 'k':
		d = snake.Up
	case tea.KeyRight, 'd', 'l':
		d = snake.Right
	case tea.KeyDown, 's', 'j':
		d = snake.Down
	case tea.KeyLeft, 'a', 'h':
		d = snake.Left
	default:
		return "", false
	}
	if me := s.View.(*snake.View).Snake(s.Seat); me == nil || !me.Alive {
		return "", true
	}
	return d.String(), true
}

var steering = []screen.Hint{{Key: "←↑↓→/wasd/hjkl", Does: "steer"}}

func (table) Hints(s screen.Scene) []screen.Hint {
	v := s.View.(*snake.View)
	if me := v.Snake(s.Seat); me == nil || v.Over || !me.Alive && v.Mode != snake.Endless {
		return nil
	}
	return steering
}
