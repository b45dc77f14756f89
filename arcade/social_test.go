package arcade_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// notices returns all that a session has been told, a line to each.
func notices(s *arcade.Session) string {
	synctest.Wait()
	var texts []string
	for _, l := range s.Now().Notices {
		texts = append(texts, l.Text)
	}
	return strings.Join(texts, "\n")
}

func tell(from *arcade.Session, to, text string) error {
	_, _, err := from.Tell(to, text)
	return err
}

func (v *venue) items(s *arcade.Session) []people.Item {
	v.Helper()
	synctest.Wait()
	items, err := s.Inbox()
	v.ok(err)
	return items
}

func TestMessageWaitsAcrossARestartAndIsToldOnce(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.player("bo").Close()
		ada := v.player("ada")
		v.ok(tell(ada, "BO", "rematch?"))
		v.ok(ada.Rename("ida"))
		v.restart(time.Hour)

		brief := visitor("bo", "key-of-bo")
		brief.OneShot = true
		v.enter(brief).Close() // A one-shot session is no arrival.
		bo := v.player("bo")
		equal(v, "what bo is told", notices(bo), "Since you left:\nida tells you: rematch?")
		bo.Close()
		bo = v.player("bo")
		equal(v, "what bo is told next time", notices(bo), "")
		equal(v, "the size of the inbox", len(v.items(bo)), 1)

		v.ok(v.player("ada").DeleteAccount())
		equal(v, "what is left of a deleted sender", len(v.items(bo)), 0)
	})
}

func TestSinceYouLeftIsShortAndRepeatsWhatStillWaits(t *testing.T) {
	inVenue(t, func(v *venue) {
		bo, db := v.player("bo"), v.cfg.Store
		to := v.account("bo")
		bo.Close()
		v.ok(db.Post(store.Item{To: to, Kind: store.ItemTurn, Topic: "den", Text: "Your turn."}))
		for i := range store.InboxSize + 20 {
			v.ok(db.Post(store.Item{To: to, Kind: store.ItemNews, Text: fmt.Sprint(i)}))
		}
		bo = v.player("bo")
		equal(v, "the first arrival", notices(bo), "Since you left:\nYour turn.\n116\n117\n118\n119\nAnd 95 more: inbox lists them.")
		equal(v, "the second", notices(v.player("bo")), "Since you left:\nYour turn.")
		v.ok(db.Apply("retract", store.Retract("den")))
		equal(v, "the third", notices(v.player("bo")), "")
	})
}

func TestOnlyWordsReachALiveMatch(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		cy := v.player("cy")
		_, err := ada.Befriend("cy")
		v.ok(err)
		v.ok(v.cfg.Store.Post(store.Item{To: v.account("ada"), Kind: store.ItemNews, Text: "News."}))
		v.ok(tell(cy, "ada", "hello"))
		v.ok(cy.Say("where is @Ada? @ada, @nobody, @cy"))
		cy.Close()
		v.player("cy")
		v.pass(5 * time.Second)
		const words = "cy tells you: hello\ncy said in the lobby: where is @Ada? @ada, @nobody, @cy"
		equal(v, "what ada is told in play", notices(ada), words)
		equal(v, "what bo is told", notices(bo), "")

		v.alternate(ada, bo, firstWins)
		v.pass(time.Second)
		equal(v, "what ada is told afterwards", notices(ada), words+"\nNews.")
	})
}

func TestMentionFollowsOnlyThoseOutsideTheLobby(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.player("away").Close()
		ada, here, guest := v.player("ada"), v.player("here"), v.guest("guest")
		v.ok(guest.Create("connect4", "den", nil, false))
		v.ok(ada.Say("(@here) @guest's turn, @away."))
		equal(v, "what a reader of the lobby is told", notices(here), "")
		v.told(guest, "ada said in the lobby")
		v.told(v.player("away"), "ada said in the lobby")
	})
}

func TestAnIgnoreListFollowsRenamingAndDeletion(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, here, away := v.player("ada"), v.player("bo"), v.player("cy")
		ignored := func(s *arcade.Session) string { return fmt.Sprint(s.Now().Me.Ignored) }
		v.ok(here.Ignore("ada"))
		v.ok(away.Ignore("ada"))
		away.Close()
		v.ok(ada.Rename("eve"))
		away = v.player("cy")
		equal(v, "after a new name", ignored(here)+ignored(away), "[eve][eve]")
		away.Close()
		v.ok(ada.DeleteAccount())
		away = v.player("cy")
		equal(v, "after a deletion", ignored(here)+ignored(away), "[][]")
		equal(v, "cy is a guest", away.Now().Me.Guest, false)
	})
}

func TestMessagesObeyIgnoringMutesAndLimits(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, guest := v.player("ada"), v.player("bo"), v.guest("guest")
		v.ok(bo.Ignore("ada"))
		v.ok(guest.Ignore("ada"))
		v.ok(tell(ada, "bo", "psst"))
		v.ok(tell(ada, "guest", "psst"))
		v.ok(bo.Unignore("ada"))
		equal(v, "what those who ignore ada got", notices(bo)+notices(guest)+fmt.Sprint(len(v.items(bo))), "0")

		bo.Close()
		for range 6 {
			v.ok(tell(ada, "bo", "hi"))
		}
		v.refused(tell(ada, "bo", "hi"), "too fast")
		v.pass(time.Minute)
		for _, from := range []struct {
			s       *arcade.Session
			n       int
			refusal string
		}{{ada, 14, "20 unread messages from you"}, {guest, 20, "20 unread messages from guests"}, {v.player("cy"), 20, "is full"}} {
			for range from.n {
				v.ok(tell(from.s, "bo", "hi"))
				v.pass(time.Second)
			}
			v.refused(tell(from.s, "bo", "hi"), from.refusal)
		}

		brief := visitor("bo", "key-of-bo")
		brief.OneShot = true
		bo = v.enter(brief)
		v.ok(bo.Ignore("cy"))
		equal(v, "the messages of those whom bo hears", len(v.items(bo)), 40)
		stored, err := v.cfg.Store.Inbox(v.account("bo"))
		v.ok(err)
		equal(v, "any being left unread", slices.ContainsFunc(stored, func(x store.PostedItem) bool { return !x.Seen }), false)

		v.ok(errOf(v.admin().Mute("ada", time.Hour, "")))
		v.refused(tell(ada, "cy", "hi"), "you are muted")
	})
}

func TestFriendsArrivalIsMentionedButNotForEver(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.player("bo").Close()
		_, err := v.player("ada").Befriend("bo")
		v.ok(err)
		v.restart(0)
		ada, cy := v.player("ada"), v.player("cy")
		first, second := v.player("bo"), v.player("bo")
		equal(v, "what ada is told of two windows", notices(ada), "Your friend bo is here.")
		first.Close()
		second.Close()
		for range 5 {
			v.player("bo").Close()
		}
		equal(v, "the mentions of a flapping link", strings.Count(notices(ada), "bo is here"), 2)
		equal(v, "what a stranger is told", notices(cy), "")

		v.player("dee").Close()
		for _, edit := range []func(string) (string, error){ada.Befriend, ada.Unfriend, cy.Befriend} {
			_, err = edit("dee")
			v.ok(err)
		}
		v.player("dee")
		equal(v, "what a new friend is told", notices(cy), "Your friend dee is here.")
		equal(v, "whether a former one is told", strings.Contains(notices(ada), "dee"), false)
	})
}

func TestRecordBeatenIsToldToItsHolder(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		for _, s := range []struct {
			by    *arcade.Session
			score int
		}{{ada, 10}, {bo, 10}, {ada, 11}, {bo, 12}} {
			_, err := v.cfg.Store.RecordScore("snake", "solo", v.account(s.by.Now().Me.Name), s.score)
			v.ok(err)
		}
		equal(v, "what ada is told", notices(ada), "bo beat your record in snake (solo), with 12 to your 11.")
		equal(v, "what bo is told", notices(bo), "")
	})
}

func TestResultWaitsOnlyForThoseWhoMissedIt(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.duel()
		v.alternate(ada, bo, "12")
		bo.Close()
		v.ok(ada.Leave())
		v.restart(time.Hour)
		ada = v.player("ada")
		v.ok(ada.Rename("ida"))
		equal(v, "what the one who left is told", notices(ada), "")
		equal(v, "what bo is told", notices(v.player("bo")),
			"Since you left:\nWhile you were away, you won against ida at Connect 4, and your rating went from 1500 to 1662. See it with replay 1.")
	})
}

func TestResultOverDaysReachesBothPlayers(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.overDays()
		v.pass(15 * 24 * time.Hour)
		v.told(v.player("ada"), "You lost to bo at Connect 4. See it with replay 1.")
		v.told(v.player("bo"), "You won against ada at Connect 4. See it with replay 1.")
	})
}

func TestAcceptMeansTheRequestToJoinBeforeAChallenge(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.propose("bo", "ada")
		v.ok(ada.Create("connect4", "den", nil, false))
		v.ok(v.player("bo").Join("den", nil))
		v.ok(accept(ada, "bo"))
		equal(v, "ada's room", v.inPhase(ada, update.Waiting).Name, "den")
		v.seated(ada, "ada bo")
		equal(v, "the challenges that still wait", len(ada.Now().Me.Challenges), 1)
	})
}
