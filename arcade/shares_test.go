package arcade_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

// at enters a player from the nth address.
func (v *venue) at(n int, name string) *arcade.Session {
	return v.named(from(fmt.Sprint("198.51.100.", n), visitor(name, "key-of-"+name)))
}

// nth returns a name for each number below 8,000, and no two look alike.
func nth(n int) string {
	const letters = "abcdefghjkpqstuwxyzo"
	return "u" + string([]byte{letters[n/400], letters[n/20%20], letters[n%20]})
}

func knockout(name string) tournament.Spec {
	return tournament.Spec{Name: name, Game: connect4.Game, Format: pairing.Knockout}
}

func (v *venue) organise(s *arcade.Session, spec tournament.Spec) string {
	v.Helper()
	name, err := s.Tournaments().Create(spec)
	v.ok(err)
	return name
}

func TestJunkOffersNeitherHideNorSeparateHonestOnes(t *testing.T) {
	inVenue(t, func(v *venue) {
		var junk []store.Effect
		for i := range 55 {
			name := nth(i)
			v.at(1, name).Close()
			for j := range 20 {
				room := fmt.Sprint("junk-", i, "-", j)
				junk = append(junk, v.cfg.Store.Inviting(store.Invitation{
					Room: room, Folded: room, Game: "connect4", Options: game.Options{"days": "7"},
					From: store.Person{Account: int64(i + 1)}, Origin: 1, Expires: time.Now().Add(time.Hour),
				}))
			}
		}
		v.ok(v.cfg.Store.Apply("make offers", junk...))
		offer, err := v.at(2, "ada").Propose(lobby.Proposal{Game: "connect4", Options: oneDay})
		v.ok(err)
		v.ok(v.at(3, "cy").Create("connect4", "den", game.Options{"days": "3"}, false))
		v.restart(0)
		v.pass(time.Second)
		equal(v, "the first on show", v.Lobby().Rooms[0].Name+" "+v.Lobby().Rooms[1].Name, "den "+offer.Room)
		taken, err := v.at(4, "bo").Propose(lobby.Proposal{Game: "connect4", Options: oneDay})
		v.ok(err)
		equal(v, "bo's match", taken, lobby.Outcome{Room: offer.Room, OverDays: true, Started: true})
		v.pass(time.Second)
		equal(v, "whether the offer that was taken is still second", v.Lobby().Rooms[1].Name == offer.Room, false)
	})
}

func TestOneAddressCannotKeepOthersOutOfAnInbox(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.at(2, "bo").Close()
		for i := range 60 {
			s := v.at(1, nth(i))
			v.ok(tell(s, "bo", "junk"))
			if i < 20 {
				v.ok(s.Challenge("bo", "connect4", oneDay))
			}
			v.pass(time.Second)
		}
		v.restart(0)
		late := v.at(1, "late")
		v.refused(tell(late, "bo", "junk"), "is full")
		v.refused(late.Challenge("bo", "connect4", oneDay), "20 challenges to answer")

		ada := v.at(3, "ada")
		v.ok(tell(ada, "bo", "lunch?"))
		v.ok(ada.Challenge("bo", "connect4", oneDay))
		v.inInbox(nth(19), "too many were waiting")
		v.inInbox(nth(59), "Your message to bo was dropped unread")

		pal := v.at(1, "pal")
		_, err := v.brief("bo").Befriend("pal")
		v.ok(err)
		v.ok(tell(pal, "bo", "from next door"))
		v.ok(pal.Challenge("bo", "connect4", oneDay))
		inbox := v.inbox("bo")
		equal(v, "junk, lunch and challenges", fmt.Sprint(strings.Count(inbox, "junk"), strings.Count(inbox, "lunch?"), strings.Count(inbox, "challenges you")), "58 1 20")
	})
}

func TestManyAddressesCannotKeepOutAFriend(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.at(100, "bo").Close()
		for i := range 20 {
			v.ok(v.at(1+i, nth(i)).Challenge("bo", "connect4", oneDay))
		}
		pal := v.at(101, "pal")
		v.refused(pal.Challenge("bo", "connect4", oneDay), "20 challenges to answer")
		_, err := v.brief("bo").Befriend("pal")
		v.ok(err)
		v.ok(pal.Challenge("bo", "connect4", oneDay))
		v.inInbox(nth(19), "too many were waiting")
	})
}

func TestTheLossOfAGuestsMessageIsTold(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.at(2, "bo").Close()
		for i := range 60 {
			v.ok(tell(v.named(from(fmt.Sprint("198.51.100.", 10+i/20), visitor(nth(i), ""))), "bo", "junk"))
		}
		v.ok(tell(v.at(3, "ada"), "bo", "lunch?"))
		v.inInbox("bo", "dropped unread. The last was from "+nth(59))
	})
}

func TestNewsDoesNotPushOutAnUnreadMessage(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.at(2, "bo").Close()
		v.ok(tell(v.at(3, "ada"), "bo", "lunch?"))
		for range store.InboxSize {
			v.ok(v.cfg.Store.Post(store.Item{To: 1, Kind: store.ItemNews, Text: "rain"}))
		}
		inbox := v.inbox("bo")
		equal(v, "lunch and news", fmt.Sprint(strings.Count(inbox, "lunch?"), strings.Count(inbox, "rain")), "1 99")
	})
}

func TestAHallThatSpeaksAtOnceIsHeard(t *testing.T) {
	inVenue(t, func(v *venue) {
		lecturer := v.at(1, "lecturer")
		var cursor update.Cursor
		for i := range 100 {
			v.ok(v.at(1, nth(i)).Say("hello"))
		}
		v.pass(time.Second)
		equal(v, "lines heard", len(cursor.Advance(lecturer.Now()).Chat), 100)
		v.pass(time.Minute)
		v.ok(lecturer.Say("thank you"))
		equal(v, "lines kept", len(lecturer.Now().Lobby.Chat), update.ChatKept)
	})
}

func TestPlacesInATournamentAreSharedByAddress(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.organise(v.at(2, "org"), knockout("cup"))
		v.organise(v.at(1, nth(0)), knockout("office"))
		for i := range 64 {
			cups := v.at(1, nth(i)).Tournaments()
			v.ok(cups.Join("cup"))
			v.ok(cups.Join("office"))
		}
		v.restart(0)
		late, ada, org := v.at(1, "late").Tournaments(), v.at(3, "ada").Tournaments(), v.at(2, "org").Tournaments()
		v.refused(late.Join("cup"), "is full")
		v.refused(ada.Join("office"), "is full")
		v.ok(ada.Join("cup"))
		v.inInbox(nth(63), "your place has gone")

		v.refused(ada.Clear("cup"), "only the organiser")
		v.ok(org.Clear("cup"))
		equal(v, "the players left", v.cupTable().Players, 1)
		v.refused(org.Clear("cup"), "no address but the organiser's has 5")
		v.restart(0)
		v.refused(v.at(1, "late").Tournaments().Join("cup"), "closed cup to your address")
		v.ok(v.at(4, "bo").Tournaments().Join("cup"))
	})
}

func TestPlacesForTournamentsAreSharedByAddress(t *testing.T) {
	inVenue(t, func(v *venue) {
		for i := range 200 {
			v.organise(v.at(1+i/10, nth(i)), knockout(nth(i)))
		}
		v.restart(0)
		_, err := v.at(1, "late").Tournaments().Create(knockout("more"))
		v.refused(err, "10 tournaments are organised from your address")
		v.ok(v.at(30, "bo").Tournaments().Join(nth(199)))
		ada := v.at(31, "ada")
		v.organise(ada, knockout("cup"))
		equal(v, "tournaments", len(ada.Tournaments().All()), 200)
		v.inInbox(nth(198), "the arcade is full")
	})
}

func TestAFinishedTournamentLastsAsLongAsItsMatches(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		org := v.player("org")
		play := func(name string) {
			v.organise(org, knockout(name))
			v.ok(p[0].Tournaments().Join(name))
			v.ok(p[1].Tournaments().Join(name))
			v.ok(org.Tournaments().Start(name))
			v.pass(toMatch)
			v.beat(p[0], p[1])
			v.pass(toMatch)
		}
		listed := func() bool {
			return slices.ContainsFunc(org.Tournaments().All(), func(t *tournament.Snapshot) bool { return t.Name == "cup" })
		}
		play("cup")
		for i := range 55 {
			s := v.at(1+i, nth(i))
			v.ok(s.Tournaments().Start(v.organise(s, tournament.Spec{Name: "junk", Game: connect4.Game, Format: pairing.Arena, Minutes: 1, Private: true})))
		}
		v.pass(2 * time.Minute)
		equal(v, "whether it is listed after empty ones", listed(), true)
		for i := range 50 {
			play(nth(i))
		}
		equal(v, "whether it is listed after real ones", listed(), false)
		v.restart(0)
		v.standings(update.Over, "1.ada=2 2.bo=0")
		_, err := v.player("cy").Tournaments().Create(knockout("Cup"))
		v.refused(err, "already a tournament called cup")
		cups := v.player("org").Tournaments()
		v.ok(cups.Cancel("cup"))
		_, err = cups.Find("cup")
		v.refused(err, "no tournament called")
	})
}

func TestAnArchivedArenaKeepsItsTable(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo cy")
		cups := v.cup(tournament.Spec{Format: pairing.Arena, Minutes: 1}, p[:2]...)
		v.ok(cups.Start("cup"))
		for _, winner := range []int{1, 1, 1, 0} {
			v.pass(toMatch)
			v.beat(p[winner], p[1-winner])
		}
		v.ok(p[0].Tournaments().Leave("cup"))
		v.ok(p[1].Tournaments().Leave("cup"))
		v.ok(p[2].Tournaments().Join("cup"))
		v.pass(time.Minute)
		v.standings(update.Over, "1.bo=8 2.ada=2 3.cy=0")
		table := func(name string) string {
			found, err := v.player("dee").Tournaments().Find(name)
			v.ok(err)
			return fmt.Sprint(found.Players, found.Winners, found.Standings)
		}
		want, org := table("cup"), v.player("org")
		for i := range 50 {
			v.organise(org, knockout(nth(i)))
			v.ok(p[0].Tournaments().Join(nth(i)))
			v.ok(p[1].Tournaments().Join(nth(i)))
			v.ok(cups.Start(nth(i)))
			v.pass(toMatch)
			v.beat(p[0], p[1])
			v.pass(toMatch)
		}
		stored, err := v.cfg.Store.Tournament(1, 0)
		v.ok(err)
		equal(v, "the lines and bouts that are read", fmt.Sprint(len(stored.Programme.Final), len(stored.Bouts)), "3 0")
		equal(v, "the table in the archive", table("cup"), want)

		v.cup(knockout("cup"))
		v.restart(0)
		equal(v, "the table once its name is used again", table("cup-"+time.Now().UTC().Format(time.DateOnly)), want)
	})
}

func TestReusingATournamentsNameKeepsTheEarlierOne(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		for _, winner := range []int{0, 1, 0} {
			v.ok(v.cup(knockout("cup"), p...).Start("cup"))
			v.pass(toMatch)
			v.beat(p[winner], p[1-winner])
			v.pass(toMatch)
		}
		dated := "cup-" + time.Now().UTC().Format(time.DateOnly)
		for range 2 {
			var got []string
			for _, listed := range v.player("cy").Tournaments().All() {
				found, err := v.player("cy").Tournaments().Find(listed.Name)
				v.ok(err)
				got = append(got, found.Name+":"+found.Standings[0].Name)
			}
			equal(v, "the winners", fmt.Sprint(got), fmt.Sprintf("[%s:ada %[1]s-2:bo cup:ada]", dated))
			v.restart(0)
		}
	})
}
