package match_test

import (
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// A stopwatch wakes every so often, notes its events, and ends after three timers.
type stopwatch struct {
	every  time.Duration
	timers int
	events []game.Event
	ranks  []int
	moved  []game.Seat
}

func (s *stopwatch) Apply(e game.Event) error {
	s.events = append(s.events, e)
	if e.Kind != game.Timer {
		s.moved = append(s.moved, e.Seat)
	} else if s.timers++; s.timers == 3 {
		s.ranks = []int{1, 2}
	}
	if e.Text == "botch" {
		s.ranks = []int{1, 2, 3}
	}
	return nil
}

func (s *stopwatch) View(game.Seat) game.View { return new(len(s.events)) }

func (s *stopwatch) Status() game.Status {
	return game.Status{WakeAt: time.Duration(s.timers+1) * s.every, Turn: []game.Seat{0, 1}, Ranks: s.ranks}
}

func (s *stopwatch) Changed() (seats []game.Seat) {
	seats, s.moved = s.moved, nil
	return seats
}

// A rig is a durable match of two, whose test plays the part of the room.
type rig struct {
	*testing.T
	*match.Match
	state *stopwatch
	disk  *disk.Disk
}

func withMatch(t *testing.T, every time.Duration, test func(rig)) {
	synctest.Test(t, func(t *testing.T) {
		st, err := store.Open(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer st.Close()
		r := rig{T: t, state: &stopwatch{every: every}, disk: disk.New(st, slog.New(slog.DiscardHandler))}
		defer r.disk.Flush()
		def := &game.Def{
			ID:   "stopwatch",
			Plan: func(game.Options) game.Plan { return game.Plan{MaxSeats: 2, Durable: true} },
			New:  func(game.Setup) (game.State, error) { return r.state, nil },
		}
		if r.Match, err = match.Start(r.disk, match.Spec{Game: def, Entrants: make([]match.Entrant, 2), Seed: 7, Tag: "heat 1"}); err != nil {
			t.Fatal(err)
		}
		r.settle()
		r.shown()
		test(r)
	})
}

// settle runs the match until it has nothing left to do just now.
func (r rig) settle() {
	for r.Advance(); r.Busy(); r.Advance() {
		r.Wrote(<-r.Written())
	}
}

func (r rig) shown() (seats []game.Seat) {
	r.Views(func(seat game.Seat, _ game.View, _ bool) { seats = append(seats, seat) })
	return seats
}

func TestResultOfAGameThatWakesBetweenMilliseconds(t *testing.T) {
	withMatch(t, time.Second/60, func(r rig) {
		for r.Outcome() == nil {
			time.Sleep(time.Until(r.WakeTime()))
			r.Act(0, match.Move{Text: "tap"}, nil)
			r.settle()
		}
		_, replay, err := r.disk.SeenBy(store.Viewer{}).Replay(r.Outcome().ID)
		if err != nil || !slices.Equal(replay.Events, r.state.events) || replay.Setup.Seed != 7 {
			r.Fatalf("played %v, and stored %+v: %v", r.state.events, replay, err)
		}
		if feed, err := r.disk.Unread("organiser", 9); len(feed) != 1 || feed[0].Tag != "heat 1" {
			r.Fatalf("the feed has %+v: %v", feed, err)
		}
	})
}

func TestWhatCanNeverBeStoredIsNotTriedAgain(t *testing.T) {
	withMatch(t, time.Hour, func(r rig) {
		r.Act(0, match.Move{Text: "botch"}, nil)
		r.settle()
		if o := r.Outcome(); o == nil || !errors.Is(o.Unsaved, disk.ErrUnstorable) || r.Stalled() {
			r.Fatalf("the outcome is %+v", o)
		}
		r.disk.Flush()
		if journals, err := r.disk.Journals(); r.disk.Failures() != 1 || len(journals) > 0 || err != nil {
			r.Fatalf("%d failures, and the journals are %v: %v", r.disk.Failures(), journals, err)
		}
	})
}

func TestSlowDiskCostsNobodyTime(t *testing.T) {
	withMatch(t, 10*time.Second, func(r rig) {
		time.Sleep(time.Second)
		r.Act(0, match.Move{Text: "first"}, nil)
		r.Advance()
		time.Sleep(30 * time.Second)
		r.Act(1, match.Move{Text: "second"}, nil)
		if seats := r.shown(); len(seats) > 0 {
			r.Fatalf("seats %v are shown a move that is not stored", seats)
		}
		r.settle()
		if e := r.state.events; len(e) != 2 || e[1].At != time.Second || r.Clock().Now() != time.Second {
			r.Fatalf("at %v the events are %+v", r.Clock().Now(), e)
		}
	})
}

func TestClockWaitsForTheOpeningWrite(t *testing.T) {
	withMatch(t, time.Hour, func(r rig) {
		m, err := match.Start(r.disk, match.Spec{Game: r.Game(), Entrants: make([]match.Entrant, 2)})
		if err != nil {
			r.Fatal(err)
		}
		time.Sleep(10 * time.Second)
		if m.Wrote(<-m.Written()); m.Clock().Now() != 0 {
			r.Fatalf("the match begins at %v", m.Clock().Now())
		}
	})
}

func TestMoveCountsFromItsArrival(t *testing.T) {
	withMatch(t, 10*time.Second, func(r rig) {
		time.Sleep(9990 * time.Millisecond)
		r.Act(0, match.Move{Text: "just in time"}, nil)
		time.Sleep(20 * time.Millisecond)
		r.settle()
		if e := r.state.events; len(e) != 2 || e[0].At != 9990*time.Millisecond || e[1].Kind != game.Timer {
			r.Fatalf("the events are %+v", e)
		}
	})
}

func TestTrackerWakesOnlyTheSeatsThatItNames(t *testing.T) {
	withMatch(t, time.Hour, func(r rig) {
		r.Act(1, match.Move{Text: "tap"}, nil)
		r.settle()
		if seats := r.shown(); !slices.Equal(seats, []game.Seat{1}) {
			r.Fatalf("seats %v are woken", seats)
		}
	})
}
