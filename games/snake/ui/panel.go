package ui

import (
	"strconv"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// The side panel gives each seat two rows that never move: a name, and beneath
// it a likeness of the snake with its score and kills. The first column is left
// for marking the viewer's own.
const (
	panelWidth = screen.TableWidth - boardWidth
	nameLeft   = 1
	scoreRight = 12
	longestTop = 1 + 2*snake.MaxPlayers
)

func panel(c *screen.Canvas) *screen.Canvas { return c.Sub(boardWidth, 0, panelWidth, boardHeight) }

func nameRow(s *snake.Snake) int { return 1 + 2*int(s.Seat) }

func drawPanel(c *screen.Canvas, v *snake.View) {
	c.Right(0, "score kills", screen.Faint)
	for i := range v.Snakes {
		drawStanding(c, v, &v.Snakes[i])
	}
	if v.Mode != snake.Endless {
		return
	}
	c.Text(nameLeft, longestTop, "Longest ─────────", screen.Faint)
	// Living snakes are left out: to follow them would add bytes at every bite.
	if len(v.Longest) == 0 {
		c.Text(nameLeft, longestTop+1, "Set by a crash", screen.Faint)
	}
	for i, run := range v.Longest {
		y := longestTop + 1 + i
		x := c.Right(y, strconv.Itoa(run.Length), screen.Plain)
		c.Text(nameLeft, y, screen.Fit(run.Name, x-nameLeft-1), screen.Plain)
	}
}

func drawStanding(c *screen.Canvas, v *snake.View, s *snake.Snake) {
	y, name := nameRow(s), screen.Strong
	// An endless snake is back too soon to be worth redrawing.
	if !s.Alive && v.Mode != snake.Endless {
		name = screen.Faint
		x := drawShortBody(c, nameLeft, y+1, s.Seat, screen.Faint)
		c.Text(x, y+1, wreckHead, screen.Faint)
	} else {
		drawLikeness(c, nameLeft, y+1, s.Seat)
	}
	c.Text(nameLeft, y, screen.Fit(s.Name, panelWidth-nameLeft), name)
	score := strconv.Itoa(s.Score)
	c.Text(scoreRight-len(score), y+1, score, screen.Plain)
	c.Right(y+1, strconv.Itoa(s.Kills), screen.Plain)
}
