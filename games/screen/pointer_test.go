package screen

import (
	"image"
	"testing"
)

func TestRegionsAreWhereTheyWereDrawn(t *testing.T) {
	card := NewCanvas(4, 2)
	card.Sub(1, 1, 9, 9).Mark(3)
	c := NewCanvas(30, 10)
	c.Sub(2, 1, 20, 8).Sub(1, 1, 6, 1).Mark(1)
	c.Sub(8, 2, 2, 1).Mark(2)
	c.Sub(10, 4, 20, 6).Paste(10, 2, card)
	c.Sub(40, 0, 5, 5).Mark(4)

	for _, tc := range []struct{ x, y, at, near int }{
		{3, 2, 1, 1}, {8, 2, 2, 2}, {4, 3, NoRegion, 1}, {12, 2, NoRegion, 2}, {13, 2, NoRegion, NoRegion},
		{4, 4, NoRegion, NoRegion}, {23, 7, 3, 3}, {24, 7, NoRegion, 3}, {29, 0, NoRegion, NoRegion},
	} {
		id := func(r Region, found bool) int {
			if !found {
				return NoRegion
			}
			return r.ID
		}
		p := image.Pt(tc.x, tc.y)
		if at, near := id(c.Regions().At(p)), id(c.Regions().Near(p)); at != tc.at || near != tc.near {
			t.Errorf("%v is on %d and near %d, want %d and %d", p, at, near, tc.at, tc.near)
		}
	}
	if c.Sub(0, 2, 30, 1).Unmark(); len(c.Regions()) != 1 {
		t.Errorf("after covering a row: %v", c.Regions())
	}
	if c.Reset(30, 10); len(c.Regions()) != 0 {
		t.Errorf("after Reset: %v", c.Regions())
	}
}
