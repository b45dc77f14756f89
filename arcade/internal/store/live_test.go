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
	refused(t, s.AppendLive("m", 0, events), ErrNotFound)

	check(t, s.BeginLive(start))
	check(t, s.AppendLive("m", 0, events[:1]))
	says(t, s.AppendLive("m", 2, events[2:]), "index 2 of a journal of 1 events")
	check(t, s.AppendLive("m", 1, []game.Event{events[0], events[0], events[0]}))
	check(t, s.AppendLive("m", 1, events[1:]))
	check(t, s.BeginLive(start))
	equal(t, must(s.Lives()), []Live{want})

	check(t, s.DropLive("m"))
	check(t, s.DropLive("m"))
	equal(t, must(s.Lives()), nil)
	check(t, s.BeginLive(start))
	equal(t, must(s.Lives()), []Live{start})
}

func TestUnreadableJournalHidesNoOther(t *testing.T) {
	for _, damage := range []string{
		`UPDATE lives SET setup = '{' WHERE id = 1`,
		`UPDATE live_events SET data = x'01ff' WHERE live = 1`,
	} {
		s := fresh(t)
		ada := register(s, "ada")
		good := journal(result("good", ada))
		check(t, s.BeginLive(journal(result("bad", ada))))
		check(t, s.BeginLive(good))
		must(s.writer.Exec(damage))
		lives, err := s.Lives()
		refused(t, err, ErrBadJournal)
		says(t, err, `journal "bad"`)
		equal(t, lives, []Live{good})
	}
}
