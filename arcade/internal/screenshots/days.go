package main

import "strings"

func (t *tour) overDays() {
	ada := t.ada
	other := t.dial("ada").API()
	defer other.Close()
	for _, m := range []struct{ opponent, room, game, days, moves string }{
		{"bo", "slow-four", "connect4", "3", "4 4 5 3 3 5 6 7"},
		{"cy", "by-post", "chess", "7 side=white", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6"},
		{"di", "teatime", "connect4", "1", "4"},
	} {
		opponent := t.dial(m.opponent).API()
		other.Must("create " + m.game + " " + m.room + " days=" + m.days)
		opponent.Must("join " + m.room)
		_, _ = opponent.Do("do 1") // It is refused unless their earlier matches give them the first move.
		for i, move := range strings.Fields(m.moves) {
			if i%2 == 0 {
				other.Must("move " + m.room + " " + move)
			} else {
				opponent.Must("do " + move)
			}
		}
		opponent.Close()
		defer other.Must("forfeit " + m.room) // So that the lobby has no banner in later pictures.
	}
	ada.inspect("days-lobby", "2 games wait")
	ada.press("y")
	ada.shoot("your-games", "against di")
	ada.press(enter)
	ada.inspect("days-match", "bo is away")
	ada.press(esc, enter)
	ada.WaitFor("2 games wait")
}
