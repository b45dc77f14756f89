package parts

import (
	"slices"
	"testing"
)

func TestOnlineOrderIsFriendsAndThenTheRest(t *testing.T) {
	var got []int
	for row := range 6 {
		got = append(got, FriendsFirst{1, 2, 4}.Index(row))
	}
	if want := []int{1, 2, 4, 0, 3, 5}; !slices.Equal(got, want) {
		t.Errorf("the order is %v, want %v", got, want)
	}
}
