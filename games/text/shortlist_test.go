package text

import (
	"slices"
	"strings"
	"testing"
)

func TestShortlistHasTheLeadersAndAlwaysYourself(t *testing.T) {
	for _, tc := range []struct {
		n, rows, own int
		want         []int
	}{
		{2, 3, 1, []int{0, 1}},
		{40, 3, -1, []int{0, 1, 2}},
		{40, 3, 2, []int{0, 1, 2}},
		{40, 3, 3, []int{0, 1, 3}},
		{40, 1, 39, []int{39}},
		{40, -1, 39, nil},
	} {
		if got := Shortlist(tc.n, tc.rows, tc.own); !slices.Equal(got, tc.want) {
			t.Errorf("%+v: got %v", tc, got)
		}
	}
}

func TestNamesCountsThoseItLeavesOut(t *testing.T) {
	names := strings.Fields("a b c d e f g h i")
	if got := Names(names); got != "a, b, c and 6 others" || names[3] != "d" {
		t.Errorf("nine are %q, and the list is now %v", got, names)
	}
	if got := Names(names[:Several]); got != "a, b, c, d, e, f, g and h" {
		t.Errorf("eight are %q", got)
	}
}
