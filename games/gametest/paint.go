package gametest

import (
	"cmp"
	"image"

	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A keptLayer is a shared layer that is painted from view to view, as the arcade does.
type keptLayer struct {
	*screen.Canvas
	view    game.View
	variant int
}

// checkPainting now and then brings a kept layer up to date, and compares it with one
// that is painted afresh.
func (tr *trial) checkPainting() {
	paint, view := tr.cabinet.Paint, tr.state.View(game.Watcher)
	if paint == nil || tr.rng.IntN(8) > 0 {
		return
	}
	edition, ok := view.(screen.Edition)
	if !ok {
		tr.Fatalf("the cabinet has Paint, but a %T has no Edition", view)
	}
	k := tr.kept
	if k == nil || tr.rng.IntN(20) == 0 {
		scene := tr.sceneWithAnySettings(game.Watcher)
		scene.Space = image.Pt(screen.SmallWidth+tr.rng.IntN(160), screen.SmallHeight+tr.rng.IntN(40))
		l := tr.cabinet.NewTable().Layout(scene)
		size := l.LayerSize()
		k = &keptLayer{Canvas: screen.NewCanvas(size.X, size.Y), variant: l.Variant}
		tr.kept = k
	}
	if k.view == nil || edition.Edition() > k.view.(screen.Edition).Edition() {
		paint(k, k.view, view, k.variant)
		k.view = view
	}

	w, h := k.Size()
	whole := screen.NewCanvas(w, h)
	paint(whole, nil, view, k.variant)
	blank := screen.Cell{Rune: ' ', Width: 1}
	for y := range h {
		for x, want := range whole.Row(y) {
			if got := k.Row(y)[x]; cmp.Or(got, blank) != cmp.Or(want, blank) {
				tr.Fatalf("at %d,%d of variant %d, painting the changes left %+v, and painting it whole %+v", x, y, k.variant, got, want)
			}
		}
	}
}
