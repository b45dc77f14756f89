// Package gametest holds a game to the contract that rooms, replays and screens
// rely on. A game in any module needs one test:
//
//	func TestConformance(t *testing.T) { gametest.Run(t, Cabinet) }
package gametest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/game"
	"ssharcade/games/pack"
	"ssharcade/games/screen"
)

// Run checks a game's declaration, and then plays seeded random matches with
// its keys and its bot, under each choice of each option and at its daily
// challenge. It fails the test
// unless:
//
//   - junk, and moves from an empty seat or after the end, are refused;
//   - a refused move changes nothing, and a view never changes once returned;
//   - the game asks to be woken only at a later, whole millisecond;
//   - a match ends, with ranks and a summary, once everyone has left it;
//   - a layer that is painted from view to view is as if painted whole;
//   - a replay ends as its match did;
//   - a Narrator tells every view in plain words, and no news twice;
//   - every screen fits an 80×24 window and can be shown in ASCII;
//   - nothing is cut off in any layout, from the table's smallest space up.
//
// The matches are parallel subtests. With -short there are fewer.
func Run(t *testing.T, cabinet screen.Cabinet) {
	t.Helper()
	def := cabinet.Game
	if def == nil || def.Plan == nil || def.New == nil || cabinet.Art == nil || cabinet.NewTable == nil {
		t.Fatal("a cabinet needs Art, NewTable and a Game with Plan and New")
	}
	if !t.Run("declaration", func(t *testing.T) { checkDeclaration(t, cabinet) }) {
		return
	}
	seeds := uint64(3)
	if testing.Short() {
		seeds = 1
	}
	for _, options := range variants(def) {
		t.Run("play "+options.String(), func(t *testing.T) {
			t.Parallel()
			for seed := range seeds {
				newTrial(t, cabinet, options, seed).run()
			}
		})
	}
	if def.Daily != nil {
		t.Run("daily", func(t *testing.T) {
			t.Parallel()
			for seed := range seeds {
				tr := newDailyTrial(t, cabinet, seed)
				tr.run()
				tr.checkDaily()
			}
		})
	}
}

func checkDeclaration(t *testing.T, cabinet screen.Cabinet) {
	def := cabinet.Game
	if !regexp.MustCompile(`^[a-z][a-z0-9]*$`).MatchString(def.ID) {
		t.Errorf("ID %q is not one lower-case word", def.ID)
	}
	if def.Title == "" || len(def.Rules) == 0 || def.Version < 1 || def.Blurb == "" || screen.Width(def.Blurb) > 32 {
		t.Errorf("%s needs a title, rules, a version and a blurb of at most 32 columns", def.ID)
	}
	for _, o := range def.Options {
		for _, value := range append(slices.Clone(o.Choices), o.Default) {
			if _, err := def.Check(game.Options{o.Name: value}); err != nil {
				t.Errorf("%s offers a value that it refuses: %v", def.ID, err)
			}
		}
	}
	for _, options := range variants(def) {
		plan := def.Plan(options)
		if plan.MaxSeats < max(1, plan.MinSeats) || plan.Fill > plan.MaxSeats || def.Lasting && !plan.DropIn {
			t.Errorf("%s %s has an impossible plan: %+v", def.ID, options, plan)
		}
	}
	if def.Packs != nil {
		if _, err := pack.Read(game.StandardPack, []byte(strings.Join(def.Packs.Standard, "\n")), def.Packs.Check); err != nil {
			t.Errorf("%s refuses its own pack: %v", def.ID, err)
		}
	}
	art := screen.NewCanvas(screen.ArtWidth, screen.ArtHeight)
	cabinet.Art(art)
	checkPicture(t, art, def.ID+"'s card")
}

// variants returns the default options, and then each other choice in turn.
func variants(def *game.Def) []game.Options {
	all := []game.Options{def.RoomOptions(nil)}
	for _, o := range def.Options {
		for _, value := range o.Choices {
			if !o.Personal && value != o.Default {
				all = append(all, def.RoomOptions(game.Options{o.Name: value}))
			}
		}
	}
	return all
}
