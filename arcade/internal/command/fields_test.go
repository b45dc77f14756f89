package command

import (
	"slices"
	"testing"

	"ssharcade/games/game"
)

func TestGameWithoutSentencesIsReadByItsFields(t *testing.T) {
	type view struct {
		Sticks int      `json:"sticks"`
		Names  []string `json:"names"`
	}
	n := NarratorOf(&game.Def{})
	before, l := &view{13, []string{"ada", "bo"}}, game.Listener{View: &view{11, []string{"ada", "bo"}}}
	if got, want := n.News(nil, l), []string{"names: [ada, bo]", "sticks: 11"}; !slices.Equal(got, want) {
		t.Errorf("on arrival it tells %q, want %q", got, want)
	}
	if got, want := n.News(before, l), []string{"sticks: 11"}; !slices.Equal(got, want) {
		t.Errorf("after a move it tells %q, want %q", got, want)
	}
}
