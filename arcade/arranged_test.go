package arcade_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

// final is a tagged match between ada and bo, who have accounts and have left.
func (v *venue) final(def *game.Def, chosen game.Options) match.Spec {
	chosen, err := option.Check(def, chosen)
	v.ok(err)
	spec := match.Spec{Game: def, Options: option.ForRoom(def, chosen), Tag: "final"}
	for i, name := range []string{"ada", "bo"} {
		v.player(name).Close()
		account := int64(i + 1)
		spec.Entrants = append(spec.Entrants, match.Entrant{Player: game.Player{ID: store.PlayerID(account), Name: name}, Account: account})
	}
	return spec
}

func (v *venue) arrange(spec match.Spec) (room string) {
	room, err := arcade.LobbyOf(v.Arcade).Start(spec, time.Minute)
	v.ok(err)
	return room
}

func TestMatchStartsWithNobodyConnected(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.arrange(v.final(puppetGame, nil))
		journals, err := v.cfg.Store.Journals()
		v.ok(err)
		equal(v, "journals stored by the time Start returns", len(journals), 1)
		v.restart(0)

		ada, bo := v.player("ada"), v.player("bo")
		v.ok(bo.Do("end"))
		v.ranked(ada, "ada=1 bo=2")
		equal(v, "the result's tag", v.results()[0].Tag, "final")
	})
}

func TestMatchThatCannotBeStoredDoesNotStart(t *testing.T) {
	inVenue(t, func(v *venue) {
		spec := v.final(puppetGame, nil)
		defer v.breakDisk()()
		_, err := arcade.LobbyOf(v.Arcade).Start(spec, time.Minute)
		v.refused(err, "cannot save")
		equal(v, "rooms", v.Stats().Rooms, 0)
	})
}

func TestVoidMatchReachesTheFeedAlone(t *testing.T) {
	for name, tc := range map[string]struct {
		def  *game.Def
		void func(v *venue, room string)
	}{
		"nobody came": {puppetGame, func(v *venue, _ string) { v.pass(time.Minute) }},
		"closed":      {puppetGame, func(v *venue, room string) { v.ok(v.admin().CloseRoom(room, "")) }},
		"a panic":     {puppetGame, func(v *venue, _ string) { v.refused(v.player("ada").Do("panic"), "closed") }},
		"new rules": {puppetGame, func(v *venue, _ string) {
			changed := *puppetGame
			changed.Version++
			v.cfg.Games = []*game.Def{&changed}
			v.restart(0)
		}},
		"not durable": {snake.Game, func(v *venue, _ string) { v.restart(0) }},
	} {
		t.Run(name, func(t *testing.T) {
			inVenue(t, func(v *venue) {
				tc.void(v, v.arrange(v.final(tc.def, nil)))
				equal(v, "matches in the history", len(v.results()), 0)
				v.restart(0)
				feed, err := v.cfg.Store.Unread("organiser", 9)
				if err != nil || len(feed) != 1 || !feed[0].Void || feed[0].Tag != "final" {
					v.Fatalf("the feed has %+v: %v", feed, err)
				}
				if _, _, err := v.cfg.Store.SeenBy(store.Viewer{}).Replay(feed[0].ID); !errors.Is(err, store.ErrNotFound) {
					v.Fatalf("its replay gives %v", err)
				}
			})
		})
	}
}

func TestCallToAMatchEndsWhenItNoLongerHolds(t *testing.T) {
	for name, end := range map[string]func(v *venue, ada, bo *arcade.Session, room string){
		"answered":         func(v *venue, ada, _ *arcade.Session, room string) { v.ok(ada.Join(room, nil)) },
		"the caller left":  func(v *venue, _, bo *arcade.Session, _ string) { v.ok(bo.Leave()) },
		"the wait is over": func(v *venue, _, _ *arcade.Session, _ string) { v.pass(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			inVenue(t, func(v *venue) {
				spec := v.final(puppetGame, nil)
				ada, bo := v.player("ada"), v.player("bo")
				room := v.arrange(spec)
				v.ok(bo.Join(room, nil))
				v.told(ada, "bo is waiting for you")
				end(v, ada, bo, room)
				if slices.ContainsFunc(ada.Now().Notices, func(l update.Line) bool { return strings.Contains(l.Text, "is waiting") }) {
					v.Fatalf("ada still has %+v", ada.Now().Notices)
				}
			})
		})
	}
}
