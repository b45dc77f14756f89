package arcade_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

func (v *venue) program(name string) *arcade.Session {
	who := visitor(name, "key-of-"+name)
	who.Program = true
	return v.named(who)
}

// rated names those whose ratings the match on show has moved.
func (v *venue) rated(s *arcade.Session) string {
	v.Helper()
	var names []string
	for _, p := range v.inPhase(s, update.Over).Result.Places {
		if p.Rated {
			names = append(names, p.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestWhoIsRatedAndWhyNot(t *testing.T) {
	for name, c := range map[string]struct {
		second                 func(*venue, string) *arcade.Session
		options                game.Options
		moves                  []string
		before, after, isRated string
	}{
		"both moved":     {(*venue).player, nil, []string{"4", "4", "resign"}, "", "", "ada bo"},
		"nobody moved":   {(*venue).player, nil, []string{"resign"}, "", "had not moved", ""},
		"one moved":      {(*venue).player, nil, []string{"4", "resign"}, "", "had not moved", ""},
		"casual":         {(*venue).player, game.Options{"rated": "no"}, []string{"4", "4", "resign"}, "casual", "casual", ""},
		"with a guest":   {(*venue).guest, nil, []string{"4", "4", "resign"}, "guests", "guests", ""},
		"with a program": {(*venue).program, nil, []string{"4", "4", "resign"}, "a bot", "a bot", "bo"},
	} {
		t.Run(name, func(t *testing.T) {
			inVenue(t, func(v *venue) {
				says := func(r *update.Room, want string) {
					v.Helper()
					if !strings.Contains(r.Unrated, want) || want == "" && r.Unrated != "" {
						v.Fatalf("the room is unrated because %q, want %q", r.Unrated, want)
					}
				}
				players := []*arcade.Session{v.player("ada"), c.second(v, "bo")}
				ada := players[0]
				v.ok(ada.Create("connect4", "den", c.options, false))
				v.ok(players[1].Join("den", nil))
				v.ok(accept(ada, ""))
				says(v.inPhase(ada, update.Waiting), c.before)
				v.ok(ada.Start())
				for i, move := range c.moves {
					v.ok(players[i%2].Do(move))
				}
				equal(v, "who is rated", v.rated(ada), c.isRated)
				says(ada.Now().Room, c.after)
			})
		})
	}
}

func TestGuestDoesNotUnrateTheOthers(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Create("snake", "pit", nil, false))
		v.ok(v.player("bo").Join("pit", nil))
		v.ok(v.guest("guest").Join("pit", nil))
		equal(v, "why it is unrated", ada.Now().Room.Unrated, "")
		v.ok(ada.Start())
		v.pass(30 * time.Second)
		equal(v, "who is rated", v.rated(ada), "ada bo")
	})
}

func TestClassicGuessMovesNoRating(t *testing.T) {
	inVenue(t, func(v *venue) {
		players := []*arcade.Session{v.player("ada"), v.player("bo"), v.player("cy")}
		for _, s := range players {
			v.ok(s.Play("guess", nil))
		}
		if r := v.inPhase(players[0], update.Playing); !strings.Contains(r.Unrated, "luck") {
			v.Fatalf("the room is unrated because %q", r.Unrated)
		}
		for _, s := range players {
			v.ok(s.Do("5"))
		}
		v.pass(61 * time.Second)
		equal(v, "the matches stored", len(v.results()), 1)
		for _, p := range v.results()[0].Players {
			equal(v, p.Name+" being rated", p.Rated, false)
		}
	})
}

func TestRoomShowsRatingsAndResultShowsTheRecord(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		ratings := func() string { return fmt.Sprint(ada.Now().Room.Players[0].Rating, ada.Now().Room.Players[1].Rating) }
		equal(v, "the ratings before", ratings(), "{1500 true} {1500 true}")
		v.alternate(ada, bo, firstWins)
		p := v.inPhase(ada, update.Over).Result.Places
		equal(v, "the ratings after", ratings(), "{1662 true} {1338 true}")
		equal(v, "the records", fmt.Sprint(p[0].Won, p[0].Lost, p[1].Won, p[1].Lost), "1 0 0 1")
	})
}

func TestWatchersCannotAdviseARatedMatch(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		cy, di := v.player("cy"), v.player("di")
		v.ok(cy.Watch(ada.Now().Room.Name))
		v.ok(di.Watch(ada.Now().Room.Name))
		v.ok(cy.Say("play 1"))
		v.refused(tell(cy, "ada", "play 1"), "rated match that you are watching")
		second := v.player("cy")
		v.refused(tell(second, "ada", "play 1"), "rated match that you are watching")
		v.ok(second.Say("@ada play 1"))
		v.pass(time.Second)
		v.contains(di.Now().Room.Chat, "play 1")
		if heard := fmt.Sprint(ada.Now().Room.Chat, notices(ada)); strings.Contains(heard, "play 1") {
			v.Fatalf("a player heard %s", heard)
		}
		v.alternate(ada, bo, firstWins)
		v.contains(v.inPhase(ada, update.Over).Chat, "play 1")
	})
}
