package arcade_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/snake"
)

func TestRoomNamesAreUniqueInAnyCase(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.guest("ada"), v.guest("bo")
		v.ok(ada.Create("connect4", "The Den", nil, false))
		v.refused(bo.Create("snake", "the-DEN", nil, false), "already a room")
		v.refused(bo.Create("snake", "Guess", nil, false), "name of a game")
		v.refused(bo.Create("snake", "a;b", nil, false), "cannot contain ';'")
		v.refused(bo.Create("snake", "pit", game.Options{"speed": "warp"}, false), "slow|normal|fast")
		v.inLobby(bo)
		v.ok(bo.Watch("the den"))
	})
}

func TestOwnerVetsJoiners(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy, di := v.guest("ada"), v.guest("bo"), v.guest("cy"), v.guest("di")
		v.ok(ada.Create("connect4", "den", game.Options{"color": "Green"}, false))
		v.refused(ada.Start(), "needs 2 players")
		v.refused(bo.Join("den", game.Options{"colour": "green"}), "ada has colour=green")
		v.refused(bo.Join("den", game.Options{"size": "9x7"}), "size=7x6")

		v.ok(bo.Join("den", nil))
		equal(v, "bo's role", bo.Now().Role, update.RoleAsking)
		v.refused(accept(bo, "bo"), "only the room's owner")
		v.ok(ada.Reject("BO"))
		v.inLobby(bo)
		v.told(bo, "rejected")

		v.ok(bo.Join("den", nil))
		v.ok(bo.Leave())
		v.refused(accept(ada, "bo"), "nobody is asking")

		v.ok(cy.Join("den", game.Options{"colour": "blue"}))
		v.ok(di.Join("den", nil))
		v.refused(accept(ada, ""), "cy, di")
		v.ok(accept(ada, "cy"))
		v.told(cy, "accepted")
		v.told(di, "last seat")
		v.refused(di.Join("den", nil), "full")

		v.pass(time.Hour)
		v.refused(cy.Start(), "only the room's owner")
		v.refused(ada.Do("4"), "not started")
		v.ok(ada.Start())
		equal(v, "cy's colour", cy.Now().Room.Players[1].Options["colour"], "blue")
		equal(v, "the owner's turn", ada.Now().YourTurn, true)
	})
}

func TestRematchNeedsBothAndAlternates(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.refused(ada.Again(), "no finished match")
		v.alternate(ada, bo, firstWins)
		v.ranked(bo, "ada=1 bo=2")
		v.refused(bo.Do("3"), "over")

		v.ok(ada.Again())
		v.pass(time.Hour)
		v.inPhase(ada, update.Over)
		v.ok(bo.Again())
		v.alternate(bo, ada, firstWins)
		v.ranked(ada, "bo=1 ada=2")

		v.ok(bo.Again())
		v.ok(ada.Leave())
		r := v.inPhase(bo, update.Over)
		v.contains(r.Chat, "rematch is off")
		equal(v, "bo's offer", r.Players[0].Again, false)
		equal(v, "stored results", len(v.results()), 2)
	})
}

func TestLeavingForfeitsAndPassesTheRoomOn(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.refused(ada.Play("guess", nil), "middle of a match")
		v.ok(ada.Leave())
		v.inLobby(ada)
		v.ranked(bo, "ada=2 bo=1")
		equal(v, "the owner", bo.Now().Room.Owner, "bo")
		bo.Quit()
		v.ended(bo, "Thanks")
		equal(v, "open rooms", v.Stats().Rooms, 0)
	})
}

func TestWatchersSeeButCannotMove(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.alternate(ada, bo, "44")
		var crowd []*arcade.Session
		for i := range 100 {
			s := v.guest(fmt.Sprint("fan", i))
			v.ok(s.Watch(ada.Now().Room.Name))
			equal(v, "what a late watcher sees", moves(s), "44")
			crowd = append(crowd, s)
		}
		v.refused(crowd[0].Do("1"), "watchers cannot move")
		v.ok(ada.Do("5"))
		v.pass(time.Second)
		for _, s := range crowd {
			equal(v, "what a watcher sees", moves(s), "445")
		}
		equal(v, "the count of watchers", ada.Now().Room.Watchers, 100)
	})
}

func TestUnchangedViewWakesNobody(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.guest("ada"), v.guest("bo")
		v.ok(ada.Create("puppet", "stage", nil, false))
		v.ok(bo.Join("stage", nil))
		v.ok(ada.Start())
		v.pass(time.Second)
		<-bo.Updates()

		v.ok(ada.Do("nothing"))
		v.guest("cy")
		v.pass(time.Second)
		equal(v, "updates for bo", len(bo.Updates()), 0)

		// A reader who has stopped holds up no one, and then gets only the newest.
		for range 100 {
			v.ok(ada.Do("change"))
		}
		equal(v, "bo's view", *(<-bo.Updates()).View.(*int), 100)
	})
}

func TestPanicEndsOneRoom(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		cy := v.player("cy")
		v.ok(cy.Create("puppet", "stage", nil, false))
		v.ok(cy.Start())
		v.refused(cy.Do("panic"), "closed")
		v.inLobby(cy)
		v.told(cy, "went wrong")

		v.ok(cy.Create("puppet", "stage", nil, false))
		v.ok(cy.AddBot(game.Easy))
		v.ok(cy.Start())
		v.pass(2 * time.Second)
		v.inLobby(cy)

		v.alternate(ada, bo, firstWins)
		v.restart(0)
		v.inLobby(v.player("cy"))
		equal(v, "stored results", len(v.results()), 1)
	})
}

func TestQueueMakesRoundsOfThree(t *testing.T) {
	inVenue(t, func(v *venue) {
		var all []*arcade.Session
		for _, name := range strings.Fields("a b c d e f g h") {
			s := v.guest(name)
			v.ok(s.Play("guess", nil))
			all = append(all, s)
			v.pass(100 * time.Millisecond)
		}
		v.inPhase(all[0], update.Playing)
		v.seated(all[0], "a b c")
		v.seated(all[3], "d e f")
		v.seated(all[7], "g h")
		v.refused(all[6].AddBot(game.Easy), "for people")
		v.refused(all[6].Start(), "start by themselves")

		watcher := v.guest("watcher")
		v.ok(watcher.Watch(all[0].Now().Room.Name))
		for _, s := range all[:3] {
			v.ok(s.Do("e"))
		}
		summary := v.inPhase(watcher, update.Over).Result.Summary
		if !strings.Contains(summary, fmt.Sprint(*watcher.Now().View.(*guess.View).Secret)) {
			v.Fatalf("the summary %q lacks the number", summary)
		}
		v.contains(v.inPhase(all[7], update.Waiting).Chat, summary)

		v.ok(all[3].Leave())
		v.pass(4700 * time.Millisecond)
		v.inPhase(all[6], update.Waiting)
		v.pass(100 * time.Millisecond) // Five seconds after g joined.
		v.inPhase(all[6], update.Playing)

		v.ok(all[3].Play("guess", nil))
		v.ok(all[0].Again())
		v.seated(all[0], "d a")
	})
}

func TestPeopleWhoArriveTogetherMeet(t *testing.T) {
	inVenue(t, func(v *venue) {
		var wg sync.WaitGroup
		for range 60 {
			s := v.enter(visitor("root", ""))
			wg.Go(func() {
				if err := s.Play("connect4", game.Options{"colour": "red"}); err != nil {
					v.Error(err)
				}
			})
		}
		wg.Wait()
		lobby := v.Lobby()
		equal(v, "rooms", len(lobby.Rooms), 30)
		equal(v, "distinct names", len(lobby.People), 60)
		equal(v, "the live count", lobby.Playing["connect4"], 60)
	})
}

func TestQuickPlayKeepsToChosenOptions(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy, di := v.guest("ada"), v.guest("bo"), v.guest("cy"), v.guest("di")
		v.ok(di.Play("snake", game.Options{"mode": "endless"}))
		v.ok(ada.Play("snake", game.Options{"speed": "fast"}))
		v.ok(bo.Play("snake", game.Options{"speed": "slow"}))
		v.ok(cy.Play("snake", nil))
		v.seated(ada, "ada cy")
		v.seated(bo, "bo")
		v.pass(5 * time.Second)
		v.seated(ada, "ada cy") // People need no bots.
		v.inPhase(ada, update.Playing)
	})
}

func TestLoneVisitorGetsBots(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Play("connect4", nil))
		v.ok(ada.Wait())
		v.pass(30 * time.Second)
		v.inPhase(ada, update.Waiting)
		v.pass(5 * time.Second)
		v.seated(ada, "ada medium[bot]")

		v.ok(ada.Do("4"))
		equal(v, "the moves before the bot has paused", moves(ada), "4")
		v.pass(3 * time.Second)
		equal(v, "moves made", len(moves(ada)), 2)
		v.ok(ada.Do("resign"))
		equal(v, "rated", v.inPhase(ada, update.Over).Result.Places[0].Rated, false)

		v.ok(ada.Again())
		v.pass(3 * time.Second)
		equal(v, "the bot's opening moves", len(moves(ada)), 1)
	})
}

func TestBotsNeverPlayAlone(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.guest("ada")
		v.ok(ada.Play("snake", nil))
		v.ok(ada.Start())
		equal(v, "snakes", len(ada.Now().View.(*snake.View).Snakes), 4)
		v.ok(ada.Leave())
		v.pass(0)
		equal(v, "open rooms", v.Stats().Rooms, 0)
	})
}

func TestEndlessBotsGiveWayAndFullRoomOpensAnother(t *testing.T) {
	inVenue(t, func(v *venue) {
		var all []*arcade.Session
		for i := range 9 {
			s := v.guest(fmt.Sprint("p", i))
			v.ok(s.Play("snake", game.Options{"mode": "endless"}))
			all = append(all, s)
			v.pass(time.Second)
			equal(v, "snakes in the first room", len(all[0].Now().View.(*snake.View).Snakes), min(8, max(4, i+1)))
		}
		v.seated(all[8], "p8 Noodle[bot] Slinky[bot] Pretzel[bot]")
		for _, s := range all[2:8] {
			s.Quit()
		}
		v.seated(all[0], "p0 p1 Noodle[bot] Slinky[bot]")
	})
}

func TestUndecidedWatchTheRematch(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy := v.guest("ada"), v.guest("bo"), v.guest("cy")
		v.ok(ada.Create("puppet", "stage", nil, false))
		v.ok(bo.Join("stage", nil))
		v.ok(cy.Join("stage", nil)) // A full room starts by itself.
		v.ok(ada.Do("end"))
		v.ok(bo.Again())
		v.ok(cy.Again())
		v.pass(15 * time.Second)
		v.inPhase(bo, update.Playing)
		v.seated(bo, "cy bo")
		equal(v, "ada's role", ada.Now().Role, update.RoleWatcher)
	})
}

func TestPrivateRoomsAreHidden(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.guest("ada"), v.guest("bo")
		v.ok(ada.Create("snake", "den", nil, true))
		name := ada.Now().Room.Name
		if lobby := fmt.Sprintf("%+v", *v.Lobby()); strings.Contains(lobby, "den") {
			v.Fatalf("the lobby gives the room away: %s", lobby)
		}
		v.refused(bo.Join("den", nil), "no room")
		v.ok(bo.Play("snake", nil))
		v.seated(bo, "bo")
		v.ok(bo.Join(name, nil))
		v.seated(bo, "ada bo")
		equal(v, "open rooms", v.Stats().Rooms, 1)
	})
}

func TestRoomsAreLimited(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.guest("ada"), v.guest("bo")
		v.ok(ada.Create("snake", "den", game.Options{"players": "2"}, false))
		v.refused(bo.Play("guess", nil), "all 1 rooms")
		v.ok(bo.Play("snake", nil))
	}, func(c *arcade.Config) { c.MaxRooms = 1 })
}

func TestChallenge(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		cy := v.guest("cy")
		v.refused(cy.Challenge("cy", "snake", nil), "yourself")
		v.refused(cy.Challenge("zed", "snake", nil), "nobody called")
		v.refused(cy.Challenge("bo", "notebook", nil), "no match for two")

		v.ok(cy.Challenge("bo", "snake", nil))
		v.contains(cy.Now().Room.Chat, "afterwards")
		v.refused(accept(bo, "cy"), "middle of a match")
		v.alternate(ada, bo, firstWins)
		v.ok(bo.Reject("cy"))
		v.inLobby(cy)
		v.told(cy, "declined")

		v.ok(cy.Challenge("bo", "connect4", nil))
		v.ok(cy.Leave())
		v.pass(0)
		equal(v, "challenges after one is withdrawn", len(bo.Now().Me.Challenges), 0)

		v.ok(cy.Challenge("bo", "snake", nil))
		v.ok(accept(bo, ""))
		v.inPhase(cy, update.Playing)
		v.seated(bo, "cy bo")
	})
}

func TestAChallengeSaysWhetherItWillBeRated(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.player("bo")
		v.guest("cy")
		for opponent, want := range map[string]string{"bo": "", "cy": "guests have no rating"} {
			v.ok(ada.Challenge(opponent, "connect4", nil))
			equal(v, "why a match with "+opponent+" is unrated", ada.Now().Room.Unrated, want)
			v.ok(ada.Withdraw(ada.Now().Room.Name))
		}
	})
}

func TestLiveInvitationsEnd(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy := v.guest("ada"), v.guest("bo"), v.guest("cy")
		v.ok(ada.Challenge("bo", "connect4", nil))
		v.ok(cy.Challenge("bo", "connect4", nil))
		equal(v, "the oldest challenger", bo.Now().Me.Challenges[0].From, "ada")
		equal(v, "whom ada waits for", ada.Now().Room.Invited, "bo")

		room := ada.Now().Room.Name
		v.refused(cy.Withdraw(room), "no offer")
		v.ok(ada.Withdraw(room))
		v.inLobby(ada)
		equal(v, "challenges after one is withdrawn", len(bo.Now().Me.Challenges), 1)

		bo.Close()
		v.inLobby(cy)
		v.told(cy, "bo left without answering")
	})
}

func TestQuickPlayNeverWaitsOnAnOwner(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy := v.guest("ada"), v.guest("bo"), v.guest("cy")
		v.ok(ada.Create("snake", "den", nil, false))
		v.ok(bo.Play("snake", nil))
		v.ok(bo.Wait())
		v.ok(cy.Play("snake", nil))
		v.pass(5 * time.Second)
		v.inPhase(cy, update.Playing)
		v.seated(cy, "bo cy")
	})
}

func TestRefusedMoveToAnotherRoomChangesNothing(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, _ := v.duel()
		cy := v.guest("cy")
		v.ok(cy.Play("snake", nil))
		v.refused(cy.Join(ada.Now().Room.Name, nil), "has started")
		v.pass(5 * time.Second)
		v.inPhase(cy, update.Playing)
	})
}

func TestQuickPlaySetsNoTraps(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy, di := v.guest("ada"), v.guest("bo"), v.guest("cy"), v.guest("di")
		v.ok(ada.Play("connect4", game.Options{"clock": "1"}))
		v.ok(bo.Play("connect4", nil))
		v.seated(bo, "bo")
		v.ok(cy.Play("snake", nil))
		v.ok(di.Play("snake", nil))
		v.refused(cy.Wait(), "ready to play")
	})
}

func TestWaitingForAMoveIsNotIdling(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.pass(40 * time.Second)
		v.ended(ada, "idle")
		v.ok(bo.Context().Err())
	}, func(c *arcade.Config) { c.IdleTimeout = 30 * time.Second })
}
