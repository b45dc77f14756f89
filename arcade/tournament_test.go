package arcade_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

const (
	// toMatch is long enough for a tournament's countdown.
	toMatch = 7 * time.Second
	// drawnGame fills a board of Connect 4 with no four in a line.
	drawnGame = "121212343434565656212121434343656565777777"
)

// cup creates a tournament of that name, which the organiser org does not play in.
func (v *venue) cup(spec tournament.Spec, players ...*arcade.Session) tournament.Session {
	v.Helper()
	cups := v.player("org").Tournaments()
	if spec.Name = "cup"; spec.Game == nil {
		spec.Game = connect4.Game
	}
	_, err := cups.Create(spec)
	v.ok(err)
	for _, s := range players {
		v.ok(s.Tournaments().Join("CUP"))
	}
	return cups
}

func (v *venue) players(names string) (all []*arcade.Session) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, v.player(name))
	}
	return all
}

// standings checks the cup's phase and each player's place and points.
func (v *venue) standings(phase update.Phase, want string) {
	v.Helper()
	v.pass(time.Second)
	table, err := v.guest("looker").Tournaments().Find("cup")
	v.ok(err)
	var rows []string
	for _, s := range table.Standings {
		rows = append(rows, fmt.Sprint(s.Place, ".", s.Name, "=", s.Points))
	}
	equal(v, "the table", fmt.Sprint(table.Phase, " ", rows), fmt.Sprint(phase, " [", want, "]"))
}

// beat plays out the match of Connect 4 that two players have been taken to.
func (v *venue) beat(winner, loser *arcade.Session) {
	v.Helper()
	equal(v, "the loser's room", v.inPhase(loser, update.Playing).Name, v.inPhase(winner, update.Playing).Name)
	if winner.Now().YourTurn {
		v.alternate(winner, loser, firstWins)
	} else {
		v.alternate(loser, winner, "7"+firstWins)
	}
}

func TestKnockoutTakesItsPlayersToEachMatch(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.beat(bo, ada) // So the seeds are bo, cy who is new, ada, and di who has no rating.
		cy, di := v.player("cy"), v.guest("di")
		v.ok(v.cup(tournament.Spec{Format: pairing.Knockout}, cy, di, ada, bo).Start("cup"))
		v.pass(time.Second)
		v.told(bo, "you play di in 6 seconds")
		v.pass(toMatch)
		v.seated(bo, "bo di")
		v.seated(cy, "cy ada")
		v.beat(bo, di)
		v.refused(bo.Again(), "one match only")
		v.pass(toMatch)
		v.inLobby(bo)
		v.beat(cy, ada)
		v.standings(update.Playing, "1.bo=2 1.cy=2 3.ada=0 3.di=0")
		v.pass(toMatch)
		v.beat(cy, bo)
		v.standings(update.Over, "1.cy=4 2.bo=2 3.ada=0 3.di=0")
		v.told(di, "You finished 3rd of 4")
		v.contains(v.Lobby().Feed, "cy won the tournament cup")
		feats, err := v.cfg.Store.Feats(3)
		v.ok(err)
		equal(v, "cy's trophy", feats[0].Deed, "won a tournament of four or more")

		v.restart(0)
		v.ok(v.player("cy").Rename("cyd"))
		v.ok(v.player("ada").DeleteAccount())
		v.standings(update.Over, "1.cyd=4 2.bo=2 3.(deleted)=0 3.di=0")
		cups := v.player("org").Tournaments()
		v.refused(cups.Join("cup"), "is over")
		v.ok(cups.Cancel("cup"))
		equal(v, "tournaments once it is erased", len(cups.All()), 0)
	})
}

func TestDrawnTieIsReplayedOnceWithSidesSwapped(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		v.ok(v.cup(tournament.Spec{Format: pairing.Knockout}, p...).Start("cup"))
		v.pass(toMatch)
		v.alternate(p[0], p[1], drawnGame)
		v.pass(toMatch)
		v.seated(p[0], "bo ada")
		v.alternate(p[1], p[0], drawnGame)
		v.standings(update.Over, "1.ada=2 2.bo=2")
	})
}

func TestNoShowForfeitsAndTheRemovedLose(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy di")
		cups := v.cup(tournament.Spec{Format: pairing.Knockout, Options: game.Options{"clock": "0"}}, p...)
		p[0].Close()
		v.ok(cups.Start("cup"))
		v.pass(toMatch)
		v.told(p[3], "ada has 2 minutes to come")
		v.ok(cups.Remove("cup", "BO"))
		v.beat(p[2], p[1])
		v.standings(update.Playing, "1.cy=2 2.ada=0 2.di=0 4.bo=0")
		v.refused(p[1].Tournaments().Join("cup"), "removed")
		v.pass(2*time.Minute + toMatch)
		v.beat(p[3], p[2])
		v.standings(update.Over, "1.di=4 2.cy=2 3.ada=0 4.bo=0")
	})
}

func TestNobodyIsTakenToAMatchThatTheirWindowCannotShow(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		cups := v.cup(tournament.Spec{Format: pairing.Knockout}, p...)
		p[0].CannotShow(map[string]error{"connect4": errors.New("it needs a larger window")})
		v.ok(cups.Start("cup"))
		v.pass(toMatch)
		v.inLobby(p[0])
		v.told(p[0], "it needs a larger window")
		table, err := cups.Find("cup")
		v.ok(err)
		equal(v, "who is away", fmt.Sprint(table.Matches[0].Away), "[ada]")
		p[0].CannotShow(nil)
		v.pass(toMatch)
		v.seated(p[0], "ada bo")
	})
}

func TestMatchThatARestartVoidsIsPlayedAgain(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.guest("bo")
		v.ok(v.cup(tournament.Spec{Format: pairing.League}, ada, bo).Start("cup"))
		v.pass(toMatch)
		v.alternate(ada, bo, "12")
		v.restart(time.Hour)
		v.pass(4 * time.Minute)
		ada, bo = v.player("ada"), v.guest("bo")
		v.ok(bo.Tournaments().Join("cup"))
		v.pass(toMatch)
		equal(v, "the moves", moves(ada), "")
		v.beat(bo, ada)
		v.standings(update.Over, "1.bo=2 2.ada=0")
	})
}

func TestTournamentOutlastsAFailingDisk(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		v.ok(v.cup(tournament.Spec{Format: pairing.League}, p...).Start("cup"))
		mend := v.breakDisk()
		v.pass(time.Minute)
		v.inLobby(p[0])
		mend()
		v.pass(toMatch)
		v.beat(p[1], p[0])
		v.standings(update.Over, "1.bo=2 2.ada=0")
	})
}

func TestArenaPairsWhoeverIsFreeUntilItsTimeIsUp(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy")
		ada, bo, cy := p[0], p[1], p[2]
		v.cup(tournament.Spec{Format: pairing.Arena, Minutes: 1, Starts: time.Now().Add(time.Hour)}, ada, bo)
		v.pass(time.Hour + toMatch)
		v.ok(cy.Tournaments().Join("cup"))
		for _, loser := range []*arcade.Session{bo, cy} {
			v.beat(ada, loser)
			v.ok(loser.Tournaments().Leave("cup"))
			v.ok(bo.Tournaments().Join("cup"))
			if loser == bo {
				v.ok(bo.Tournaments().Leave("cup"))
			}
			v.pass(toMatch)
		}
		v.pass(45 * time.Second)
		v.standings(update.Playing, "1.ada=4 2.bo=0 2.cy=0")
		v.beat(ada, bo) // It began in time, and follows two wins.
		v.standings(update.Over, "1.ada=8 2.bo=0 2.cy=0")
	})
}

func TestArenaOfSnakePlaysInHeats(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy di ed")
		v.ok(v.cup(tournament.Spec{Game: snake.Game, Format: pairing.Arena, Minutes: 5, Options: game.Options{"players": "3"}}, p...).Start("cup"))
		v.pass(toMatch)
		v.seated(p[0], "ada bo cy")
		v.seated(p[4], "di ed")
	})
}

func TestTournamentRefusals(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		cups, others := v.cup(tournament.Spec{Format: pairing.League}, ada), ada.Tournaments()
		create := func(cups tournament.Session, change func(*tournament.Spec)) error {
			spec := tournament.Spec{Name: "other", Game: connect4.Game, Format: pairing.Knockout}
			change(&spec)
			_, err := cups.Create(spec)
			return err
		}
		for reason, change := range map[string]func(*tournament.Spec){
			"already a tournament called cup": func(s *tournament.Spec) { s.Name = "Cup" },
			"knockout, league or arena":       func(s *tournament.Spec) { s.Format = "swiss" },
			"end with a ranking":              func(s *tournament.Spec) { s.Game, s.Options = snake.Game, game.Options{"mode": "endless"} },
			"minutes=1 to 180":                func(s *tournament.Spec) { s.Format, s.Minutes = pairing.Arena, 181 },
			"add format=arena":                func(s *tournament.Spec) { s.Minutes = 5 },
			"played live":                     func(s *tournament.Spec) { s.Format, s.Minutes, s.Options = pairing.Arena, 5, game.Options{"days": "1"} },
			"has passed":                      func(s *tournament.Spec) { s.Starts = time.Now().Add(-time.Minute) },
			"within 30 days":                  func(s *tournament.Spec) { s.Starts = time.Now().AddDate(0, 2, 0) },
			"size":                            func(s *tournament.Spec) { s.Options = game.Options{"size": "1x1"} },
		} {
			v.refused(create(cups, change), reason)
		}
		v.refused(create(v.guest("bo").Tournaments(), func(*tournament.Spec) {}), "takes a key")
		v.refused(cups.Start("cup"), "needs 2 players")
		v.refused(cups.Leave("cup"), "you are not in")
		v.refused(cups.Remove("cup", "bo"), "nobody called")
		v.refused(others.Start("cup"), "only the organiser")
		v.refused(others.Cancel("cup"), "only the organiser")
		v.refused(others.Join("mug"), "no tournament called")
		for i := range 63 {
			v.ok(v.guest(fmt.Sprint("guest", string(rune('a'+i/8)), string(rune('a'+i%8)))).Tournaments().Join("cup"))
		}
		v.refused(cups.Join("cup"), "takes 64 players")

		v.ok(create(cups, func(s *tournament.Spec) { s.Private = true }))
		v.ok(create(cups, func(s *tournament.Spec) { s.Starts = time.Now().Add(time.Minute) }))
		v.refused(create(cups, func(s *tournament.Spec) { s.Name = "fourth" }), "3 tournaments already")
		equal(v, "tournaments that others see", len(others.All()), 2)
		v.pass(2 * time.Minute)
		equal(v, "tournaments once nobody came to one", len(cups.All()), 2)
		v.pass(7 * 24 * time.Hour)
		equal(v, "tournaments once nobody started them", len(cups.All()), 0)
	})
}

func TestLeagueOverDaysNeedsNobodyPresent(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy")
		cups := v.cup(tournament.Spec{Format: pairing.League, Options: game.Options{"days": "1"}}, p...)
		v.refused(v.guest("di").Tournaments().Join("cup"), "played over days")
		v.ok(cups.Start("cup"))
		v.pass(time.Second)
		table, err := cups.Find("cup")
		v.ok(err)
		equal(v, "matches at once", len(table.Matches), 3)
		v.restart(time.Hour)
		// Each player moves first once, and only ada does so in time. Her opponent
		// then has made no move in either match, and counts for nobody.
		ada := v.player("ada")
		for _, m := range table.Matches {
			if m.Players[0] == "ada" {
				v.ok(ada.Join(m.Room, nil))
				v.ok(ada.Do("4"))
			}
		}
		ada.Close()
		v.pass(25 * time.Hour)
		table, err = v.guest("looker").Tournaments().Find("cup")
		v.ok(err)
		equal(v, "the end", fmt.Sprint(table.Phase, table.Winners, table.Standings[0].Points), "over[ada] 2")
	})
}
