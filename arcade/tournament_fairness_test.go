package arcade_test

import (
	"fmt"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
)

func (v *venue) cupTable() *tournament.Snapshot {
	v.Helper()
	v.pass(time.Second)
	table, err := v.guest("looker").Tournaments().Find("cup")
	v.ok(err)
	return table
}

func TestAFinalThatNobodyComesToHasNoWinner(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy di")
		v.ok(v.cup(tournament.Spec{Format: pairing.Knockout}, p...).Start("cup"))
		v.pass(toMatch)
		v.beat(p[0], p[3])
		v.beat(p[1], p[2])
		p[0].Close()
		p[1].Close()
		v.pass(3 * time.Minute)
		table := v.cupTable()
		equal(v, "the end", fmt.Sprint(table.Phase, table.Winners), "over[]")
	})
}

func TestTheLastPlayerOfAKnockoutWinsIt(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy")
		cups := v.cup(tournament.Spec{Format: pairing.Knockout}, p...)
		p[1].Close()
		p[2].Close()
		v.ok(cups.Start("cup"))
		v.pass(3 * time.Minute)
		equal(v, "the winners", fmt.Sprint(v.cupTable().Winners), "[ada]")
	})
}

func TestAPlayerInTwoTournamentsPlaysOneMatchAtATime(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy")
		cups := v.cup(tournament.Spec{Format: pairing.Knockout}, p[0], p[1])
		_, err := cups.Create(tournament.Spec{Name: "mug", Game: connect4.Game, Format: pairing.Knockout})
		v.ok(err)
		v.ok(p[0].Tournaments().Join("mug"))
		v.ok(p[2].Tournaments().Join("mug"))
		v.ok(cups.Start("cup"))
		v.ok(cups.Start("mug"))
		v.pass(toMatch)
		v.inLobby(p[2])
		v.beat(p[0], p[1])
		v.pass(toMatch)
		v.beat(p[0], p[2])
	})
}

func TestRemovalFromAnArenaOutlastsItsStart(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		cups := v.cup(tournament.Spec{Format: pairing.Arena, Minutes: 5}, p...)
		v.ok(cups.Remove("cup", "bo"))
		equal(v, "the count of players", v.cupTable().Players, 1)
		v.ok(cups.Start("cup"))
		v.refused(p[1].Tournaments().Join("cup"), "removed you")
	})
}

func TestAFullTournamentGivesAwayThePlacesOfThoseWhoHaveGone(t *testing.T) {
	inVenue(t, func(v *venue) {
		var guests []*arcade.Session
		for i := range 64 {
			guests = append(guests, v.guest(fmt.Sprintf("guest%c%c", 'a'+i/8, 'a'+i%8)))
		}
		cups, p := v.cup(tournament.Spec{Format: pairing.Knockout}, guests...), v.players("ada bo cy")
		guests[5].Close()
		v.ok(cups.Remove("cup", "guestaa"))
		v.ok(p[0].Tournaments().Join("cup"))
		v.refused(guests[0].Tournaments().Join("cup"), "removed you")
		v.ok(p[1].Tournaments().Join("cup"))
		v.refused(p[2].Tournaments().Join("cup"), "takes 64 players")
	})
}

func TestARenamedGuestIsNotPairedWithThemselves(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.guest("ada"), v.guest("bo")
		cups := v.cup(tournament.Spec{Format: pairing.Arena, Minutes: 5}, ada, bo)
		bo.Close()
		v.ok(cups.Start("cup"))
		v.ok(ada.Tournaments().Leave("cup"))
		v.pass(time.Minute)
		v.ok(ada.Rename("bo"))
		v.ok(ada.Tournaments().Join("cup"))
		equal(v, "matches", len(v.cupTable().Matches), 0)
	})
}

func TestAnArenaWaitsForItsMatchesAfterALongOutage(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		v.ok(v.cup(tournament.Spec{Format: pairing.Arena, Minutes: 1}, p...).Start("cup"))
		v.pass(toMatch)
		v.restart(time.Hour)
		v.pass(time.Minute)
		p = v.players("ada bo")
		v.beat(p[1], p[0])
		v.standings(update.Over, "1.bo=2 2.ada=0")
	})
}

func TestAPlayerPastTheirAddressLimitCannotHoldATournamentUp(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.named(from("198.51.100.1", visitor("ada", "key-of-ada"))), v.player("bo")
		v.ok(v.cup(tournament.Spec{Format: pairing.Knockout}, ada, bo).Start("cup"))
		v.pass(time.Millisecond)
		for range 130 * 100 {
			_ = ada.Again() // It counts as the start of a game, though she is in no room.
			time.Sleep(10 * time.Millisecond)
		}
		equal(v, "the winners", fmt.Sprint(v.cupTable().Winners), "[bo]")
	})
}

func TestALeaguesEntryPaysForItsMatches(t *testing.T) {
	inVenue(t, func(v *venue) {
		const budget, matchesEach = 32 << 20, 63.0 / 2
		v.cup(tournament.Spec{Format: pairing.League})
		ada := v.metered("ada")
		cups := ada.Tournaments()
		v.ok(ada.Meter().Store(budget - 1.5*matchesEach*room.ResultSize))
		v.ok(cups.Join("cup"))
		v.ok(cups.Leave("cup"))
		v.refused(cups.Join("cup"), "stored as much as it may")
	})
}
