package arcadetest

import "fmt"

// Click clicks where text first appears, once it does.
func (s *Screen) Click(text string) {
	s.t.Helper()
	s.WaitFor(text)
	s.ClickAt(s.Find(text))
}

// ClickAt presses and releases the main button on a cell, counted from 0.
func (s *Screen) ClickAt(x, y int) {
	s.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// Drag presses on one cell and releases on another.
func (s *Screen) Drag(fromX, fromY, toX, toY int) {
	s.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%d;%dM\x1b[<0;%[3]d;%[4]dm", fromX+1, fromY+1, toX+1, toY+1))
}

// Wheel turns the wheel over a cell: down, or up if notches is negative.
func (s *Screen) Wheel(x, y, notches int) {
	button := 65
	if notches < 0 {
		button, notches = 64, -notches
	}
	for range notches {
		s.Type(fmt.Sprintf("\x1b[<%d;%d;%dM", button, x+1, y+1))
	}
}
