package widget

import (
	"slices"

	"ssharcade/games/screen"
)

// Plot draws the course of some values across c, from the lowest at the bottom
// to the highest at the top, with two steps to a row.
func Plot(c *screen.Canvas, values []int, colour screen.Color) {
	w, h := c.Size()
	if len(values) < 2 || w < 2 || h == 0 {
		return
	}
	low, high := slices.Min(values), slices.Max(values)
	for x := range w {
		// The column lies part of the way from one value to the next.
		i, part := x*(len(values)-1)/(w-1), x*(len(values)-1)%(w-1)
		above := float64(values[i]-low) + float64((values[min(i+1, len(values)-1)]-values[i])*part)/float64(w-1)
		steps := 1 + int(above/float64(max(1, high-low))*float64(2*h-1)+0.5)
		c.Sub(x, h-steps/2, 1, steps/2).Fill('█', screen.Style{Fg: colour})
		if steps%2 == 1 {
			c.Text(x, h-1-steps/2, "▄", screen.Style{Fg: colour})
		}
	}
}
