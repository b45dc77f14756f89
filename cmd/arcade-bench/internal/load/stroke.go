package load

import (
	"context"
	"fmt"
	"image"
	"time"

	"ssharcade/cmd/arcade-bench/internal/term"
)

// Paper returns the cells inside the frame of Sketch's picture, which are none if
// that is not on the screen.
func (c *Client) Paper() image.Rectangle {
	c.mu.Lock()
	defer c.mu.Unlock()
	left, top, _ := c.screen.Find("╭")
	right, bottom, _ := c.screen.Find("╯")
	return image.Rectangle{Min: image.Pt(left+1, top+1), Max: image.Pt(right, bottom)}
}

// Drag moves the mouse to a cell with its button down, which begin presses there.
func (c *Client) Drag(to image.Point, begin bool) {
	const press, motion = 0, 32
	button := motion
	if begin {
		button = press
	}
	c.Press(fmt.Sprintf("\x1b[<%d;%d;%dM", button, to.X+1, to.Y+1))
}

// WatchInk starts to note when each of some blank cells, in order, gets ink. The
// function that it returns waits for the last, and gives all the times.
func (c *Client) WatchInk(cells []image.Point) func(context.Context) ([]time.Time, error) {
	var times []time.Time
	seen := make(chan time.Time, 1)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.seen, c.awaited = seen, func(s *term.Screen) bool {
		for len(times) < len(cells) && s.At(cells[len(times)].X, cells[len(times)].Y).Rune > ' ' {
			times = append(times, time.Now())
		}
		return len(times) == len(cells)
	}
	return func(ctx context.Context) ([]time.Time, error) {
		if _, err := await(ctx, c, seen, "only part of the drawing"); err != nil {
			return nil, err
		}
		return times, nil
	}
}
