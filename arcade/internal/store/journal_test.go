package store

import (
	"testing"

	"ssharcade/games/game"
)

func TestJournal(t *testing.T) {
	s := fresh(t)
	want := journal(result("m", register(s, "ada"), Account{Name: "guest"}))
	events := want.Replay.Events
	start := want
	start.Replay.Events = nil
	refused(t, s.AppendJournal("m", 0, events), ErrNotFound)

	check(t, s.BeginJournal(start))
	check(t, s.AppendJournal("m", 0, events[:1]))
	says(t, s.AppendJournal("m", 2, events[2:]), "index 2 of a journal of 1 events")
	check(t, s.AppendJournal("m", 1, []game.Event{events[0], events[0], events[0]}))
	check(t, s.AppendJournal("m", 1, events[1:]))
	check(t, s.BeginJournal(start))
	equal(t, must(s.Journals()), []Journal{want})

	check(t, s.DropJournal("m"))
	check(t, s.DropJournal("m"))
	equal(t, must(s.Journals()), nil)
	check(t, s.BeginJournal(start))
	equal(t, must(s.Journals()), []Journal{start})
}

func TestUnreadableJournalHidesNoOther(t *testing.T) {
	for _, damage := range []string{
		`UPDATE journals SET setup = '{' WHERE id = 1`,
		`UPDATE journal_events SET data = x'01ff' WHERE journal = 1`,
	} {
		s := fresh(t)
		ada := register(s, "ada")
		good := journal(result("good", ada))
		check(t, s.BeginJournal(journal(result("bad", ada))))
		check(t, s.BeginJournal(good))
		must(s.writer.Exec(damage))
		journals, err := s.Journals()
		refused(t, err, ErrBadJournal)
		says(t, err, `journal "bad"`)
		equal(t, journals, []Journal{{Token: "bad"}, good})
	}
}
