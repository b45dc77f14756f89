package arcade_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

// withEasyDaily gives Connect 4 a challenge that the moves 3 and then 2 or 6 solve.
func withEasyDaily(cfg *arcade.Config) {
	def, easy := *connect4.Game, *connect4.Game.Daily
	easy.Make = func(uint64) game.Puzzle { return game.Puzzle{Task: "win in 2", Data: "2 4455"} }
	def.Daily, cfg.Games = &easy, []*game.Def{&def}
}

func (v *venue) solveDaily(s *arcade.Session, thinking time.Duration) {
	v.Helper()
	v.ok(s.Dailies().Play(v.Games()[0]))
	v.pass(thinking)
	v.ok(s.Do("3"))
	v.ok(s.Do(map[byte]string{'2': "6", '6': "2"}[moves(s)[5]]))
	equal(v, "the rank", v.inPhase(s, update.Over).Result.Places[0].Rank, 1)
}

func (v *venue) challenge(s *arcade.Session) daily.Challenge {
	v.Helper()
	all, err := s.Dailies().Today()
	v.ok(err)
	return all[0]
}

func TestEveryoneGetsTheSameChallengeUntilMidnight(t *testing.T) {
	inVenue(t, func(v *venue) {
		position := func(name string) string {
			s := v.player(name)
			v.ok(s.Dailies().Play(connect4.Game))
			return moves(s)
		}
		first := position("ada")
		v.restart(18*time.Hour + 59*time.Minute) // The test's clock starts at midnight UTC.
		equal(v, "the position later that day", position("bo"), first)
		if v.pass(time.Minute); position("cy") == first {
			v.Fatal("the next day has the same position")
		}
		v.refused(v.guest("di").Dailies().Play(notebookGame), "no daily challenge")
	}, func(cfg *arcade.Config) { cfg.TimeZone = time.FixedZone("east", 5*3600) })
}

func TestTheFirstTryCountsWhateverBreaks(t *testing.T) {
	inVenue(t, func(v *venue) {
		def, ada := v.Games()[0], v.player("ada")
		v.ok(ada.Dailies().Play(def))
		v.ok(ada.Do("1"))
		begun := moves(ada)
		ada.Close()
		v.pass(3 * time.Hour)
		equal(v, "the moves after a dropped link", moves(v.player("ada")), begun)
		v.restart(0)
		v.pass(3 * time.Hour)
		ada = v.player("ada")
		v.ok(ada.Dailies().Play(def))
		equal(v, "the moves after a restart", moves(ada), begun)
		v.ok(ada.Do("1"))
		v.refused(ada.Again(), "one match only")
		v.restart(0)
		ada = v.player("ada")
		v.refused(ada.Dailies().Play(def), "you have had today's try")
		equal(v, "the result", v.challenge(ada).Result, "missed in 6:00:00")
	}, withEasyDaily)
}

func TestATryTakesTheTimeThatPassedLessDowntime(t *testing.T) {
	inVenue(t, func(v *venue) {
		def, ada := v.Games()[0], v.player("ada")
		v.pass(time.Hour)
		v.ok(ada.Dailies().Play(def))
		v.pass(time.Second)
		ada.Close()
		v.pass(33 * time.Minute)
		v.restart(2 * time.Hour)
		v.pass(12 * time.Minute)
		ada = v.player("ada")
		v.solveDaily(ada, 2*time.Second)
		table, err := ada.Dailies().Table(def, 9)
		v.ok(err)
		equal(v, "the table", fmt.Sprint(table), "[{1 ada 1 solved in 45:03}]")
	}, withEasyDaily)
}

func TestGuestsAndProgramsGetAnotherPuzzle(t *testing.T) {
	inVenue(t, func(v *venue) {
		seedOf := func(s *arcade.Session, why string) uint64 {
			before := v.challenge(s).Unranked
			v.solveDaily(s, 0)
			c := v.challenge(s)
			if c.Unranked != before || !strings.HasPrefix(before, why) || why == "" && before != "" {
				v.Fatalf("the reason is %q and then %q, want %q", before, c.Unranked, why)
			}
			_, record, err := v.cfg.Store.SeenBy(store.Viewer{}).Replay(c.Match)
			v.ok(err)
			return record.Setup.Seed
		}
		ada := v.player("ada")
		ranked, unranked := seedOf(ada, ""), seedOf(v.guest("bo"), "Guests")
		equal(v, "whether a guest has the ranked seed", ranked == unranked, false)
		equal(v, "a program's seed", seedOf(v.program("cy"), "Programs"), unranked)

		v.ok(ada.Leave())
		v.ok(ada.DeleteAccount())
		ada = v.player("ada")
		equal(v, "the seed of a deleted account's key", seedOf(ada, "Your key has had"), unranked)
		equal(v, "the players on the table", v.challenge(ada).Players, 0)
		v.pass(day)
		seedOf(v.player("ada"), "")
	}, withEasyDaily)
}

func TestATryThatRunsPastMidnightSeesNoSolution(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.pass(day - time.Minute)
		v.solveDaily(v.player("ada"), 0)
		bo := v.player("bo")
		v.ok(bo.Dailies().Play(v.Games()[0]))
		v.pass(2 * time.Minute)
		v.refused(bo.Dailies().CheckReplay(v.results()[0]), "still open")
		v.ok(bo.Do("resign"))
		v.ok(bo.Dailies().CheckReplay(v.results()[0]))
	}, withEasyDaily)
}

func TestADayEndsOnTimeWhereClocksSkipMidnight(t *testing.T) {
	santiago, err := time.LoadLocation("America/Santiago")
	if err != nil {
		t.Fatal(err)
	}
	inVenue(t, func(v *venue) {
		change := time.Date(2000, 10, 15, 4, 0, 0, 0, time.UTC)
		v.restart(time.Until(change) - 30*time.Minute)
		c := v.challenge(v.player("ada"))
		equal(v, "the day and its end", c.Day+" "+c.Ends.String(), "2000-10-14 "+change.String())
	}, withEasyDaily, func(cfg *arcade.Config) { cfg.TimeZone = santiago })
}

func TestARefusedTryCostsNothing(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.refused(ada.Dailies().Play(v.Games()[0]), "middle of a match")
		v.beat(ada, bo)
		v.solveDaily(ada, 0)
	}, withEasyDaily)
}

func TestTodaysTableAndItsSecrecy(t *testing.T) {
	inVenue(t, func(v *venue) {
		def, ada, bo, guest := v.Games()[0], v.player("ada"), v.player("bo"), v.guest("cy")
		v.solveDaily(ada, 70*time.Second)
		hers, room, program := v.results()[0], ada.Now().Room.Name, v.program("eve")
		v.refused(bo.Watch(room), "finish your own try first")
		v.refused(bo.Dailies().CheckReplay(hers), "finish your own try first")
		v.solveDaily(bo, 5*time.Second)
		v.ok(bo.Dailies().CheckReplay(hers))
		v.ok(bo.Watch(room))
		for _, s := range []*arcade.Session{guest, program} {
			v.solveDaily(s, time.Second)
			v.refused(s.Watch(room), "own ranked try is over")
			v.refused(s.Dailies().CheckReplay(hers), "own ranked try is over")
			own, _, err := v.cfg.Store.SeenBy(store.Viewer{}).Replay(v.challenge(s).Match)
			v.ok(err)
			v.ok(s.Dailies().CheckReplay(own))
		}
		table, err := guest.Dailies().Table(def, 9)
		v.ok(err)
		equal(v, "the table", fmt.Sprint(table), "[{1 bo 1 solved in 0:05} {2 ada 1 solved in 1:10}]")
		equal(v, "what ada can paste", strings.Join(v.challenge(ada).Share, "|"), "Connect 4 daily, 2000-01-01: win in 2|solved in 1:10|● ●")
		equal(v, "lines of the feed", len(v.Lobby().Feed), 0)
		v.pass(24 * time.Hour)
		v.ok(v.player("di").Dailies().CheckReplay(v.results()[0]))
	}, withEasyDaily)
}

func TestGivingUpQuicklyEarnsNoPlace(t *testing.T) {
	inVenue(t, func(v *venue) {
		def, ada, bo, cy := v.Games()[0], v.player("ada"), v.player("bo"), v.player("cy")
		for _, s := range []*arcade.Session{bo, ada} {
			v.ok(s.Dailies().Play(def))
			if s == ada {
				v.pass(30 * time.Second)
			}
			v.ok(s.Do("resign"))
			v.inPhase(s, update.Over)
			equal(v, "the place of a miss", v.challenge(s).Place, 0)
		}
		v.solveDaily(cy, time.Minute)
		table, err := cy.Dailies().Table(def, 9)
		v.ok(err)
		equal(v, "the table", fmt.Sprint(table), "[{1 cy 1 solved in 1:00} {0 ada 0 missed in 0:30} {0 bo 0 missed in 0:00}]")
	}, withEasyDaily)
}

func TestAWeeksStreakIsATrophy(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		for day := range 8 {
			progress, _, err := ada.Dailies().Progress()
			v.ok(err)
			equal(v, "whether it is played", progress[0].Played, false)
			feats, err := ada.Feats()
			v.ok(err)
			equal(v, "trophies so far", len(feats), 0)
			if day != 3 {
				v.solveDaily(ada, 0)
			}
			v.pass(24 * time.Hour)
		}
		equal(v, "the streak", v.challenge(ada).Streak, 7)
		v.contains(v.Lobby().Feed, "ada kept a daily streak for 7 days")
		v.pass(48 * time.Hour)
		equal(v, "the streak after two days missed", v.challenge(ada).Streak, 0)
	}, withEasyDaily)
}

func TestBeatingABotIsATrophyOnce(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Create("connect4", "den", nil, false))
		v.ok(ada.AddBot(game.Hard))
		v.ok(ada.Start())
		v.ok(ada.Do("resign"))
		for _, wins := range []int{0, 1, 1} {
			v.pass(time.Second)
			feats, err := ada.Feats()
			v.ok(err)
			news := slices.DeleteFunc(slices.Clone(v.Lobby().Feed), func(l update.Line) bool { return !strings.Contains(l.Text, "ada beat the hard bot") })
			equal(v, "trophies and their news", [2]int{len(feats), len(news)}, [2]int{wins, wins})
			v.pass(time.Minute)
			v.ok(ada.Again())
			if v.pass(time.Second); ada.Now().YourTurn {
				v.ok(ada.Do("1"))
			}
			v.pass(time.Second)
		}
	}, withQuitter)
}

func TestAPrivateWinOverABotIsATrophyAndHoldsUpNoOther(t *testing.T) {
	inVenue(t, func(v *venue) {
		for _, name := range []string{"ada", "bo"} {
			s, private := v.player(name), name == "ada"
			v.ok(s.Create("connect4", name+"s", nil, private))
			v.ok(s.AddBot(game.Hard))
			v.ok(s.Start())
			v.ok(s.Do("1"))
			v.pass(time.Second)
			equal(v, "the trophies of "+name, len(v.feats(name)), 1)
			told := slices.ContainsFunc(v.Lobby().Feed, func(l update.Line) bool { return strings.Contains(l.Text, name+" beat the hard bot") })
			equal(v, "whether the lobby is told of "+name, told, !private)
		}
	}, withQuitter)
}

func withQuitter(cfg *arcade.Config) {
	def := *connect4.Game
	def.Bot = func(game.Level, uint64) game.Bot { return quitter{} }
	cfg.Games = []*game.Def{&def}
}

// A quitter resigns when it is its turn.
type quitter struct{}

func (quitter) Pause(v game.View, me game.Seat) (time.Duration, bool) {
	return 0, v.(*connect4.View).Mover() == me
}

func (quitter) Move(context.Context, game.View, game.Seat) string { return "resign" }

func TestALoneSnakeWaitsForItsPlayer(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Play("snake", game.Options{"players": "1"}))
		v.pass(time.Second)
		ada.Close()
		v.pass(10 * time.Second)
		ada = v.player("ada")
		v.pass(2 * time.Second)
		equal(v, "the match time as she finds her bearings", v.inPhase(ada, update.Playing).Clock.Now(), time.Second)
		v.pass(2 * time.Second)
		equal(v, "the match time a second later", ada.Now().Room.Clock.Now(), 2*time.Second)
	})
}

func TestAProgramCannotFinishAPersonsTry(t *testing.T) {
	inVenue(t, func(v *venue) {
		def, bot := v.Games()[0], visitor("ada", "key-of-ada")
		v.ok(v.player("ada").Dailies().Play(def))
		bot.Program = true
		s := v.enter(bot)
		v.refused(s.Dailies().Play(def), "a bot cannot play in it")
		if s.Do("3") == nil {
			v.Fatal("the program moved")
		}
	}, withEasyDaily)
}

func TestPuzzlesAreMadeBeforeAnyoneAsks(t *testing.T) {
	var made atomic.Int32
	inVenue(t, func(v *venue) {
		v.pass(day - 6*time.Minute) // The fake clock starts at midnight.
		equal(v, "the puzzles made late in the day", made.Load(), 2)
		v.pass(5 * time.Minute)
		equal(v, "the puzzles made by its last minute", made.Load(), 4)
		v.pass(time.Hour)
		v.challenge(v.player("ada"))
		equal(v, "the puzzles made once a player has asked", made.Load(), 4)
	}, withEasyDaily, func(cfg *arcade.Config) {
		easy := cfg.Games[0].Daily.Make
		cfg.Games[0].Daily.Make = func(seed uint64) game.Puzzle {
			made.Add(1)
			return easy(seed)
		}
	})
}
