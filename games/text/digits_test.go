package text

import "testing"

func TestDigits(t *testing.T) {
	if got, want := Digits("e４ ٠٩ ۴ ७ ๕ 𝟗𝟘 ² 四"), "e4 09 4 7 5 90 ² 四"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
