package arcade_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/snake"
)

// toFirstRound and toNextRound are long enough for a card, and for the table and a card.
const toFirstRound, toNextRound = 9 * time.Second, 20 * time.Second

// party has the first of the players host one, and the others join it.
func (v *venue) party(players []*arcade.Session, games ...*game.Def) (code string) {
	v.Helper()
	var rounds []tournament.Round
	for _, def := range games {
		rounds = append(rounds, tournament.Round{Game: def})
	}
	code, err := players[0].Tournaments().Host(rounds)
	v.ok(err)
	for _, s := range players[1:] {
		v.ok(s.Tournaments().Join(code))
	}
	return code
}

func (v *venue) partyNow(s *arcade.Session, code string) *tournament.Snapshot {
	v.Helper()
	v.pass(time.Second)
	table, err := s.Tournaments().Find(code)
	v.ok(err)
	return table
}

func (v *venue) points(s *arcade.Session, code, want string) {
	v.Helper()
	var rows []string
	for _, line := range v.partyNow(s, code).Standings {
		rows = append(rows, fmt.Sprint(line.Name, "=", line.Points))
	}
	equal(v, "the table", strings.Join(rows, " "), want)
}

func TestPartyCarriesEveryoneFromCardToPodium(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy, wall := v.guest("ada"), v.player("bo"), v.guest("cy"), v.player("bo")
		code := v.party([]*arcade.Session{ada, bo, cy}, connect4.Game, connect4.Game)
		v.ok(wall.Tournaments().Watch(code))
		v.refused(bo.Tournaments().Start(code), "only the organiser")
		v.ok(ada.Tournaments().Start(code))
		v.pass(time.Second)
		v.told(cy, "Round 1 of 2 is Connect 4. "+connect4.Game.Party.Card[0])
		v.told(cy, connect4.Game.Narrator.Moves)
		v.pass(toFirstRound)
		v.seated(bo, "bo ada")
		v.seated(cy, "cy medium[bot]")
		equal(v, "the role of bo's projector", wall.Now().Role, update.RoleWatcher)

		di := v.guest("di")
		v.ok(di.Tournaments().Join(code))
		v.beat(bo, ada)
		v.pass(8 * time.Second)
		equal(v, "the room that ada is shown once done", v.inPhase(ada, update.Playing).Name, cy.Now().Room.Name)
		v.pass(toNextRound + 5*time.Second) // cy never moves.
		v.points(ada, code, "bo=100 ada=10 cy=0 di=0")
		v.seated(di, "di cy")
		v.beat(di, cy)
		v.beat(ada, bo)
		v.points(ada, code, "ada=110 bo=110 di=100 cy=10")
		table := v.partyNow(ada, code)
		equal(v, "the winners", fmt.Sprint(table.Winners), "[ada]")
		equal(v, "how far ada rose", table.Standings[0].Rose, 1)
		v.told(wall, "ada is the champion, level on points")

		v.ok(ada.Tournaments().Again(code))
		v.pass(toFirstRound + time.Second)
		v.points(ada, code, "ada=0 bo=0 cy=0 di=0")
		v.seated(cy, "di cy")
	})
}

func TestPartyKeepsThePointsOfWhoeverGoes(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := []*arcade.Session{v.player("ada"), v.guest("bo"), v.player("cy"), v.player("di")}
		code := v.party(p, connect4.Game, connect4.Game, connect4.Game)
		host := p[0].Tournaments()
		v.ok(host.Start(code))
		v.pass(toFirstRound)
		v.beat(p[1], p[0])
		v.beat(p[2], p[3])
		p[1].Close()
		v.ok(p[2].Tournaments().Leave(code))
		v.pass(toNextRound)
		v.seated(p[0], "di ada")
		bo := v.guest("bo")
		v.ok(bo.Tournaments().Join(code))
		v.ok(p[2].Tournaments().Join(code))
		v.refused(bo.Tournaments().Skip(code), "only the organiser")
		v.ok(host.Skip(code))
		v.pass(toFirstRound + time.Second)
		v.points(bo, code, "bo=100 cy=100 ada=10 di=10")
		v.seated(bo, "cy bo")

		v.ok(host.Remove(code, "di"))
		v.points(bo, code, "ada=110 bo=100 cy=100")
		v.inLobby(p[3])
		v.refused(p[3].Tournaments().Join(code), "removed you")
	})
}

func TestRestartReplaysOnlyWhatWasCutShort(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy di")
		code := v.party(p, connect4.Game)
		v.ok(p[0].Tournaments().Start(code))
		v.pass(toFirstRound)
		v.beat(p[0], p[1])
		v.alternate(p[3], p[2], "12")
		v.restart(time.Minute)
		v.pass(10 * time.Minute)
		p = v.players("ada bo cy di")
		v.pass(toFirstRound + time.Second)
		v.points(p[0], code, "ada=100 bo=10 cy=0 di=0")
		equal(v, "the moves of the match", moves(p[2]), "")
		v.beat(p[2], p[3])
		table := v.partyNow(p[0], code).Standings
		equal(v, "the points", [4]int{table[0].Points, table[1].Points, table[2].Points, table[3].Points}, [4]int{100, 100, 10, 10})
		v.told(p[1], "drawn by lot")
	})
}

func TestDefaultProgrammeSuitsWhoIsThere(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy")
		code := v.party(p)
		check := func(hasSnake bool) {
			v.Helper()
			games, length := v.partyNow(p[0], code).Party.Games, time.Duration(0)
			for _, id := range games {
				length += v.Games()[slices.IndexFunc(v.Games(), func(def *game.Def) bool { return def.ID == id })].Party.Length + 18*time.Second
			}
			if slices.Contains(games, "snake") != hasSnake || (length-20*time.Minute).Abs() > 3*time.Minute {
				t.Errorf("the programme is %v, which takes %v", games, length)
			}
		}
		check(true)
		p[2].CannotShow(map[string]error{people.AnyScreen: errors.New("no screen")})
		check(false)
		p[2].Close()
		check(true)
	})
}

func TestFortyWhoNeverPressAKeyEndWithOneChampion(t *testing.T) {
	inVenue(t, func(v *venue) {
		var p []*arcade.Session
		for i := range 40 {
			p = append(p, v.guest(fmt.Sprint("p", i+200)))
		}
		code := v.party(p, snake.Game, guess.Game)
		v.refused(v.guest("late").Tournaments().Join(code), "it takes 40")
		v.ok(p[0].Tournaments().Start(code))
		v.pass(toFirstRound)
		equal(v, "the snakes", v.inPhase(p[39], update.Playing).Seated, 40)
		v.pass(4 * time.Minute)
		table := v.partyNow(p[0], code)
		equal(v, "the champions", len(table.Winners), 1)
		equal(v, "the best score", table.Standings[0].Points, 0)
		v.told(p[7], "drawn by lot")
	})
}

func TestAnAddressGetsFewTriesAtAPartysName(t *testing.T) {
	inVenue(t, func(v *venue) {
		who := visitor("eve", "")
		who.Trusted = false
		eve, in := v.named(who).Tournaments(), v.player("ada")
		code := v.party([]*arcade.Session{in})
		for i := range 20 {
			v.refused(eve.Join(fmt.Sprintf("otter-%04d", i)), "there is no")
		}
		if _, err := eve.Find(code); !errors.Is(err, tournament.ErrTooManyTries) {
			t.Errorf("after 20 wrong names the right one gives %v", err)
		}
		equal(v, "the tournaments listed", len(eve.All()), 0)
		v.pass(time.Minute)
		v.ok(eve.Join(strings.ToUpper(strings.ReplaceAll(code, "-", " "))))
	})
}

func TestAfterARestartMostDoNotWaitLongForTheLast(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy di")
		code := v.party(p, guess.Game)
		v.ok(p[0].Tournaments().Start(code))
		v.pass(toFirstRound)
		v.restart(time.Minute)
		p = v.players("ada bo")
		p[1].CannotShow(map[string]error{people.AnyScreen: errors.New("no screen")})
		v.pass(20 * time.Second)
		equal(v, "the stage with half back", v.partyNow(p[0], code).Party.Stage, tournament.StageRegroup)
		v.told(p[1], "seconds more for 2 players")
		v.player("cy")
		v.pass(11 * time.Second)
		equal(v, "the stage with three in four back", v.partyNow(p[0], code).Party.Stage, tournament.StageCard)
	})
}

func TestWhoeverSitsARoundOutHearsHowFarItHasGot(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy")
		p[2].CannotShow(map[string]error{people.AnyScreen: errors.New("no screen")})
		v.ok(p[0].Tournaments().Start(v.party(p, snake.Game)))
		v.pass(toFirstRound + 15*time.Second)
		v.told(p[2], "Snake has run for 12 seconds")
	})
}
