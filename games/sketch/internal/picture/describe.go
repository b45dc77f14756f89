package picture

import (
	"fmt"
	"image"
	"slices"
)

// A patch is dots of one ink that touch.
type patch struct {
	ink  Ink
	box  image.Rectangle
	dots int
}

// Describe words the largest shapes of p, as in "a large red outline at the top left".
func (p *Picture) Describe() (shapes []string) {
	const most = 8
	patches := p.patches()
	slices.SortStableFunc(patches, func(a, b patch) int { return b.dots - a.dots })
	for _, patch := range patches[:min(len(patches), most)] {
		shapes = append(shapes, patch.String())
	}
	return shapes
}

func (p *Picture) patches() (all []patch) {
	var seen [Height][Width]bool
	for i := range Width * Height {
		start := image.Pt(i%Width, i/Width)
		if p.At(start) == Paper || seen[start.Y][start.X] {
			continue
		}
		found := patch{ink: p.At(start)}
		flood(start, func(at image.Point) bool {
			if seen[at.Y][at.X] || p.At(at) != found.ink {
				return false
			}
			seen[at.Y][at.X] = true
			found.dots, found.box = found.dots+1, found.box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			return true
		})
		all = append(all, found)
	}
	return all
}

var places = [3][3]string{
	{"at the top left", "at the top", "at the top right"},
	{"on the left", "in the middle", "on the right"},
	{"at the bottom left", "at the bottom", "at the bottom right"},
}

func (p patch) String() string {
	w, h := p.box.Dx(), p.box.Dy()
	size, shape := "small", "patch"
	if longest := max(w, h); longest > Height/2 {
		size = "large"
	} else if longest > Height/5 {
		size = "medium"
	}
	switch {
	case w > 4*h:
		shape = "stripe across"
	case h > 4*w:
		shape = "upright stripe"
	case 2*p.dots < w*h:
		shape = "outline"
	}
	middle := p.box.Min.Add(p.box.Max).Div(2)
	return fmt.Sprintf("a %s %s %s %s", size, p.ink, shape, places[3*middle.Y/Height][3*middle.X/Width])
}
