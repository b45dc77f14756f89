package arcade_test

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

func from(addr string, who people.Visitor) people.Visitor {
	who.Addr, who.Trusted = netip.MustParseAddr(addr), false
	return who
}

func TestNameBelongsToItsKey(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.player("Alice").Close()
		v.guest("bo")
		v.restart(time.Hour)

		impostor := v.enter(visitor("alice", ""))
		equal(v, "the suggestion", impostor.Now().Me.Name, "alice2")
		for _, name := range []string{"ALICE", "A1ice", "Аlice", "al_ice", "Alíce"} {
			v.refused(impostor.Rename(name), "taken")
		}
		v.refused(impostor.Rename("hard[bot]"), "cannot contain")
		v.ok(impostor.Rename("bo")) // A guest's name went with them.
		v.refused(v.enter(visitor("x", "other")).Rename("BO"), "taken")

		alice := v.enter(visitor("anything", "key-of-Alice"))
		if me := alice.Now().Me; me.Name != "Alice" || !me.Named || me.Guest {
			v.Fatalf("the key's owner came back as %+v", me)
		}
		v.ok(alice.Rename("Alicia"))
		v.ok(impostor.Rename("Alice"))
	})
}

func TestSettingsAreRemembered(t *testing.T) {
	inVenue(t, func(v *venue) {
		want := update.Settings{Colour: "16", ASCII: "on", Bell: true}
		v.ok(v.player("ada").SetSettings(want))
		v.restart(0)
		equal(v, "the settings", v.player("ada").Now().Me.Settings, want)
	})
}

func TestLinkUnlinkDelete(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, phone := v.player("ada"), v.player("phone")
		_, err := v.guest("bo").LinkCode()
		v.refused(err, "ssh-keygen")

		code, err := ada.LinkCode()
		v.ok(err)
		v.pass(people.LinkTime)
		v.refused(phone.Link(code), "expired")

		code, err = ada.LinkCode()
		v.ok(err)
		v.refused(ada.Link(code), "already")
		v.ok(phone.Link(strings.ToLower(code)))
		equal(v, "the second device's name", phone.Now().Me.Name, "ada")
		v.refused(v.player("thief").Link(code), "wrong")
		equal(v, "the name that the device gave up", v.guest("phone").Now().Me.Name, "phone")

		v.ok(ada.Unlink("key-of-phone"))
		v.ended(phone, "no longer linked")
		v.refused(ada.Unlink("key-of-ada"), "only key")

		v.ok(ada.DeleteAccount())
		v.ended(ada, "deleted")
		equal(v, "the freed name", v.guest("ada").Now().Me.Name, "ada")
		equal(v, "the key is known", v.enter(visitor("x", "key-of-ada")).Now().Me.Named, false)
	})
}

func TestLinkGuessesAreLimited(t *testing.T) {
	inVenue(t, func(v *venue) {
		code, err := v.player("ada").LinkCode()
		v.ok(err)
		for i := range 5 {
			v.refused(v.enter(visitor("x", fmt.Sprint("key", i))).Link("AAAA-AAAA"), "wrong")
		}
		v.refused(v.player("phone").Link(code), "too many")
		v.ok(v.enter(from("2001:db8::1", visitor("x", "tablet"))).Link(code))
	})
}

func TestNewAccountsAreLimitedByNetwork(t *testing.T) {
	inVenue(t, func(v *venue) {
		for i := range 201 {
			s := v.named(from(fmt.Sprintf("2001:db8:0:%x::1", i), visitor(fmt.Sprint("p", i), fmt.Sprint("key", i))))
			equal(v, "is a guest", s.Now().Me.Guest, i == 200)
		}
		equal(v, "is a guest", v.named(from("2001:db8:1::1", visitor("far", "far"))).Now().Me.Guest, false)
	})
}

func TestOldestWindowGoes(t *testing.T) {
	inVenue(t, func(v *venue) {
		first := v.player("ada")
		for range 7 {
			v.player("ada")
		}
		v.ok(first.Context().Err())
		v.player("ada")
		v.ended(first, "oldest")
	})
}

func TestChat(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.guest("bo")
		v.ok(bo.Say("hello"))
		v.contains(bo.Now().Lobby.Chat, "hello")
		v.refused(bo.Say(strings.Repeat("é", lobby.MaxChat+1)), "too long")
		late := v.guest("cy")
		v.pass(time.Second)
		v.contains(late.Now().Lobby.Chat, "hello")

		v.ok(ada.Ignore("BO"))
		v.ok(bo.Rename("disguised"))
		v.ok(bo.Say("again"))
		v.ok(bo.Challenge("ada", "snake", nil))
		v.pass(time.Minute)
		now := ada.Now()
		equal(v, "ada hears", now.Me.Hears(now.Lobby.Chat[1]), false)
		equal(v, "ada's challenges", len(now.Me.Challenges), 0)
		v.ok(ada.Unignore("disguised")) // Her list follows the new name.
		equal(v, "ada hears", ada.Now().Me.Hears(now.Lobby.Chat[1]), true)

		for range 8 {
			v.ok(bo.Say("in my room"))
		}
		v.refused(bo.Say("one more"), "too fast")
		v.contains(bo.Now().Room.Chat, "in my room")
		equal(v, "lines in the lobby", len(v.Lobby().Chat), 2)
	})
}

func TestFeedTellsOfWaitingAndResults(t *testing.T) {
	inVenue(t, func(v *venue) {
		cy := v.guest("cy")
		ada, bo := v.duel()
		v.alternate(ada, bo, firstWins)
		v.pass(time.Second)
		v.contains(cy.Now().Lobby.Feed, ada.Now().Room.Result.Summary)
		equal(v, "lines once the call for players is answered", len(cy.Now().Lobby.Feed), 1)

		di := v.guest("di")
		v.ok(di.Create("connect4", "nook", nil, false))
		v.pass(time.Second)
		v.contains(cy.Now().Lobby.Feed, "di is waiting to play Connect 4 in nook")
		v.ok(di.Leave())
		v.pass(time.Second)
		equal(v, "lines once the room has closed", len(cy.Now().Lobby.Feed), 1)
	})
}

func TestCrowdArrivingCostsFewRedraws(t *testing.T) {
	inVenue(t, func(v *venue) {
		const crowd = 1000
		first, redraws := v.guest("first"), 0
		for i := range crowd {
			v.guest(fmt.Sprint("p", i))
			v.pass(time.Millisecond)
			select {
			case <-first.Updates():
				redraws++
			default:
			}
		}
		v.pass(5 * time.Second)
		equal(v, "people shown", len(first.Now().Lobby.People), crowd+1)
		if redraws > 10 {
			v.Fatalf("%d arrivals redrew a lobby %d times", crowd, redraws)
		}
	})
}

func TestIdlePlayersAreWarnedFirst(t *testing.T) {
	inVenue(t, func(v *venue) {
		idle, busy, watcher := v.guest("idle"), v.guest("busy"), v.guest("watcher")
		v.ok(watcher.Watch("notebook"))
		v.pass(9*time.Minute + 10*time.Second)
		v.told(idle, "Still there?")
		v.ok(idle.Context().Err())
		busy.Touch()
		v.pass(time.Minute)
		v.ended(idle, "idle for 10 minutes")
		v.ok(busy.Context().Err())
		v.ok(watcher.Context().Err())
	}, func(c *arcade.Config) { c.IdleTimeout = 10 * time.Minute })
}

func (v *venue) keptOut(who people.Visitor, reason string) {
	v.Helper()
	_, err := v.Enter(context.Background(), who)
	v.refused(err, reason)
}

func TestBans(t *testing.T) {
	inVenue(t, func(v *venue) {
		key := "SHA256:" + strings.Repeat("k", 43)
		ada, bo := v.duel()
		troll, classmate := v.named(from("198.51.100.7", visitor("troll", ""))), v.named(from("198.51.100.7", visitor("pupil", "")))
		_, err := bo.Admin()
		v.refused(err, "only the arcade's admins")

		admin := v.admin()
		v.refused(errOf(admin.Ban("root", 0, "")), "yourself")
		v.refused(errOf(admin.Ban("nobody", 0, "")), "not a player")
		v.refused(errOf(admin.Ban("SHA256:short", 0, "")), "whole fingerprint")
		v.ok(errOf(admin.Ban("ADA", 3*time.Hour, "cheating")))
		v.ended(ada, "banned from this arcade for 3 hours: cheating.")
		v.ranked(bo, "ada=2 bo=1")
		v.ok(errOf(admin.Ban("troll", 0, "")))
		v.ended(troll, "banned")
		v.ok(classmate.Context().Err())
		v.ok(errOf(admin.Ban(key, 0, "")))
		v.ok(errOf(admin.Ban("203.0.113.0/24", 0, "")))

		v.restart(time.Hour)
		v.keptOut(visitor("new", "key-of-ada"), "for 2 hours: cheating")
		v.keptOut(visitor("new", key), "banned")
		v.keptOut(from("198.51.100.7", visitor("troll", "")), "banned")
		v.enter(from("198.51.100.7", visitor("another", "")))
		v.keptOut(from("::ffff:203.0.113.9", visitor("bo", "key-of-bo")), "banned")
		v.enter(from("198.51.100.7", visitor("bo", "key-of-bo")))
		v.enter(from("203.0.113.9", visitor("root", adminKey)))

		v.pass(2 * time.Hour)
		v.player("ada")
		admin = v.admin()
		equal(v, "bans in force", len(admin.Sanctions()), 3)
		v.ok(admin.Unban("Troll"))
		v.refused(admin.Unban("troll"), "no ban")
		v.restart(0)
		v.enter(from("198.51.100.7", visitor("troll", "")))
	})
}

func TestMuteKickCloseAnnounce(t *testing.T) {
	inVenue(t, func(v *venue) {
		admin, cy := v.admin(), v.player("cy")
		v.ok(errOf(admin.Mute("cy", time.Minute, "spam")))
		v.told(cy, "muted")
		v.refused(cy.Say("hi"), "muted for 1 minute: spam")
		v.refused(cy.Rename("rude"), "muted")
		v.refused(cy.Create("snake", "rude", nil, false), "muted")
		v.ok(cy.Play("notebook", nil))
		v.refused(cy.Do("write rude"), "muted")
		v.pass(time.Minute)
		v.ok(cy.Say("sorry"))

		ada, bo := v.duel()
		admin.Announce("Back soon")
		v.told(ada, "Back soon")
		v.ok(admin.CloseRoom(ada.Now().Room.Name, "testing"))
		v.inLobby(bo)
		v.told(bo, "An admin closed")
		equal(v, "stored results", len(v.results()), 0)

		v.ok(admin.Kick("cy", "enough"))
		v.ended(cy, "kicked you out: enough.")
	})
}

func TestLinkSparesAnAccountThatHasBeenInAWorld(t *testing.T) {
	inVenue(t, func(v *venue) {
		builder := v.player("builder")
		v.ok(builder.Play("notebook", nil))
		v.ok(builder.Leave())
		code, err := v.player("ada").LinkCode()
		v.ok(err)
		v.refused(builder.Link(code), "belongs to builder")
	})
}

func TestChatLimitOutlivesAConnection(t *testing.T) {
	inVenue(t, func(v *venue) {
		who := visitor("ada", "")
		who.OneShot = true
		for range 8 {
			v.ok(v.enter(who).Say("hello"))
		}
		v.refused(v.enter(who).Say("hello"), "too fast")
	})
}

func TestMutedGuestCannotRegisterOutOfIt(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.named(from("198.51.100.7", visitor("troll", "")))
		v.ok(errOf(v.admin().Mute("troll", time.Hour, "")))
		v.refused(v.named(from("198.51.100.7", visitor("troll", "new key"))).Say("hi"), "muted")
	})
}

func TestNoticesStayInOrderAfterLink(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		code, err := ada.LinkCode()
		v.ok(err)
		ada.Close()
		v.pass(2 * time.Minute)
		v.ranked(bo, "ada=2 bo=1")

		phone := v.player("phone")
		v.admin().Announce("Later than the result")
		v.ok(phone.Link(code))
		v.told(phone, "While you were away")
		if n := phone.Now().Notices; len(n) != 2 || n[0].Seq >= n[1].Seq {
			v.Fatalf("the notices are %+v", n)
		}
	})
}

func TestMovesThatAreHeardCountAsChat(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Play("notebook", nil))
		for range 8 {
			v.ok(ada.Do("look"))
			v.ok(ada.Do("cough"))
		}
		v.refused(ada.Do("cough"), "too fast")
		v.refused(ada.Say("hello"), "too fast")
		v.ok(ada.Do("look"))
	})
}
