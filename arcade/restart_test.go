package arcade_test

import (
	"testing"
	"time"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

func TestMatchResumesAfterRestart(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.alternate(ada, bo, firstWins[:4])
		v.pass(50 * time.Second)
		v.restart(24 * time.Hour)

		ada = v.player("ada")
		equal(v, "the moves", moves(ada), firstWins[:4])
		v.pass(10 * time.Minute) // Far past the move's clock, which must stand still.
		equal(v, "clock stopped", v.inPhase(ada, update.Playing).Clock.Stopped, true)
		v.ok(ada.Do("1"))
		v.restart(time.Second)

		ada, bo = v.player("ada"), v.player("bo")
		equal(v, "clock stopped", v.inPhase(ada, update.Playing).Clock.Stopped, false)
		v.alternate(bo, ada, "21")
		v.ranked(ada, "ada=1 bo=2")
		if p := ada.Now().Room.Result.Places[0]; !p.Rated || p.After <= p.Before {
			v.Fatalf("the winner's rating went %+v", p)
		}
		v.restart(time.Second)
		v.inLobby(v.player("ada"))
		equal(v, "stored results", len(v.results()), 1)
	})
}

func TestBotMatchResumes(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Play("connect4", nil))
		v.ok(ada.AddBot(game.Easy))
		v.ok(ada.Do("4"))
		v.restart(time.Second)
		ada = v.player("ada")
		v.pass(3 * time.Second)
		equal(v, "moves made", len(moves(ada)), 2)
	})
}

func TestResumedMatchIsVoidOnlyIfNobodyIsSeated(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.duel()
		v.restart(time.Second)
		ada := v.player("ada")
		ada.Quit()
		ada.Close()
		v.pass(15 * time.Minute)
		v.told(v.player("ada"), "void")
		equal(v, "stored results", len(v.results()), 0)
		v.restart(0)
		v.inLobby(v.player("bo"))
	})
}

func TestLeavingAResumedMatchDecidesNothing(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.alternate(ada, bo, "12121")
		v.restart(time.Second)

		bo = v.player("bo")
		room := bo.Now().Room.Name
		v.ok(bo.Leave())
		v.inLobby(bo)
		v.told(bo, "Your seat is kept for 15 minutes")
		v.refused(bo.DeleteAccount(), "your match in "+room)
		v.ok(bo.Create("guess", "meanwhile", nil, false))

		v.pass(10 * time.Minute)
		ada = v.player("ada")
		v.told(bo, "ada is waiting for you")
		v.ok(bo.Join(room, nil))
		equal(v, "the moves", moves(bo), "12121")
		equal(v, "clock stopped", bo.Now().Room.Clock.Stopped, false)
		v.ok(bo.Leave()) // Now that both are back, it is a forfeit.
		v.ranked(ada, "ada=1 bo=2")
	})
}

func TestWhoeverIsSeatedWinsAResumedMatch(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.alternate(ada, bo, "44")
		v.restart(time.Second)
		v.pass(5 * time.Minute)
		bo = v.player("bo")
		v.ok(bo.Leave()) // Which does not put off the end of the wait.
		ada = v.player("ada")
		v.pass(10*time.Minute - time.Second)
		equal(v, "still a quick room", v.inPhase(ada, update.Playing).Quick, true)
		v.pass(time.Second)
		v.ranked(ada, "ada=1 bo=2")
		equal(v, "rated", ada.Now().Room.Result.Places[0].Rated, true)
		v.told(bo, "While you were away")
	})
}

func TestMatchWaitsForItsGame(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.alternate(ada, bo, firstWins[:6])
		all := v.cfg.Games
		v.cfg.Games = all[:1]
		v.restart(0)
		v.pass(time.Hour)
		v.ok(v.player("ada").Rename("eve"))

		v.cfg.Games = all
		v.restart(0)
		ada, bo = v.player("ada"), v.player("bo")
		v.ok(ada.Do("1"))
		v.ranked(bo, "eve=1 bo=2")
	})
}

func TestResumedRoomGivesUpTheNameOfAGame(t *testing.T) {
	inVenue(t, func(v *venue) {
		all := v.cfg.Games
		v.cfg.Games = all[:2]
		v.restart(0)
		ada := v.player("ada")
		v.ok(ada.Create("connect4", "notebook", nil, false))
		v.ok(ada.AddBot(game.Easy))
		v.ok(ada.Start())

		v.cfg.Games = all
		v.restart(0)
		v.inPhase(v.player("ada"), update.Playing)
		bo := v.player("bo")
		v.ok(bo.Play("notebook", nil))
		equal(v, "the game", bo.Now().Room.Game, "notebook")
	})
}

func TestRestartGivesBackNoThinkingTime(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.duel()
		v.pass(50 * time.Second)
		v.restart(time.Hour)
		v.player("ada")
		bo := v.player("bo")
		equal(v, "the match time", bo.Now().Room.Clock.Now(), 50*time.Second)
		v.pass(10 * time.Second)
		v.ranked(bo, "ada=2 bo=1")
	})
}

func TestWorldForgetsAnAccountDeletedWhileItWasOff(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Play("notebook", nil))
		v.ok(ada.Say("ada was here"))
		all := v.cfg.Games
		v.cfg.Games = all[:1]
		v.restart(0)
		v.ok(v.player("ada").DeleteAccount())

		v.cfg.Games = all
		v.restart(0)
		v.pass(0)
		records, err := v.cfg.Store.World("notebook")
		v.ok(err)
		equal(v, "records left", len(records), 0)
		erasures, err := v.cfg.Store.Erasures("notebook")
		v.ok(err)
		equal(v, "erasures left", len(erasures), 0)
	})
}
