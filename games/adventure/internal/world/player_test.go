package world

import (
	"fmt"
	"slices"
	"testing"
)

func TestNoBuilderCrowdsOutOthersFlags(t *testing.T) {
	var p Player
	kept := []Flag{{Host, "quest"}, {1, "puzzle"}}
	for _, f := range kept {
		p.Set(f)
	}
	for i := range 2 * MaxFlags {
		p.Set(Flag{2, fmt.Sprint(i)})
	}
	if len(p.Flags) != MaxFlags || !slices.Equal(p.Flags[:2], kept) {
		t.Errorf("%d flags are left, starting with %v; want %d, starting with %v", len(p.Flags), p.Flags[:2], MaxFlags, kept)
	}
}

func TestANameBelongsToWhoeverLastCameUnderIt(t *testing.T) {
	w := New()
	old, heir := &Player{ID: 1, Account: "a", Name: "Ada"}, &Player{ID: 2, Account: "b", Name: "ada"}
	w.Add(old)
	w.Add(heir)
	w.Rename(old, "lovelace")
	if w.Called("ADA") != heir || w.Called("lovelace") != old {
		t.Errorf("ada is %v and lovelace is %v", w.Called("ada"), w.Called("lovelace"))
	}
}
