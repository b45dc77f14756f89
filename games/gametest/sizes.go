package gametest

import (
	"fmt"
	"image"
	"slices"

	"ssharcade/games/screen"
)

// largestSpace is what the largest window, of 300×100, leaves for a table.
var largestSpace = image.Pt(300, 97)

// everySettings has one of each kind of terminal and viewer.
var everySettings = []screen.Settings{{}, {Patterns: true}, {ASCII: true}, {NoColour: true, ASCII: true, Patterns: true}}

// checkSizes asks a table for its layout in every space from its smallest up,
// and draws each layout that it answers with.
func (tr *trial) checkSizes(table screen.Table, scene screen.Scene) {
	// A table that stretches, or follows the window cell by cell, has a picture for
	// every size. It is drawn at the smallest, the largest and a sample of the others.
	const mostPictures = 40
	scene.Space = image.Pt(1, 1)
	smallest := table.Layout(scene)

	type picture struct {
		size    image.Point
		variant int
	}
	var spaces []image.Point
	seen := map[picture]bool{}
	for y := smallest.Height; y <= largestSpace.Y; y++ {
		for x := smallest.Width; x <= largestSpace.X; x++ {
			scene.Space = image.Pt(x, y)
			layout := table.Layout(scene)
			if !scene.Fits(layout) {
				tr.Fatalf("the layout %+v is chosen for a space of %v, though %+v would fit", layout, scene.Space, smallest)
			}
			if p := (picture{scene.Size(layout), layout.Variant}); !seen[p] {
				seen[p], spaces = true, append(spaces, scene.Space)
			}
		}
	}
	if len(spaces) > mostPictures {
		others := spaces[1:]
		tr.rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		spaces = spaces[:mostPictures]
	}
	for _, scene.Space = range slices.Concat(spaces, []image.Point{largestSpace}) {
		tr.checkDrawing(table, scene)
	}
}

// checkDrawing draws both layers of a scene, and finds nothing cut off.
func (tr *trial) checkDrawing(table screen.Table, scene screen.Scene) {
	layout := table.Layout(scene)
	size, clipped := scene.Size(layout), 0
	c := screen.NewCanvas(size.X, size.Y)
	c.CountClipped(&clipped)
	tr.cabinet.DrawShared(c, scene.View, layout)
	table.Draw(c, scene)

	what := fmt.Sprintf("the screen of seat %d at %dx%d with %+v", scene.Seat, size.X, size.Y, scene.Settings)
	if clipped > 0 {
		tr.Fatalf("%d characters are cut off in %s:\n%s", clipped, what, c)
	}
	if !layout.ResultArea.In(image.Rectangle{Max: size}) {
		tr.Fatalf("the result's area %v is outside %s", layout.ResultArea, what)
	}
	checkPicture(tr.T, c, what)
}
