package arcade_test

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
)

// guestDuel seats a guest, ada, against bo, and has each move once.
func (v *venue) guestDuel() (ada, bo *arcade.Session) {
	ada, bo = v.guest("ada"), v.player("bo")
	v.ok(ada.Play("connect4", nil))
	v.ok(bo.Play("connect4", nil))
	v.inPhase(ada, update.Playing)
	v.alternate(ada, bo, "44")
	return ada, bo
}

func elsewhere(user string) people.Visitor {
	who := visitor(user, "")
	who.Addr = netip.MustParseAddr("198.51.100.9")
	return who
}

func TestAGuestsSeatIsHeldForTheSameNameAndAddress(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.guestDuel()
		ada.Close()
		v.pass(30 * time.Second)
		v.inPhase(bo, update.Playing)

		stranger := v.enter(elsewhere("ada"))
		v.inLobby(stranger)
		v.refused(stranger.Rename("ada"), "taken")
		v.inLobby(v.guest("cy"))

		ada = v.enter(visitor("Ada", ""))
		v.alternate(ada, bo, "33")
		equal(v, "moves", len(moves(ada)), 4)

		ada.Close()
		ada = v.enter(visitor("phone", ""))
		v.ok(ada.Rename("ada"))
		v.alternate(ada, bo, "22")

		ada.Close()
		v.pass(2 * time.Minute)
		v.inPhase(bo, update.Over)
		v.ok(stranger.Rename("ada"))
	})
}

func TestAGuestWhoIsBackEarlyIsToldOfTheirSeat(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, _ := v.guestDuel()
		second := v.guest("ada")
		v.inLobby(second)
		ada.Close()
		v.told(second, "/name ada")
		v.ok(second.Rename("ada"))
		v.inPhase(second, update.Playing)
	})
}

func TestAnAdminRenames(t *testing.T) {
	inVenue(t, func(v *venue) {
		admin := v.admin()
		ada, bo := v.guestDuel()
		v.player("cy").Close()
		for _, was := range []string{"ada", "bo", "cy"} {
			_, err := admin.Rename(was, "new-"+was)
			v.ok(err)
		}
		v.told(ada, "An admin changed your name to new-ada.")
		v.seated(bo, "new-ada new-bo")
		v.alternate(ada, bo, "33")
		equal(v, "the name of one who was away", v.enter(visitor("x", "key-of-cy")).Now().Me.Name, "new-cy")
		_, err := admin.Rename("new-bo", "new-cy")
		v.refused(err, "taken")
	})
}

func TestAnAdminErasesAndTheBanStays(t *testing.T) {
	inVenue(t, func(v *venue) {
		admin := v.admin()
		ada, bo := v.guestDuel()
		v.refused(admin.Erase("ada"), "is a guest")
		v.refused(admin.Erase("root"), "yourself")
		v.ok(admin.Erase("bo"))
		v.ended(bo, "An admin erased your account.")
		v.inPhase(ada, update.Over)
		equal(v, "named on return", v.enter(visitor("bo", "key-of-bo")).Now().Me.Named, false)

		v.player("cy").Close()
		_, err := admin.Ban("cy", 0, "")
		v.ok(err)
		v.ok(admin.Erase("cy"))
		_, err = v.Enter(v.Context(), visitor("cy", "key-of-cy"))
		v.refused(err, "banned")
	})
}

func TestAnAccountIsGivenBack(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.player("ada").Close()
		pass, err := v.admin().Recover("ada")
		v.ok(err)
		v.pass(23 * time.Hour)
		laptop := v.enter(visitor("x", "new-key"))
		v.ok(laptop.Link(pass.Link))
		equal(v, "name", laptop.Now().Me.Name, "ada")
		v.refused(v.enter(visitor("x", "third-key")).Link(pass.Link), "wrong or has expired")
	})
}

func TestWhois(t *testing.T) {
	inVenue(t, func(v *venue) {
		admin, ada := v.admin(), v.player("ada")
		v.named(elsewhere("cy"))
		_, err := admin.Mute("ada", time.Hour, "spam")
		v.ok(err)
		for _, online := range []bool{true, false} {
			r, err := admin.Whois("ADA")
			v.ok(err)
			equal(v, "record", fmt.Sprint(r.Keys, r.Addresses, r.Neighbours, len(r.Sanctions)), "[key-of-ada] [192.0.2.1] [root] 1")
			equal(v, "online", r.Online, online)
			ada.Close()
		}
		_, err = admin.Whois("nobody")
		v.refused(err, "no player")
	})
}

func TestAProgramIsMarkedInAMessage(t *testing.T) {
	inVenue(t, func(v *venue) {
		hal := v.program("hal")
		for _, to := range []*arcade.Session{v.player("ada"), v.guest("bo")} {
			_, _, err := hal.Tell(to.Now().Me.Name, "hello")
			v.ok(err)
			v.told(to, "hal (bot) tells you: hello")
		}
	})
}

func TestAProgramJoinsItsOwnTournament(t *testing.T) {
	inVenue(t, func(v *venue) {
		cups := v.program("hal").Tournaments()
		_, err := cups.Create(tournament.Spec{Name: "cup", Game: connect4.Game, Format: pairing.Knockout})
		v.ok(err)
		v.ok(cups.Join("cup"))
	})
}

func TestAGuestKeepsTheirPlaceInATournament(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.guest("ada")
		cups := v.cup(tournament.Spec{Format: pairing.Knockout}, ada, v.player("bo"))
		ada.Close()
		v.pass(10 * time.Minute)
		v.refused(v.enter(elsewhere("ada")).Rename("ada"), "taken")
		v.ok(cups.Start("cup"))
		ada = v.enter(visitor("ada", ""))
		v.pass(toMatch)
		v.inPhase(ada, update.Playing)
	})
}

func TestABannedAccountIsOffTheLeaderboardWhileTheBanLasts(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.alternate(ada, bo, firstWins)
		listed := func() (names string) {
			v.pass(time.Second)
			top, err := v.cfg.Store.Top("connect4", 1)
			v.ok(err)
			for _, s := range top {
				names += s.Name
			}
			return names
		}
		account, err := v.cfg.Store.AccountByKey("key-of-ada")
		v.ok(err)
		_, err = v.cfg.Store.RecordScore("connect4", "best", account.ID, 5)
		v.ok(err)
		_, err = v.admin().Ban("ada", time.Hour, "")
		v.ok(err)
		equal(v, "during the ban", listed(), "bo")
		v.pass(time.Hour)
		equal(v, "after it", listed(), "adaada")
	})
}
