package arcade_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/chess"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

func TestARatedMatchIsPlayedOutWhateverHappensToItsEntry(t *testing.T) {
	for what, upset := range map[string]func(org, loser tournament.Session) error{
		"the loser is removed":  func(org, _ tournament.Session) error { return org.Remove("cup", "bo") },
		"the winner is removed": func(org, _ tournament.Session) error { return org.Remove("cup", "ada") },
		"the loser leaves":      func(_, loser tournament.Session) error { return loser.Leave("cup") },
		"it is cancelled":       func(org, _ tournament.Session) error { return org.Cancel("cup") },
	} {
		for _, spec := range []tournament.Spec{{Format: pairing.Knockout}, {Format: pairing.League}, {Format: pairing.Arena, Minutes: 5}} {
			t.Run(fmt.Sprint(what, " in a ", spec.Format), func(t *testing.T) {
				inVenue(t, func(v *venue) {
					p := v.players("ada bo")
					org := v.cup(spec, p...)
					v.ok(org.Start("cup"))
					v.pass(toMatch)
					v.alternate(p[0], p[1], "1212")
					v.ok(upset(org, p[1].Tournaments()))
					v.pass(10 * time.Second)
					v.alternate(p[0], p[1], "121")
					v.lostRating("bo")
				})
			})
		}
	}
}

// lostRating checks that the one match so far cost a player some of their rating.
func (v *venue) lostRating(name string) {
	v.Helper()
	v.pass(time.Second)
	results := v.results()
	equal(v, "the count of results", len(results), 1)
	lost := func(p store.MatchPlayer) bool { return p.Name == name && p.Rated && p.After < p.Before }
	equal(v, name+" lost rating", slices.ContainsFunc(results[0].Players, lost), true)
}

func TestABanDuringATournamentsMatchIsARatedLoss(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		v.ok(v.cup(tournament.Spec{Format: pairing.Knockout}, p...).Start("cup"))
		v.pass(toMatch)
		v.alternate(p[0], p[1], "1212")
		_, err := v.admin().Ban("bo", 0, "")
		v.ok(err)
		v.lostRating("bo")
	})
}

func TestAMatchThatOutlastsItsArenaIsPlayedOut(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		v.ok(v.cup(tournament.Spec{Format: pairing.Arena, Minutes: 1, Options: game.Options{"clock": "0"}}, p...).Start("cup"))
		v.pass(toMatch)
		for range 2 {
			v.alternate(p[0], p[1], "12")
			v.pass(9 * time.Minute)
		}
		v.standings(update.Over, "1.ada=0 1.bo=0")
		v.alternate(p[0], p[1], "121")
		v.lostRating("bo")
	})
}

func TestTheTrophyTakesFourWhoPlayed(t *testing.T) {
	for how, giveUp := range map[string]func(*arcade.Session) error{
		"leaving":   func(s *arcade.Session) error { return s.Tournaments().Leave("cup") },
		"resigning": func(s *arcade.Session) error { return s.Do("resign") },
	} {
		t.Run(how, func(t *testing.T) {
			inVenue(t, func(v *venue) {
				ada, bo, cy, di := v.player("ada"), v.guest("bo"), v.guest("cy"), v.guest("di")
				v.ok(v.cup(tournament.Spec{Format: pairing.Knockout}, ada, bo, cy, di).Start("cup"))
				for _, s := range []*arcade.Session{di, cy, bo} {
					if how == "resigning" {
						v.pass(toMatch)
					}
					v.ok(giveUp(s))
				}
				equal(v, "the winners", fmt.Sprint(v.cupTable().Winners), "[ada]")
				equal(v, "ada's trophies", len(v.feats("ada")), 0)
			})
		})
	}
}

func TestAnArenaInWhichNobodyMovesHasNoWinner(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.ok(v.cup(tournament.Spec{Game: snake.Game, Format: pairing.Arena, Minutes: 1}, v.players("ada bo cy")...).Start("cup"))
		v.pass(2 * time.Minute)
		v.standings(update.Over, "1.ada=0 1.bo=0 1.cy=0")
		equal(v, "heats were played", v.cupTable().Standings[0].Lost > 0, true)
		equal(v, "winners", len(v.cupTable().Winners), 0)
	})
}

func TestAKnockoutPlaysHeatsOfTheChosenSize(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy di ed fay gus hal")
		cups := v.cup(tournament.Spec{Game: snake.Game, Format: pairing.Knockout, Options: game.Options{"players": "4"}}, p...)
		v.ok(cups.Start("cup"))
		v.ok(p[6].Tournaments().Leave("cup"))
		v.pass(toMatch)
		v.seated(p[0], "ada di ed hal")
		v.seated(p[1], "bo cy fay")
		for _, i := range []int{0, 1, 2, 3} {
			v.ok(p[i].Do("up"))
		}
		for _, i := range []int{7, 4, 3, 5, 2} {
			v.ok(p[i].Leave())
		}
		v.pass(toMatch)
		v.seated(p[0], "ada bo cy di")
		v.ok(p[2].Do("up"))
		v.ok(p[1].Do("up"))
		for _, i := range []int{0, 3, 1} {
			v.ok(p[i].Leave())
		}
		table := v.cupTable()
		equal(v, "the end", fmt.Sprint(table.Winners, table.Standings[1].Name, table.Heats[1]), "[cy]bo[{[ada bo cy di] [cy] true}]")
	})
}

func TestAProgramEntersOnlyWhereTheOrganiserChoseThat(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		cups := v.cup(tournament.Spec{Format: pairing.Knockout}, p...)
		v.refused(v.program("hal").Tournaments().Join("cup"), "bots=yes")
		p[1].Close()
		standIn := v.program("bo")
		v.refused(standIn.Tournaments().Join("cup"), "bots=yes")
		v.ok(cups.Start("cup"))
		v.pass(toMatch)
		v.inLobby(standIn)
		v.told(standIn, "is for people")
	})
}

func TestAProgramInATournamentIsMarkedHoweverItJoined(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		cups := v.cup(tournament.Spec{Format: pairing.Arena, Minutes: 5, Options: game.Options{"bots": "yes"}}, p...)
		p[1].Close()
		standIn := v.program("bo")
		v.ok(cups.Start("cup"))
		v.pass(toMatch)
		v.seated(standIn, "ada bo")
		v.ok(v.program("hal").Tournaments().Join("cup"))
		equal(v, "the programs", fmt.Sprint(v.cupTable().Programs), "[bo hal]")
	})
}

func TestATournamentRefusesOptionsThatItWouldIgnore(t *testing.T) {
	inVenue(t, func(v *venue) {
		cups := v.cup(tournament.Spec{Game: snake.Game, Format: pairing.League})
		equal(v, "a league's players", v.cupTable().Options["players"], "2")
		_, err := cups.Create(tournament.Spec{Name: "mug", Game: snake.Game, Format: pairing.League, Options: game.Options{"players": "4"}})
		v.refused(err, "played in pairs")
		_, err = cups.Create(tournament.Spec{Name: "mug", Game: connect4.Game, Format: pairing.League, Options: game.Options{"color": "red"}})
		v.refused(err, "leave out colour")
		_, err = cups.Create(tournament.Spec{Name: "mug", Game: chess.Game, Format: pairing.League, Options: game.Options{"side": "black"}})
		v.refused(err, "leave out side")
	})
}
