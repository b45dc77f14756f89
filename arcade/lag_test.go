package arcade_test

import (
	"encoding/json"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/games/game"
)

type slowLink time.Duration

func (l slowLink) RoundTrip() time.Duration { return time.Duration(l) }

// timeLeft returns the milliseconds on each seat's clock as of the last move.
func timeLeft(v *venue, s *arcade.Session) [2]int {
	var view struct {
		Clocks struct {
			Left [2]int `json:"left_ms"`
		}
	}
	data, err := json.Marshal(s.Now().View)
	v.ok(err)
	v.ok(json.Unmarshal(data, &view))
	return view.Clocks.Left
}

func TestTheRoundTripIsSparedAndStaysSoAfterARestart(t *testing.T) {
	inVenue(t, func(v *venue) {
		far := visitor("ada", "key-of-ada")
		far.Conn = slowLink(2 * time.Second)
		ada, bo := v.named(far), v.player("bo")
		for _, s := range []*arcade.Session{ada, bo} {
			v.ok(s.Play("connect4", game.Options{"clock": "1+0"}))
		}
		for _, s := range []*arcade.Session{ada, bo, ada, bo} {
			v.pass(3 * time.Second)
			v.ok(s.Do("4"))
		}
		v.pass(0)
		want := [2]int{57_500, 57_000}
		equal(v, "the time left", timeLeft(v, ada), want)
		v.restart(time.Minute)
		equal(v, "the time left after a restart", timeLeft(v, v.player("ada")), want)
	})
}

func TestDroppingALinkWinsNoTimeFromAPerson(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		for _, s := range []*arcade.Session{ada, bo} {
			v.ok(s.Play("connect4", game.Options{"clock": "1+0"}))
		}
		v.alternate(ada, bo, "44")
		ada.Close()
		v.pass(20 * time.Second)
		bo.Close() // With both gone, the fault is likely the server's network.
		v.pass(20 * time.Second)
		ada = v.player("ada")
		v.ok(ada.Do("4"))
		v.pass(0)
		equal(v, "the time left", timeLeft(v, ada), [2]int{40_000, 60_000})
	})
}
