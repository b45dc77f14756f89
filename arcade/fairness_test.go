package arcade_test

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/games/chess"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

func offeringChess(cfg *arcade.Config) { cfg.Games = append(cfg.Games, chess.Game) }

// opener names who moves first in the match that a and b have begun.
func (v *venue) opener(a, b *arcade.Session) string {
	v.Helper()
	v.pass(0)
	if a.Now().Room == nil || b.Now().Room == nil || a.Now().Room.Name != b.Now().Room.Name || a.Now().YourTurn == b.Now().YourTurn {
		v.Fatalf("they are not in one match: %+v and %+v", a.Now().Frame, b.Now().Frame)
	}
	if a.Now().YourTurn {
		return a.Now().Me.Name
	}
	return b.Now().Me.Name
}

func TestSidesAreBalancedOverAPlayersGames(t *testing.T) {
	for name, meet := range map[string]func(v *venue, gameID string, a, b *arcade.Session){
		"quick play": func(v *venue, gameID string, a, b *arcade.Session) {
			v.ok(a.Play(gameID, nil))
			v.ok(b.Play(gameID, nil))
		},
		"challenge": func(v *venue, gameID string, a, b *arcade.Session) {
			v.ok(a.Challenge(b.Now().Me.Name, gameID, nil))
			v.pass(0)
			v.ok(accept(b, ""))
		},
	} {
		for _, gameID := range []string{"chess", "connect4"} {
			t.Run(name+" "+gameID, func(t *testing.T) {
				inVenue(t, func(v *venue) {
					ada, lead := v.player("ada"), 0
					for i := range 6 {
						newcomer := v.player(fmt.Sprint("new", i))
						meet(v, gameID, ada, newcomer)
						if lead--; v.opener(ada, newcomer) == "ada" {
							lead += 2
						}
						if lead < -1 || lead > 1 {
							v.Fatalf("after %d games ada has moved first %d more times than second", i+1, lead)
						}
						v.ok(ada.Leave())
						v.ok(newcomer.Leave())
						v.pass(time.Minute)
					}
				}, offeringChess)
			})
		}
	}
}

func TestTiesForTheFirstMoveGoToEachInTurn(t *testing.T) {
	inVenue(t, func(v *venue) {
		var openers []string
		for i := range 4 {
			early, late := v.guest(fmt.Sprint("early", i)), v.guest(fmt.Sprint("late", i))
			v.ok(early.Play("chess", nil))
			v.ok(late.Play("chess", nil))
			openers = append(openers, v.opener(early, late))
		}
		equal(v, "who moved first", strings.Join(openers, " "), "early0 late1 early2 late3")
	}, offeringChess)
}

func TestMatchesOverDaysThatAreUnderWayCountForSides(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, days := v.player("ada"), game.Options{"days": "1"}
		for i := range 4 {
			v.ok(ada.Play("chess", days))
			v.ok(v.player(fmt.Sprint("new", i)).Play("chess", days))
			v.pass(time.Second)
			if i%2 == 1 {
				equal(v, "the matches in which ada is to move", len(ada.Now().Me.Turns), (i+1)/2)
			}
		}
	}, offeringChess)
}

func TestEveryoneGetsTheSideTheyAskFor(t *testing.T) {
	for _, c := range []struct{ ada, bo, white string }{
		{"white", "black", "ada"}, {"black", "white", "bo"}, {"any", "white", "bo"}, {"any", "black", "ada"},
		{"black", "any", "bo"}, {"random", "white", "bo"}, {"white", "white", ""}, {"black", "black", ""},
	} {
		for _, days := range []string{"off", "1"} {
			t.Run(fmt.Sprint(c, days), func(t *testing.T) {
				inVenue(t, func(v *venue) {
					ada, bo := v.player("ada"), v.player("bo")
					v.ok(ada.Play("chess", game.Options{"side": c.ada, "days": days}))
					v.ok(bo.Play("chess", game.Options{"side": c.bo, "days": days}))
					v.pass(time.Second)
					var toMove string
					for _, s := range []*arcade.Session{ada, bo} {
						if s.Now().YourTurn || len(s.Now().Me.Turns) > 0 {
							toMove += s.Now().Me.Name
						}
					}
					equal(v, "who has White", toMove, c.white)
				}, offeringChess)
			})
		}
	}
}

func TestASideThatIsTakenIsRefusedAndARematchSwaps(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.ok(ada.Create("chess", "den", game.Options{"side": "black"}, false))
		v.refused(bo.Join("den", game.Options{"side": "black"}), "choose the other side")
		v.ok(bo.Join("den", game.Options{"side": "white"}))
		v.ok(accept(ada, ""))
		v.ok(ada.Start())
		equal(v, "who has White", v.opener(ada, bo), "bo")
		v.ok(bo.Do("resign"))
		v.ok(ada.Again())
		v.ok(bo.Again())
		equal(v, "who has White next", v.opener(ada, bo), "ada")
	}, offeringChess)
}

func TestAProgramMeetsOnlyThoseWhoChoseIt(t *testing.T) {
	for _, line := range []struct {
		game    string
		options game.Options
	}{{"connect4", game.Options{}}, {"guess", game.Options{}}, {"snake", game.Options{"mode": "endless"}}, {"snake", game.Options{"mode": "wilds"}}} {
		t.Run(fmt.Sprint(line), func(t *testing.T) {
			inVenue(t, func(v *venue) {
				ada, deep, bo := v.player("ada"), v.program("deep"), v.player("bo")
				v.ok(ada.Play(line.game, line.options))
				v.refused(deep.Join(ada.Now().Room.Name, nil), "for people")
				v.ok(deep.Play(line.game, line.options))
				line.options["bots"] = "yes"
				v.ok(bo.Play(line.game, line.options))
				v.pass(0)
				equal(v, "whether ada meets the program", ada.Now().Room.Name == deep.Now().Room.Name, false)
				equal(v, "the room of bo, who chose to", bo.Now().Room.Name, deep.Now().Room.Name)
			})
		})
	}
}

func TestAProgramTakesOnlyOffersThatAllowIt(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, deep, days := v.player("ada"), v.program("deep"), game.Options{"days": "1"}
		v.ok(ada.Create("connect4", "den", days, false))
		v.refused(deep.Join("den", nil), "for people")
		v.ok(deep.Play("connect4", days))
		v.pass(time.Second)
		var offers []string
		for _, r := range v.Lobby().Rooms {
			offers = append(offers, fmt.Sprint(r.Names, r.Programs))
		}
		slices.Sort(offers)
		equal(v, "the offers", strings.Join(offers, ", "), "[ada] [], [deep] [deep]")
	})
}

func TestAProgramCannotTakeOverOrQueueForAPersonsSeat(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Create("connect4", "den", game.Options{"rated": "no"}, false))
		v.ok(ada.AddBot(game.Hard))
		v.ok(ada.Start())
		v.refused(v.program("ada").Join("den", nil), "as a person")
		deep := v.program("deep")
		v.ok(deep.Watch("den"))
		v.refused(deep.Line(), "for people")
	})
}

// A stub is a bot of Connect 4 that plays the last column, or never if it is idle.
type stub struct{ idle bool }

func (s stub) Pause(v game.View, me game.Seat) (time.Duration, bool) {
	return 0, !s.idle && v.(*connect4.View).Mover() == me
}

func (stub) Move(context.Context, game.View, game.Seat) string { return "7" }

// A hog keeps its place in the pool for as long as it may.
type hog struct{ stub }

func (hog) Move(ctx context.Context, _ game.View, _ game.Seat) string {
	<-ctx.Done()
	return "7"
}

func withStubs(cfg *arcade.Config) {
	def := *connect4.Game
	def.Bot = func(level game.Level, _ uint64) game.Bot {
		if level == game.Easy {
			return hog{}
		}
		return stub{idle: level == game.Medium}
	}
	cfg.Games = []*game.Def{&def}
}

func (v *venue) againstBot(name string, level game.Level, clock string) *arcade.Session {
	s := v.player(name)
	v.ok(s.Create("connect4", name+"s", game.Options{"clock": clock}, false))
	v.ok(s.AddBot(level))
	v.ok(s.Start())
	v.ok(s.Do("1"))
	v.pass(0)
	return s
}

func TestABotsClockStandsWhileItWaitsForThePool(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.againstBot("ada", game.Hard, "0.01+0")
		for i := range runtime.GOMAXPROCS(0) + 1 { // More than the pool has places.
			v.againstBot(fmt.Sprint("hog", i), game.Easy, "0")
		}
		v.ok(ada.Do("2"))
		for moves(ada) == "172" && ada.Now().Room.Result == nil {
			v.pass(50 * time.Millisecond)
		}
		equal(v, "the moves", moves(ada), "1727")
		equal(v, "whether the clock is stopped", ada.Now().Room.Clock.Stopped, false)
	}, withStubs)
}

func TestABotThatLosesOnTimeIsNoTrophy(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.againstBot("ada", game.Medium, "10")
		v.pass(time.Minute)
		v.ranked(ada, "ada=1 medium[bot]=2")
		equal(v, "the trophies for a win on time", len(v.feats("ada")), 0)

		bo := v.againstBot("bo", game.Hard, "10")
		for range 3 {
			v.ok(bo.Do("1"))
			v.pass(time.Second)
		}
		equal(v, "the trophies for four in a row", len(v.feats("bo")), 1)
	}, withStubs)
}

func TestABotBeatenWithAFriendsHelpIsNoTrophy(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		for trophies, players := range [][]*arcade.Session{{ada, bo}, {ada}} {
			den := fmt.Sprint("den", trophies)
			v.ok(ada.Create("puppet", den, nil, false))
			for _, friend := range players[1:] {
				v.ok(friend.Join(den, nil))
			}
			v.ok(ada.AddBot(game.Hard))
			if len(players) == 1 {
				v.ok(ada.Start())
			}
			v.ok(ada.Do("end"))
			v.pass(0)
			equal(v, "the trophies", len(v.feats("ada")), trophies)
		}
	}, func(cfg *arcade.Config) {
		def := *puppetGame
		def.Trophies = game.BotTrophies()
		cfg.Games = []*game.Def{&def}
	})
}

func TestARoomSaysForWhomItIsRated(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Create("snake", "pit", game.Options{"players": "8", "bots": "yes"}, false))
		says := func(want string) {
			v.Helper()
			v.pass(0)
			equal(v, "what is at stake", fmt.Sprint(ada.Now().Room.RatedFor, ada.Now().Room.Unrated), want)
		}
		says("[]no opponent with a key yet")
		v.ok(v.program("deep").Join("pit", nil))
		says("[deep]a bot is playing")
		v.ok(v.guest("cy").Join("pit", nil))
		v.ok(v.player("bo").Join("pit", nil))
		says("[ada deep bo]")
	})
}

// A fool is a bot of chess that grants takebacks and walks into the shortest mate.
type fool struct{ game.Bot }

func (f fool) Move(ctx context.Context, v game.View, me game.Seat) string {
	var position struct{ Moves []string }
	if data, err := json.Marshal(v); err != nil || json.Unmarshal(data, &position) != nil || len(position.Moves)%2 == 0 {
		return f.Bot.Move(ctx, v, me)
	}
	return []string{"f6", "g5"}[len(position.Moves)/2]
}

func TestAWinAfterATakebackIsNoTrophy(t *testing.T) {
	inVenue(t, func(v *venue) {
		for trophies, line := range []string{"a3 takeback e4 d4 Qh5", "e4 d4 Qh5"} {
			name := fmt.Sprint("ada", trophies)
			s := v.player(name)
			v.ok(s.Create("chess", name+"s", nil, false))
			v.ok(s.AddBot(game.Hard))
			v.ok(s.Start())
			for move := range strings.FieldsSeq(line) {
				v.ok(s.Do(move))
				v.pass(5 * time.Second)
			}
			v.ranked(s, name+"=1 hard[bot]=2")
			equal(v, "the trophies after "+line, len(v.feats(name)), trophies)
		}
	}, func(cfg *arcade.Config) {
		def := *chess.Game
		def.Bot = func(level game.Level, seed uint64) game.Bot { return fool{chess.Game.Bot(level, seed)} }
		cfg.Games = []*game.Def{&def}
	})
}

func TestTheFeedMarksPrograms(t *testing.T) {
	inVenue(t, func(v *venue) {
		cy, deep := v.player("cy"), v.program("deep")
		v.ok(deep.Create("connect4", "den", nil, false))
		v.pass(time.Minute)
		v.contains(cy.Now().Lobby.Feed, "deep (bot) is waiting to play")
		v.ok(deep.AddBot(game.Easy))
		v.ok(deep.Start())
		v.ok(deep.Do("resign"))
		v.pass(5 * time.Second)
		v.contains(cy.Now().Lobby.Feed, "Played by deep (bot).")
	})
}
