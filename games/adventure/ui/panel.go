package ui

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure"
	"ssharcade/games/screen"
)

// A section is one titled list of the panel.
type section struct {
	title string
	rows  []string
	style screen.Style
}

// drawPanel draws the map, and under it the exits, company and inventory.
func drawPanel(c *screen.Canvas, v *adventure.View, names links, watching bool) {
	w, h := c.Size()
	inside := c.Box("Map", screen.Faint)
	sections := sectionsOf(v, w-4)
	if watching {
		sections = sections[:2]
	}

	// The map takes what the lists leave, but is worth nothing under three rows.
	spare := h - 2
	for _, s := range sections {
		spare -= 1 + len(s.rows)
	}
	mapRows := min(max(spare, (h-2)/3), len(v.Map))
	mapRows -= (mapRows + 1) % 2
	y := 0
	if mapRows >= 3 {
		drawMap(inside.Sub(1, 0, w-4, mapRows), v.Map)
		y = mapRows + 1
	}
	for i, s := range sections {
		if y > 0 {
			c.Text(0, y, "├"+strings.Repeat("─", w-2)+"┤", screen.Faint)
		} else {
			c.Sub(1, 0, w-2, 1).Fill('─', screen.Faint)
		}
		c.Text(2, y, " "+s.title+" ", screen.Faint.With(screen.Bold))
		room := max(h-2-y-2*(len(sections)-1-i), 1)
		if len(s.rows) > room {
			s.rows = append(s.rows[:room-1], screen.Fit(s.rows[room-1]+" …", w-4))
		}
		for _, row := range s.rows {
			y++
			c.Text(2, y, row, s.style)
			names.mark(c.Sub(2, y, w-4, 1), row)
		}
		y++
	}
}

func sectionsOf(v *adventure.View, w int) []section {
	exits := make([]string, len(v.Exits))
	for i, e := range v.Exits {
		if exits[i] = e.Direction; e.Shut {
			exits[i] = "[" + e.Direction + "]"
		}
	}
	here := slices.Concat(v.Characters, v.Company())
	if more := v.Crowd - len(v.People); more > 0 {
		here = append(here, fmt.Sprintf("%d more", more))
	}
	list := func(title string, items []string, sep, none string, colour screen.Color) section {
		if len(items) == 0 {
			return section{title, []string{none}, screen.Faint}
		}
		return section{title, screen.Wrap(strings.Join(items, sep), w), screen.Style{Fg: colour}}
	}
	return []section{
		list("Exits", exits, " ", "none: try home", screen.Cyan),
		list("Here", here, ", ", "nobody else", screen.Green),
		list("Carrying", v.Inventory, ", ", "nothing", screen.Yellow),
	}
}

// drawMap draws as much of the middle of a picture as fits.
func drawMap(c *screen.Canvas, picture []string) {
	_, h := c.Size()
	for y, row := range picture[(len(picture)-h)/2:][:h] {
		x := 0
		for _, r := range row {
			style := screen.Faint
			switch r {
			case '@':
				style = screen.Accent
			case '○':
				style = screen.KeyName
			}
			x = c.Text(x, y, string(r), style)
		}
	}
}
