// Package ui is the adventure's screen: scrolling text, a prompt, and a panel
// that shows the player's surroundings.
package ui

import (
	"ssharcade/games/adventure"
	"ssharcade/games/screen"
)

// Cabinet is the adventure's line of the catalogue.
var Cabinet = screen.Cabinet{
	Game:     adventure.Game,
	Accent:   screen.Violet,
	Art:      art,
	NewTable: newTable,
}

// art draws a lighthouse under the moon.
func art(c *screen.Canvas) {
	c.Text(1, 0, "·    ✦     ●  ·", screen.Style{Fg: screen.Yellow})
	c.Text(2, 1, "▄█▄", screen.Style{Fg: screen.Red})
	c.Text(5, 1, "░░░░", screen.Style{Fg: screen.Yellow})
	c.Text(2, 2, "▐█▌", screen.Style{Fg: screen.Grey})
	c.Text(7, 2, "> north", screen.Style{Fg: screen.Violet, Attr: screen.Bold})
	c.Text(0, 3, "▄█████▄", screen.Style{Fg: screen.Grey})
	c.Text(7, 3, "~~~~~~~~~", screen.Style{Fg: screen.Blue})
}
