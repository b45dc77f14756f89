package command

import (
	"slices"
	"testing"
)

func TestUnalign(t *testing.T) {
	text := columns{
		{"NAME", "LAST SEEN (UTC)", "WHERE"}, {"世界世界世界世界", "", "in the lobby"}, {"bo", "today", "away"},
		{""}, {"Top"}, {"  1", "ada", "1500"}, {" 2.", "BO", "1400"}, {"●○·· ●●●●"},
	}.String()
	want := []string{
		"name: 世界世界世界世界; where: in the lobby", "name: bo; last seen (utc): today; where: away",
		"Top", "1: ada, 1500", "2: BO, 1400",
	}
	if got := Unalign(text); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
