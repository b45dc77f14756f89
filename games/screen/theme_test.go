package screen

import "testing"

func TestBasic(t *testing.T) {
	for i := 1; i < 256; i++ {
		if got := int(Color(i).Basic()); got > 15 || i < 16 && got != i {
			t.Errorf("colour %d became %d", i, got)
		}
	}
	seen := map[uint8]Color{}
	for _, c := range []Color{Black, White, Grey, Red, Yellow, Green, Cyan, Blue, Magenta} {
		if other, ok := seen[c.Basic()]; ok {
			t.Errorf("colours %d and %d look alike among 16", other, c)
		}
		seen[c.Basic()] = c
	}
}
