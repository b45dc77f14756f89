package store

import (
	"fmt"
	"testing"
	"time"
)

func TestAContestGoesOnWithoutAMatchThatIsSetAside(t *testing.T) {
	s := fresh(t)
	ada := register(s, "ada")
	j := journal(result("bad", ada))
	j.Tag = "tournament:1:0"
	check(t, s.BeginJournal(j, s.Scheduling(j, Schedule{Folded: "den"})))
	must(s.writer.Exec(`UPDATE journals SET accounts = '['`))
	equal(t, must(s.SetAside(j.Token)), []int64{ada.ID})
	equal(t, must(s.SetAside(j.Token)), nil)

	equal(t, each(must(s.Unread("contest", 9)), func(m Match) bool { return m.Void }), []bool{true})
	equal(t, len(must(s.Inbox(ada.ID))), 1)
	equal(t, must(s.DueJobs(9)).Rooms, nil)
	equal(t, must(s.RoomTaken("den")), false)
	equal(t, must(s.RoomsSetAside()), nil)
	var events int
	check(t, s.reader.QueryRow(`SELECT count(*) FROM journal_events`).Scan(&events))
	equal(t, events, len(j.Replay.Events))
}

func TestChatIsBoundedAndGoesWithItsSpeakerOrMatch(t *testing.T) {
	s := fresh(t)
	players := []Account{register(s, "ada"), register(s, "bo")}
	for _, room := range []string{"den", "attic"} {
		j := journal(result(room, players...))
		check(t, s.BeginJournal(j, s.Scheduling(j, Schedule{Folded: room, Left: time.Hour})))
		for i := range 5 {
			check(t, s.Apply("chat", AddChat(room, players[i%2].ID, fmt.Sprint(i), 3)))
		}
	}
	chat := func(room string) []string {
		return each(must(s.ChatIn(room)), func(l ChatLine) string { return l.Name + l.Text })
	}
	equal(t, chat("den"), []string{"ada2", "bo3", "ada4"})
	check(t, s.DeleteAccount(players[0].ID))
	equal(t, chat("attic"), []string{"bo3"})
	must(s.Finish(result("den", players...)))
	var left int
	check(t, s.reader.QueryRow(`SELECT count(*) FROM journal_chat`).Scan(&left))
	equal(t, left, 1)
}
