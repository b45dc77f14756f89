package ui

import (
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

const (
	// wreckMillis is how long an eliminated snake stays in sight.
	wreckMillis = 700
	wreckHead   = "XX"
)

// drawBoard draws all that every viewer sees alike.
func drawBoard(c *screen.Canvas, view game.View) {
	v := view.(*snake.View)
	drawBorder(c, v)
	for i := range v.Snakes {
		if s := &v.Snakes[i]; s.Death != nil && (v.Tick-s.Death.Tick)*v.TickMillis < wreckMillis {
			drawWreck(c, s)
		}
	}
	for _, f := range v.Food {
		drawCell(c, f, foodGlyph+" ", foodStyle)
	}
	for i := range v.Snakes {
		if s := &v.Snakes[i]; s.Alive {
			drawSnake(c, s)
		}
	}
	drawPanel(panel(c), v)
}

func drawBorder(c *screen.Canvas, v *snake.View) {
	board := c.Sub(0, 0, boardWidth, boardHeight)
	if v.Inset == 0 && !v.Closing {
		board.Box(title(v), screen.Faint)
		return
	}
	board.Box("The border is closing in!", screen.Style{Fg: screen.Red})
	for y := range snake.Height {
		for x := range snake.Width {
			switch p := (snake.Point{int8(x), int8(y)}); {
			case !p.Inside(v.Inset):
				drawCell(c, p, "▓▓", screen.Style{Fg: screen.Red})
			case v.Closing && !p.Inside(v.Inset+1):
				drawCell(c, p, "░░", screen.Style{Fg: screen.Yellow})
			}
		}
	}
}

func title(v *snake.View) string {
	switch alone := len(v.Snakes) == 1; {
	case v.Mode == snake.Endless:
		return "Endless"
	case v.Mode == snake.Trails && alone:
		return "Trails practice"
	case v.Mode == snake.Trails:
		return "Trails"
	case alone:
		return "Practice"
	}
	return "Classic"
}

// drawWreck draws an eliminated snake hollow, to show that it is harmless.
func drawWreck(c *screen.Canvas, s *snake.Snake) {
	skin := skins[s.Seat]
	style := screen.Style{Fg: skin.colour}
	drawCell(c, s.Death.Wreck[0], wreckHead, style)
	for _, p := range s.Death.Wreck[1:] {
		drawCell(c, p, skin.pattern, style)
	}
}
