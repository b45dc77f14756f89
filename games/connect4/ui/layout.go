package ui

import (
	"image"

	"ssharcade/games/connect4"
	"ssharcade/games/screen"
)

// The variants of the shared layer.
const (
	painted = iota
	// printed is for a terminal without colour or block characters, and for a
	// player who wants patterns.
	printed
)

const (
	// A panel beside the rack is at least panelWidth by panelHeight.
	panelWidth, panelHeight = 34, 13
	// foldedHeight is that of a panel under the rack.
	foldedHeight = 5
	// cardRows is the height of the result card for two.
	cardRows = 9
)

// A plan says where the rack and the panel go.
type plan struct {
	gauge gauge
	// hand is the number of rows over the rack, for the coin about to be dropped.
	hand        int
	rack, panel image.Rectangle
	folded      bool
}

func (p plan) size() image.Point { return p.rack.Union(p.panel).Max }

// planFor returns the plan with the largest coins that fits a space, or else the
// smallest plan. Given the size of a plan, it returns that plan.
func planFor(v *connect4.View, space image.Point) (p plan) {
	for _, g := range gauges {
		for _, folded := range [...]bool{false, true} {
			for _, hand := range [...]int{g.size.Y, 1, 0} {
				p = newPlan(v, g, hand, folded)
				if size := p.size(); size.X <= space.X && size.Y <= space.Y {
					return p
				}
			}
		}
	}
	return p
}

func newPlan(v *connect4.View, g gauge, hand int, folded bool) plan {
	// A column of frame stands on each side of a coin, and the numbers are below.
	rack := image.Rect(0, 0, v.Columns*(g.size.X+1)+1, hand+v.Rows*g.size.Y+1)
	if g.size == small.size {
		rack.Max.X++ // The last coin is painted over the frame.
	}
	p := plan{gauge: g, hand: hand, folded: folded}
	if folded {
		w := max(rack.Dx(), screen.ResultWidth)
		p.rack = rack.Add(image.Pt((w-rack.Dx())/2, 0))
		p.panel = image.Rect(0, rack.Dy(), w, rack.Dy()+foldedHeight)
		return p
	}
	h := max(rack.Dy(), panelHeight)
	p.rack = rack.Add(image.Pt(0, (h-rack.Dy())/2))
	gap, w := 0, panelWidth
	if g.size.Y >= 3 {
		gap, w = g.size.Y/2, min(panelWidth+g.size.Y-1, screen.ResultWidth)
	}
	tall := min(h, screen.TableHeight)
	p.panel = image.Rect(0, 0, w, tall).Add(image.Pt(rack.Dx()+gap, (h-tall+min(hand, h-tall))/2))
	return p
}

// resultArea is where the result card may go. It never covers the rack, and
// covers the players only if it has to.
func (p plan) resultArea() image.Rectangle {
	area := p.panel
	if area.Dy()-statusRow > cardRows {
		area.Min.Y += statusRow + 1
	}
	return area
}

func (*table) Layout(s screen.Scene) screen.Layout {
	p := planFor(s.View.(*connect4.View), s.Size(screen.Layout{Stretch: true}))
	size, area := p.size(), p.resultArea()
	return screen.Layout{
		Width: size.X, Height: size.Y, Variant: variantFor(s.Settings),
		Result: area.Min.Add(image.Pt(area.Dx(), cardRows).Div(2)), ResultArea: area,
	}
}

func variantFor(s screen.Settings) int {
	if s.NoColour || s.ASCII || s.Patterns {
		return printed
	}
	return painted
}
