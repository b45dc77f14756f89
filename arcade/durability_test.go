package arcade_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

func TestDroppedSeatIsHeld(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.ok(ada.Play("connect4", game.Options{"clock": "0"}))
		v.ok(bo.Play("connect4", game.Options{"clock": "0"}))
		v.alternate(ada, bo, "44")
		ada.Close()
		equal(v, "the countdown", time.Until(bo.Now().Room.Players[0].HeldUntil), time.Minute)
		v.pass(59 * time.Second)

		ada = v.player("ada")
		equal(v, "the moves on coming back", moves(ada), "44")
		equal(v, "still held", bo.Now().Room.Players[0].HeldUntil.IsZero(), true)
		v.ok(ada.Do("1"))

		ada.Close()
		v.pass(time.Minute)
		v.ranked(bo, "ada=2 bo=1")
		v.inLobby(v.player("ada"))
	})
}

func TestDroppedSnakeRunsOn(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.ok(ada.Play("snake", game.Options{"players": "2"}))
		v.ok(bo.Play("snake", nil))
		start := bo.Now().View.(*snake.View).Snakes[0].Body[0]
		ada.Close()
		v.pass(3250 * time.Millisecond)
		if s := bo.Now().View.(*snake.View).Snakes[0]; !s.Alive || s.Body[0] == start {
			v.Fatalf("the dropped snake is %+v", s)
		}
	})
}

func TestDroppedGuestForfeitsAfterTheGrace(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.guest("ada"), v.guest("bo")
		v.ok(ada.Play("connect4", nil))
		v.ok(bo.Play("connect4", nil))
		ada.Close()
		v.pass(time.Minute + time.Second)
		v.ranked(bo, "ada=2 bo=1")
		equal(v, "the name is free again", v.guest("ada").Now().Me.Name, "ada")
	})
}

func TestNewerWindowTakesTheSeat(t *testing.T) {
	inVenue(t, func(v *venue) {
		old, bo := v.duel()
		room := old.Now().Room.Name
		newer := v.player("ada")
		v.inLobby(old)
		v.told(old, "newer window")
		v.refused(old.Do("1"), "not in a room")
		v.refused(old.Play("guess", nil), "another window")
		v.alternate(newer, bo, "12")

		brief := visitor("ada", "key-of-ada")
		brief.OneShot = true
		visit := v.enter(brief)
		v.ok(visit.Do("3"))
		visit.Close()
		equal(v, "the moves", moves(newer), "123")

		v.ok(old.Join(room, nil))
		newer.Quit() // It has no seat to forfeit any more.
		newer.Close()
		v.alternate(bo, old, "45")
		equal(v, "people online", len(v.Lobby().People), 2)
	})
}

func TestFailingDiskAcknowledgesNothing(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		for i, move := range firstWins { // The last also stores the result.
			mover := []*arcade.Session{ada, bo}[i%2]
			mend := v.breakDisk()
			v.refused(mover.Do(string(move)), "cannot save")
			v.pass(5 * time.Minute)
			v.inPhase(ada, update.Playing)
			equal(v, "the moves on show", moves(bo), firstWins[:i])
			mend()
			v.ok(mover.Do(string(move)))
		}
		v.ranked(ada, "ada=1 bo=2")
		equal(v, "stored results", len(v.results()), 1)
		equal(v, "failures are counted", v.Stats().StoreFailures >= uint64(len(firstWins)), true)
	})
}

func TestResultWaitsForTheDisk(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		mend := v.breakDisk()
		v.refused(ada.Rename("eve"), "cannot save")
		bo := v.player("bo")
		equal(v, "a newcomer is a guest", bo.Now().Me.Guest, true)
		v.told(bo, "guest for this visit")

		v.ok(ada.Play("guess", game.Options{"players": "1"}))
		v.ok(ada.Do("e"))
		r := v.inPhase(ada, update.Over)
		equal(v, "the result's ID", r.Result.ID, 0)
		v.contains(r.Chat, "could not save")
		v.pass(time.Minute)
		mend()
		v.pass(time.Minute)
		equal(v, "stored results", len(v.results()), 1)
	})
}

func page(s *arcade.Session) string { return *s.Now().View.(*string) }

func TestWorldLastsAndWakesOnlyThoseConcerned(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.refused(ada.Create("notebook", "mine", nil, false), "one world")
		v.ok(bo.Join("notebook", nil))
		<-bo.Updates()
		v.ok(ada.Play("notebook", nil))
		v.ok(ada.Say("first"))
		v.pass(time.Second)
		equal(v, "updates for bo", len(bo.Updates()), 0)

		mend := v.breakDisk()
		v.refused(ada.Do("write second"), "cannot save")
		equal(v, "the page", page(ada), "first")
		v.told(bo, "last saved")
		v.refused(bo.Do("write third"), "cannot save")
		equal(v, "reloads that bo was told of", len(bo.Now().Notices), 1)
		mend()
		v.ok(bo.Do("write third"))

		v.restart(time.Hour)
		ada, bo = v.player("ada"), v.player("bo")
		v.ok(bo.Play("notebook", nil))
		v.ok(ada.Play("notebook", nil))
		equal(v, "the pages", page(ada)+" "+page(bo), "first third")

		v.ok(ada.Leave())
		v.ok(ada.DeleteAccount())
		v.pass(0)
		records, err := v.cfg.Store.World("notebook")
		v.ok(err)
		if len(records) != 1 || string(records[0].Value) != "third" {
			v.Fatalf("after ada's account is deleted the world is %q", records)
		}
	})
}

func TestDrainWaitsForShortMatchesOnly(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.duel()
		cy := v.guest("cy")
		v.ok(cy.Play("guess", game.Options{"players": "1"}))
		began, drained := time.Now(), make(chan time.Time)
		go func() {
			v.Drain(context.Background())
			drained <- time.Now()
		}()
		v.told(cy, "shutting down")
		v.refused(v.guest("di").Play("snake", nil), "shut down")
		v.pass(3 * time.Second)
		v.ok(cy.Do("e"))
		if took := (<-drained).Sub(began); took < 3*time.Second || took > 5*time.Second {
			v.Fatalf("draining took %v of the fake clock", took)
		}
		v.Close("Bye.")
		v.ended(cy, "Bye.")
	})
}

func TestEndlessKeepsBestScores(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Play("snake", game.Options{"mode": "endless"}))
		mind, best := snake.Game.Bot(game.Medium, 1), 0
		for ticks := 0; best == 0 && ticks < 10000; ticks++ {
			f := ada.Now().Frame
			best = f.View.(*snake.View).Snake(f.Seat).Score
			if _, act := mind.Pause(f.View, f.Seat); act && best == 0 {
				if move := mind.Move(context.Background(), f.View, f.Seat); move != "" {
					v.ok(ada.Do(move))
				}
				v.pass(100 * time.Millisecond)
			} else if !act {
				v.pass(100 * time.Millisecond)
			}
		}
		v.ok(ada.Leave())
		v.pass(0)
		top, err := v.cfg.Store.Top("snake", 10)
		v.ok(err)
		if !slices.ContainsFunc(top, func(s store.Standing) bool { return s.Table == "endless" && s.Name == "ada" && s.Score == best }) {
			v.Fatalf("after a run of %d the tables are %+v", best, top)
		}
	})
}

func TestStoredReplayIsTheSameMatch(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		for _, id := range []string{"snake", "connect4", "guess"} {
			v.ok(ada.Play(id, nil))
			v.pass(10 * time.Minute)
			v.ok(ada.Watch("notebook"))
			def := v.Games()[slices.IndexFunc(v.Games(), func(d *game.Def) bool { return d.ID == id })]
			match, replay, err := v.cfg.Store.SeenBy(store.Viewer{}).Replay(v.results()[0].ID)
			v.ok(err)
			state, err := replay.Play(def, len(replay.Events))
			v.ok(err)
			for seat, p := range match.Players {
				equal(v, "the replayed rank of "+p.Name+" at "+id, state.Status().Ranks[seat], p.Rank)
			}
		}
	})
}

func TestDroppedMoverLosesNoTime(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.pass(55 * time.Second)
		for range 3 {
			ada.Close()
			v.pass(50 * time.Second)
			ada = v.player("ada")
			v.inPhase(ada, update.Playing)
		}
		ada.Close() // Once too often to be the network's fault.
		v.pass(6 * time.Second)
		v.ranked(bo, "ada=2 bo=1")
		v.told(v.player("ada"), "While you were away")
	})
}

func TestWindowThatIsLeftHearsOfTheHeldSeat(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.player("ada").Close()
		v.told(ada, "your seat is held")
		v.ok(ada.Join(bo.Now().Room.Name, nil))
		v.alternate(ada, bo, "44")
	})
}

func TestClockRunsOnWhenTheDiskIsMended(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		mend := v.breakDisk()
		v.refused(ada.Do("1"), "cannot save")
		mend()
		v.pass(70 * time.Second)
		v.ranked(bo, "ada=2 bo=1")
	})
}

func TestOneDroppedGuesserStopsNoClock(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.ok(ada.Play("guess", game.Options{"players": "2"}))
		v.ok(bo.Play("guess", nil))
		ada.Close()
		equal(v, "clock stopped", v.inPhase(bo, update.Playing).Clock.Stopped, false)
	})
}
