package widget

import (
	"image"
	"strings"
	"testing"

	"ssharcade/games/screen"
)

func TestQRIsDrawnWholeOrNotAtAll(t *testing.T) {
	q := NewQR("https://arcade.example/join/otter-314") // 29 modules a side.
	for _, tt := range []struct {
		space image.Point
		ascii bool
		want  image.Point
	}{
		{image.Pt(80, 17), false, image.Pt(33, 17)},
		{image.Pt(80, 16), false, image.Point{}},
		{image.Pt(32, 40), false, image.Point{}},
		{image.Pt(80, 40), false, image.Pt(66, 33)},
		{image.Pt(80, 32), true, image.Point{}},
		{image.Pt(99, 50), true, image.Pt(66, 33)},
	} {
		c := screen.NewCanvas(tt.space.X, tt.space.Y)
		q.Draw(c, tt.ascii)
		if got := q.Size(tt.space, tt.ascii); got != tt.want {
			t.Errorf("in %v it takes %v, want %v", tt.space, got, tt.want)
		}
		if tt.want.X == 0 && c.Row(0)[0].Width != 0 || tt.ascii && strings.TrimSpace(c.String()) != "" {
			t.Errorf("in %v it drew:\n%s", tt.space, c)
		}
		scale := tt.want.X / 33
		for y := range tt.want.X {
			for x := range tt.want.X {
				cell := c.Row(y / 2)[x]
				mx, my := x/scale-quietZone, y/scale-quietZone
				want := min(mx, my) >= 0 && max(mx, my) < 29 && q.modules[my][mx]
				if dark := cell.Style.Bg == screen.Black || cell.Rune == []rune("▀▄")[y%2]; dark != want {
					t.Fatalf("in %v the dot at %d,%d is dark: %t", tt.space, x, y, dark)
				}
			}
		}
	}
	if got := NewQR(strings.Repeat("x", 5000)).Size(image.Pt(999, 999), false); got.X != 0 {
		t.Errorf("a text too long for any code takes %v", got)
	}
}
