package arcade_test

import (
	"fmt"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

func (v *venue) score(s *arcade.Session, want string) {
	v.Helper()
	v.pass(0)
	equal(v, "the series", fmt.Sprint(s.Now().Room.Series), want)
}

func TestRoomKeepsTheScoreUntilThePlayersChange(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.beat(ada, bo)
		v.score(bo, "[{ada 1} {bo 0}]")
		v.pass(time.Minute) // Only a series goes on by itself.
		v.ok(ada.Again())
		v.ok(bo.Again())
		v.alternate(bo, ada, drawnGame)
		v.ok(ada.Again())
		v.ok(bo.Again())
		v.beat(ada, bo)
		v.score(bo, "[{ada 2} {bo 0}]")

		room, cy := bo.Now().Room.Name, v.player("cy")
		v.ok(bo.Leave())
		v.ok(cy.Join(room, nil))
		v.ok(ada.Again())
		v.score(cy, "[{cy 0} {ada 0}]")
	})
}

func TestSeriesGoesOnByItselfToItsEnd(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.refused(ada.Play("connect4", game.Options{"first-to": "2", "days": "1"}), "played live")
		v.refused(ada.Play("snake", game.Options{"first-to": "2", "mode": "endless"}), "that have an end")
		for _, s := range []*arcade.Session{ada, bo} {
			v.ok(s.Play("connect4", game.Options{"first-to": "2"}))
		}
		for _, pair := range [][2]*arcade.Session{{ada, bo}, {bo, ada}, {bo, ada}} {
			v.beat(pair[0], pair[1])
			v.pass(8 * time.Second)
		}
		equal(v, "the winner", v.inPhase(ada, update.Over).SeriesWinner, "bo")
		v.contains(v.Lobby().Feed, "bo won the series 2-1")
		v.ok(ada.Again())
		v.ok(bo.Again())
		v.score(ada, "[{bo 0} {ada 0}]")
	})
}

func TestSeriesOfEightSnakes(t *testing.T) {
	inVenue(t, func(v *venue) {
		all := v.players("a1 a2 a3 a4 a5 a6 a7 a8")
		for _, s := range all {
			v.ok(s.Play("snake", game.Options{"first-to": "2", "players": "8"}))
		}
		v.pass(15 * time.Minute) // Nobody steers, and somebody crashes last.
		r, most := v.inPhase(all[0], update.Over), 0
		for _, w := range r.Series {
			most = max(most, w.Wins)
		}
		if len(r.Series) != 8 || most != 2 || r.SeriesWinner == "" {
			v.Fatalf("the series ended as %v, won by %q", r.Series, r.SeriesWinner)
		}
	})
}

func TestWinnerStaysOn(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy di")
		ada, bo, cy, di := p[0], p[1], p[2], p[3]
		v.ok(ada.Create("connect4", "den", nil, false))
		v.ok(bo.Join("den", nil))
		v.ok(accept(ada, ""))
		v.ok(ada.Start())
		for _, s := range p[2:] {
			v.ok(s.Watch("den"))
			v.ok(s.Line())
		}
		v.told(cy, "You are number 1 in line")
		v.refused(cy.Line(), "in line already")
		v.refused(ada.Line(), "when the match or the series is over")
		v.beat(bo, ada)
		v.ok(bo.Line())
		v.seated(cy, "bo cy")
		equal(v, "the line", fmt.Sprint(v.inPhase(ada, update.Playing).Line), "[di ada]")

		v.ok(di.Leave())
		v.ok(cy.Leave()) // Which frees a seat.
		v.seated(ada, "bo ada")
		v.ok(bo.Again())
		v.beat(ada, bo)
		v.refused(ada.Line(), "nobody is in line")
	})
}
