package screen

import (
	"image"
	"slices"
)

// A Clickable is a Table that takes the mouse, or a finger. Its Draw says where
// with [Canvas.Mark]. A table that uses only [Canvas.MarkKey] need not be one.
type Clickable interface {
	// Point receives a seated player's press on a marked region, the drags and the
	// release that follow it wherever they are, and the wheel. It answers as
	// [Table.Input] does.
	Point(Pointer, Scene) (move string, used bool)
}

// An Action is what a mouse or a finger did.
type Action uint8

// The actions. Only the main button counts.
const (
	Press Action = iota
	Drag
	Release
	WheelUp
	WheelDown
)

// NoRegion is the Region of a [Pointer] that is over nothing marked.
const NoRegion = -1

// A Pointer is one action, in the coordinates of the canvas that the table drew on.
type Pointer struct {
	Action Action
	// At is the cell. A press just beside a region is moved into it; a drag or a
	// release may be outside the canvas.
	At image.Point
	// Region is the number given to [Canvas.Mark] for what is at that cell, or
	// NoRegion, and Area is where that was drawn.
	Region int
	Area   image.Rectangle
}

// From returns p in the coordinates of a canvas whose top left is at origin.
func (p Pointer) From(origin image.Point) Pointer {
	p.At, p.Area = p.At.Sub(origin), p.Area.Sub(origin)
	return p
}

// A Region is a part of a canvas that takes a click.
type Region struct {
	// Area is in the coordinates of the whole canvas.
	Area image.Rectangle
	// ID is the number given to [Canvas.Mark].
	ID int
	// Key, if set, is the key that a click stands for.
	Key string
	// Copy, if set, is what a click puts on the clipboard.
	Copy string
	// Owner, if set, is told of a click before Key is pressed. Tables leave it nil.
	Owner Owner
	// Drags is set by [Canvas.MarkDrag].
	Drags bool
	// Typing is set by [Canvas.MarkField], and Text is what the field holds.
	Typing bool
	Text   string
}

// An Owner is a control, such as a list, that marks its parts as it draws them.
type Owner interface {
	// Clicked reports a click on the part with the given ID.
	Clicked(id int)
}

// Mark makes all of c a region, with a number from zero up that comes back in
// [Pointer.Region]. A later region covers an earlier one. Marks count in
// [Table.Draw], and not on a shared layer.
func (c *Canvas) Mark(id int) { c.MarkAs(Region{ID: id}) }

// MarkDrag is Mark for a region in which a finger drags, where it would otherwise scroll.
func (c *Canvas) MarkDrag(id int) { c.MarkAs(Region{ID: id, Drags: true}) }

// MarkField says that text is being typed on c, so that a phone offers its keyboard.
// It takes no click. [Field.Draw] calls it.
func (c *Canvas) MarkField(text string) { c.MarkAs(Region{Typing: true, Text: text}) }

// MarkKey makes a click on c the press of a key, named as in a [Hint]: "7", "enter", "←".
func (c *Canvas) MarkKey(key string) { c.MarkAs(Region{Key: key}) }

// MarkAs records r, with all of c as its Area.
func (c *Canvas) MarkAs(r Region) {
	if r.Area = image.Rect(c.left, c.top, c.left+c.w, c.top+c.h); !r.Area.Empty() {
		*c.regions = append(*c.regions, r)
	}
}

// Unmark forgets the regions that c overlaps, for when it is drawn over them.
func (c *Canvas) Unmark() {
	area := image.Rect(c.left, c.top, c.left+c.w, c.top+c.h)
	*c.regions = slices.DeleteFunc(*c.regions, func(r Region) bool { return r.Area.Overlaps(area) })
}

// Regions returns what has been marked on the whole canvas since it was last reset.
// The slice is the canvas's own.
func (c *Canvas) Regions() Regions { return *c.regions }

// Regions are listed in the order of their drawing.
type Regions []Region

// At returns the topmost region that holds a cell.
func (rs Regions) At(p image.Point) (Region, bool) { return rs.nearest(p, 0) }

// Near is like At, but forgives a finger that misses by a row or three columns.
func (rs Regions) Near(p image.Point) (Region, bool) { return rs.nearest(p, 3) }

// nearest measures reach in columns, of which a row is as tall as two.
func (rs Regions) nearest(p image.Point, reach int) (best Region, found bool) {
	for _, r := range rs {
		miss := r.Clamp(p).Sub(p)
		if distance := max(miss.X, -miss.X) + 2*max(miss.Y, -miss.Y); distance <= reach && !r.Typing {
			best, found, reach = r, true, distance
		}
	}
	return best, found
}

// Clamp returns the cell of the region that is nearest to p.
func (r Region) Clamp(p image.Point) image.Point {
	return image.Pt(min(max(p.X, r.Area.Min.X), r.Area.Max.X-1), min(max(p.Y, r.Area.Min.Y), r.Area.Max.Y-1))
}
