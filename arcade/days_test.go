package arcade_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/chess"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

const day = 24 * time.Hour

var oneDay = game.Options{"days": "1"}

// brief is a one-shot session by a player who has a name.
func (v *venue) brief(name string) *arcade.Session {
	who := visitor(name, "key-of-"+name)
	who.OneShot = true
	return v.named(who)
}

// propose has a player who is not online ask for Connect 4 with a day a move.
func (v *venue) propose(from, to string) (room string) {
	v.Helper()
	outcome, err := v.brief(from).Propose(lobby.Proposal{Game: "connect4", Options: oneDay, Opponent: to})
	v.ok(err)
	return outcome.Room
}

// overDays starts a match in which ada moves first, and leaves nobody online.
func (v *venue) overDays() (room string) {
	v.Helper()
	bo := v.brief("bo")
	room = v.propose("ada", "bo")
	v.ok(accept(bo, "ada"))
	return room
}

func (v *venue) matches(name string) []store.OpenMatch {
	v.Helper()
	synctest.Wait()
	all, err := v.brief(name).Matches("")
	v.ok(err)
	return all
}

// inbox returns a player's items, each as its kind and text on a line.
func (v *venue) inbox(name string) string {
	v.Helper()
	synctest.Wait()
	account, err := v.cfg.Store.AccountByKey("key-of-" + name)
	v.ok(err)
	items, err := v.cfg.Store.Inbox(account.ID)
	v.ok(err)
	var lines []string
	for _, item := range items {
		lines = append(lines, string(item.Kind)+": "+item.Text)
	}
	return strings.Join(lines, "\n")
}

func (v *venue) inInbox(name, text string) {
	v.Helper()
	if got := v.inbox(name); !strings.Contains(got, text) {
		v.Fatalf("the inbox of %s has %q, want %q", name, got, text)
	}
}

// only returns the one result there is, as its players' ranks.
func (v *venue) only() (store.Match, string) {
	v.Helper()
	all := v.results()
	equal(v, "results", len(all), 1)
	var ranks []string
	for _, p := range all[0].Players {
		ranks = append(ranks, fmt.Sprint(p.Name, "=", p.Rank))
	}
	return all[0], strings.Join(ranks, " ")
}

func TestTwoWhoNeverMeetPlayARatedMatch(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.brief("bo")
		room := v.propose("ada", "bo")
		v.restart(time.Hour)
		v.inInbox("bo", "challenge: ada challenges you to Connect 4, with a day for each move")
		bo := v.player("bo")
		equal(v, "the challenge", bo.Now().Me.Challenges[0].Room, room)
		bo.Close() // A live challenge would be declined by this.
		v.ok(accept(v.brief("bo"), ""))

		mover, other := "ada", "bo"
		for _, column := range firstWins {
			v.restart(time.Minute)
			v.pass(time.Hour)
			equal(v, "the mover's inbox", v.inbox(mover), "turn: Your turn against "+other+" at Connect 4: join "+room)
			equal(v, "the other's inbox", v.inbox(other), "")
			equal(v, "whether it is the mover's turn", v.matches(mover)[0].YourTurn, true)
			v.ok(v.brief(mover).Move(strings.ToUpper(room), string(column)))
			equal(v, "open rooms", v.Stats().Rooms, 0)
			mover, other = other, mover
		}
		result, ranks := v.only()
		equal(v, "the ranking", ranks, "ada=1 bo=2")
		equal(v, "whether it was rated", result.Players[0].Rated, true)
		equal(v, "open matches", len(v.matches("bo")), 0)
		v.inInbox("bo", "You lost to ada")
	})
}

func TestMissedDeadlineLosesWithNobodyThere(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		v.pass(time.Hour)
		v.ok(v.brief("ada").Move(room, "4"))
		equal(v, "the time left", time.Until(v.matches("bo")[0].Deadline), day)
		v.pass(day / 2)
		v.restart(30 * day)
		equal(v, "the time left after the downtime", time.Until(v.matches("bo")[0].Deadline), day/2)
		v.pass(day/2 - time.Second)
		equal(v, "results before the deadline", len(v.results()), 0)
		v.pass(time.Second)
		result, ranks := v.only()
		equal(v, "the ranking", ranks, "ada=1 bo=2")
		equal(v, "open rooms", v.Stats().Rooms, 0)

		_, replay, err := v.cfg.Store.SeenBy(store.Viewer{}).Replay(result.ID)
		v.ok(err)
		state, err := replay.Play(connect4.Game, len(replay.Events))
		v.ok(err)
		equal(v, "how the replay ends", state.View(game.Watcher).(*connect4.View).End, connect4.TimedOut)
	})
}

func TestOnlyAMoveRenewsTheDeadline(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.arrange(v.final(chess.Game, oneDay))
		ada, bo := v.brief("ada"), v.brief("bo")
		left := func() time.Duration { return time.Until(v.matches("ada")[0].Deadline) }
		v.ok(ada.Move(room, "e4"))
		v.ok(bo.Move(room, "e5"))
		v.pass(time.Hour)
		v.ok(ada.Move(room, "draw"))
		v.ok(bo.Move(room, "premove Nc6"))
		equal(v, "the time left after an offer and a premove", left(), day-time.Hour)
		v.ok(ada.Move(room, "Nf3"))
		equal(v, "the time left after a move that was answered at once", left(), day)
		v.pass(day)
		_, ranks := v.only()
		equal(v, "the ranking", ranks, "ada=2 bo=1")
	}, func(cfg *arcade.Config) { cfg.Games = []*game.Def{chess.Game} })
}

func TestTimeStopsWhileAGameIsSwitchedOff(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.arrange(v.final(connect4.Game, oneDay))
		v.pass(time.Hour)
		v.cfg.Games = []*game.Def{chess.Game}
		v.restart(0)
		v.arrange(v.final(chess.Game, game.Options{"days": "3"})) // So that the arcade counts no downtime.
		v.pass(day)
		v.cfg.Games = []*game.Def{connect4.Game}
		v.restart(time.Hour)
		v.pass(0)
		equal(v, "results", len(v.results()), 0)
		equal(v, "the time left", time.Until(v.matches("ada")[0].Deadline), day-time.Hour)
		v.inInbox("ada", "can go on again")
		v.ok(v.brief("ada").Move(room, "4"))
	})
}

// A game's own timers fire on time too while its match sleeps.
func TestSleepingMatchKeepsItsGamesTimers(t *testing.T) {
	timed := *connect4.Game
	timed.Options = timed.Options[:2] // With no clock to choose, the arcade cannot turn it off.
	timed.New = func(s game.Setup) (game.State, error) {
		s.Options = game.Options{"size": "7x6", "clock": "3600"}
		return connect4.Game.New(s)
	}
	inVenue(t, func(v *venue) {
		v.arrange(v.final(&timed, oneDay))
		v.pass(time.Hour - time.Second)
		equal(v, "results", len(v.results()), 0)
		v.pass(time.Second)
		_, ranks := v.only()
		equal(v, "the ranking", ranks, "ada=2 bo=1")
	}, func(cfg *arcade.Config) { cfg.Games = []*game.Def{&timed} })
}

func TestManyDeadlinesFallAtOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it stores many matches")
	}
	inVenue(t, func(v *venue) {
		const n = 120 // More than are woken in one round.
		spec := v.final(connect4.Game, oneDay)
		for range n {
			v.arrange(spec)
		}
		v.pass(day)
		equal(v, "results", len(v.results()), n)
	})
}

func TestMatchOverDaysFeelsLive(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy := v.player("ada"), v.player("bo"), v.guest("cy")
		v.ok(ada.Play("connect4", oneDay))
		v.inLobby(ada)
		offer := v.Lobby().Rooms[0]
		v.refused(cy.Watch(offer.Name), "has not started")
		v.refused(cy.Join(offer.Name, nil), "needs a key")
		v.ok(bo.Join(offer.Name, nil))
		equal(v, "whether ada is away", v.inPhase(bo, update.Playing).Players[0].Away, true)
		equal(v, "what waits for ada", fmt.Sprint(ada.Now().Me.Turns), "["+offer.Name+"]")
		v.told(ada, "Your turn against bo")
		v.ok(ada.Next())
		equal(v, "the calls that ada still has", slices.ContainsFunc(ada.Now().Notices, func(l update.Line) bool { return l.Room != "" }), false)
		v.ok(cy.Watch(offer.Name))
		v.alternate(ada, bo, "445")
		synctest.Wait()
		equal(v, "what the watcher sees", moves(cy), "445")
		equal(v, "what waits for ada", len(ada.Now().Me.Turns), 0)

		v.ok(ada.Leave())
		v.ok(ada.Rename("eve"))
		equal(v, "her name on the board", bo.Now().View.(*connect4.View).Players[0].Name, "eve")
		v.ok(ada.Play("snake", nil))
		bo.Quit()
		v.pass(day)
		v.ranked(cy, "eve=1 bo=2")
	})
}

func TestRematchOverDaysIsAChallenge(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		ada, bo := v.player("ada"), v.player("bo")
		v.inLobby(ada)
		v.ok(ada.Join(room, nil))
		v.ok(bo.Join(room, nil))
		v.alternate(ada, bo, firstWins)
		v.ok(bo.Again())
		v.ok(ada.Again())
		equal(v, "the players", strings.Join(v.inPhase(ada, update.Playing).Names, " "), "bo ada")
	})
}

func TestBadInputChangesNoMatchOverDays(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		ada, bo, cy := v.brief("ada"), v.brief("bo"), v.player("cy")
		v.guest("di")
		before := fmt.Sprint(v.matches("ada"))
		v.pass(time.Hour)
		v.refused(cy.Move(room, "4"), "not yours")
		v.refused(cy.Forfeit(room), "not yours")
		v.refused(cy.Join(room, nil), "watch it")
		v.refused(cy.Create("snake", room, nil, false), "already a room")
		v.refused(bo.Move(room, "4"), "not your turn")
		v.refused(ada.Move(room, "8"), "column")
		v.refused(ada.Move("nowhere", "4"), "no room")
		v.refused(ada.Withdraw(room), "no offer")
		v.refused(ada.Challenge("nobody", "connect4", oneDay), "no player")
		v.refused(ada.Challenge("ada", "connect4", oneDay), "yourself")
		v.refused(ada.Challenge("di", "connect4", oneDay), "guest")
		v.refused(ada.Challenge("bo", "snake", oneDay), "turn-based game for two")
		v.refused(ada.Challenge("bo", "connect4", game.Options{"days": "15"}), "14")
		equal(v, "ada's matches", fmt.Sprint(v.matches("ada")), before)

		challenge := v.propose("ada", "bo")
		v.refused(ada.Challenge("bo", "connect4", oneDay), "waiting already")
		v.refused(cy.Join(challenge, nil), "somebody else")
		v.refused(cy.Withdraw(challenge), "no offer")
		for range 18 {
			v.propose("ada", "")
		}
		v.refused(ada.Play("connect4", oneDay), "limit")
		v.ok(ada.Withdraw(challenge))
		equal(v, "bo's inbox", v.inbox("bo"), "")
		v.ok(ada.Play("connect4", oneDay))
	})
}

func TestIgnoredChallengesLeaveRoomForOthers(t *testing.T) {
	inVenue(t, func(v *venue) {
		bo := v.player("bo")
		for i := range 20 {
			v.propose(fmt.Sprint("pest", i), "bo")
			v.pass(2 * time.Second) // Challenges count as chat.
		}
		v.refused(v.brief("ada").Challenge("bo", "connect4", oneDay), "20 challenges to answer")
		v.ok(bo.Ignore("pest7"))
		v.refused(v.brief("pest7").Challenge("bo", "connect4", oneDay), "waiting already")
		v.propose("ada", "bo")
		v.refused(v.brief("cy").Challenge("bo", "connect4", oneDay), "20 challenges to answer")
	})
}

func TestOffersEnd(t *testing.T) {
	for name, tc := range map[string]struct {
		end  func(v *venue, room string)
		news string
	}{
		"expired":  {func(v *venue, _ string) { v.restart(30 * day); v.pass(7 * day) }, "bo did not answer"},
		"declined": {func(v *venue, _ string) { v.ok(v.brief("bo").Reject("ada")) }, "bo declined"},
		"closed":   {func(v *venue, room string) { v.ok(v.admin().CloseRoom(room, "")) }, "An admin closed"},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "expired" && testing.Short() {
				t.Skip("it runs the arcade for a week")
			}
			inVenue(t, func(v *venue) {
				v.brief("bo")
				tc.end(v, v.propose("ada", "bo"))
				v.inInbox("ada", tc.news)
				equal(v, "bo's inbox", v.inbox("bo"), "")
				v.refused(accept(v.brief("bo"), "ada"), "no such challenge")
			})
		})
	}
}

func TestOfferIsTakenOnceAndOnlyIfItSuits(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.propose("ada", "")
		v.ok(v.brief("bo").Play("connect4", game.Options{"days": "3"}))
		v.ok(v.brief("bo").Play("connect4", game.Options{"days": "1", "rated": "no"}))
		var takers sync.WaitGroup
		for i := range 8 {
			s := v.brief(fmt.Sprint("p", i))
			takers.Go(func() { _ = s.Join(room, nil) }) // All but one are refused.
		}
		takers.Wait()
		equal(v, "ada's matches", len(v.matches("ada")), 1)
		equal(v, "open offers", len(v.Lobby().Rooms), 2)
	})
}

func TestMovesMeetARoomThatIsFallingAsleep(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		var players sync.WaitGroup
		for i := range 4 {
			s := v.brief(fmt.Sprint("p", i))
			players.Go(func() {
				for range 30 {
					if err := s.Move(room, "4"); err == nil || !strings.Contains(err.Error(), "not yours") {
						v.Errorf("a stranger's move gives %v", err)
					}
				}
			})
		}
		players.Wait()
		equal(v, "open rooms", v.Stats().Rooms, 0)
	})
}

func TestDeletingAnAccountResigns(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		v.propose("ada", "")
		v.ok(v.brief("ada").DeleteAccount())
		_, ranks := v.only()
		equal(v, "the ranking", ranks, "(deleted)=2 bo=1")
		equal(v, "open offers", len(v.Lobby().Rooms), 0)
		v.refused(v.brief("bo").Move(room, "4"), "no room")
	})
}

func TestFailingDiskRefusesAMoveOverDaysAndCostsNoTime(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		ada := v.brief("ada")
		mend := v.breakDisk()
		v.refused(ada.Move(room, "4"), "cannot save")
		v.pass(time.Hour)
		mend()
		equal(v, "the time left", time.Until(v.matches("ada")[0].Deadline), day)
		v.ok(ada.Move(room, "4"))
	})
}

func TestArrangedMatchOverDaysSleepsAndReports(t *testing.T) {
	for name, end := range map[string]func(v *venue, room string){
		"deadline": func(v *venue, _ string) { v.pass(day) },
		"closed":   func(v *venue, room string) { v.ok(v.admin().CloseRoom(room, "")) },
		"new rules": func(v *venue, _ string) {
			changed := *connect4.Game
			changed.Version++
			v.cfg.Games = []*game.Def{&changed}
			v.restart(0)
			v.pass(day)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inVenue(t, func(v *venue) {
				room := v.arrange(v.final(connect4.Game, oneDay))
				equal(v, "open rooms", v.Stats().Rooms, 0)
				v.inInbox("ada", "Your turn")
				end(v, room)
				v.restart(0)
				feed, err := v.cfg.Store.Unread("organiser", 9)
				if err != nil || len(feed) != 1 || feed[0].Tag != "final" || feed[0].Void != (name != "deadline") {
					v.Fatalf("the feed has %+v: %v", feed, err)
				}
				equal(v, "whether ada is still called", strings.Contains(v.inbox("ada"), "Your turn"), false)
			})
		})
	}
}

func TestNoLiveRoomHidesASleepingMatch(t *testing.T) {
	inVenue(t, func(v *venue) {
		// The first room to open is that of the move, and quick play opens the second.
		outcome, err := v.brief("ada").Propose(lobby.Proposal{Game: "connect4", Options: oneDay, Room: "Connect4-2"})
		v.ok(err)
		room := outcome.Room
		v.ok(v.brief("bo").Join(room, nil))
		v.ok(v.brief("ada").Move(room, "4"))
		v.ok(v.player("cy").Play("connect4", nil))
		v.ok(v.brief("bo").Move(room, "4"))
	})
}

func TestMatchThatCannotBeWokenHoldsUpNoOther(t *testing.T) {
	inVenue(t, func(v *venue) {
		hidden := v.final(connect4.Game, oneDay)
		hidden.Venue.Room = notebookGame.ID // As if the host had added that game since.
		v.arrange(hidden)
		v.pass(time.Hour)
		v.overDays()
		v.pass(day)
		v.only()
	})
}
