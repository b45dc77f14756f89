package game

import (
	"fmt"
	"time"
)

// Kind says what an Event is. The values are stored.
type Kind uint8

// The kinds of event.
const (
	// Join puts Event.Player in a free seat of a DropIn match.
	Join Kind = iota + 1
	// Leave empties a seat. Any seat may leave at any time, once.
	Leave
	// Act is a move, in the game's own words.
	Act
	// Timer is the wake-up that Status.WakeAt asked for, at exactly that time.
	Timer
	// Forget tells a lasting world that Event.Player, who is not seated, has
	// deleted their account. Only the ID is given, and it may be one that the
	// world has never seen.
	Forget
	// Presence gives a seat's new [Event.Standing], in a match whose Plan is Together.
	Presence
	// Skip has a [Skipper] wipe its current turn and go on to the next.
	Skip
)

// A Standing is how a seat can take part. Each begins as the zero value.
type Standing struct {
	// Away is set while the player's link is down and their seat is held.
	Away bool
	// Muted is set while others may not see what they type or draw.
	Muted bool
}

const away = "away"

// Event returns the Presence event that gives a seat this standing.
func (s Standing) Event(seat Seat) Event {
	e := Event{Kind: Presence, Seat: seat, Muted: s.Muted}
	if s.Away {
		e.Text = away
	}
	return e
}

// Standing returns what a Presence event says.
func (e Event) Standing() Standing {
	return Standing{Away: e.Text == away, Muted: e.Muted}
}

// Late is the Text of a Leave by a player who missed the deadline of a match over
// days. A game may word its result accordingly.
const Late = "late"

// An Event is one input to a match.
type Event struct {
	// At is match time: it starts at zero, never runs backwards, never passes
	// a pending WakeAt, and stands still while the server is down. It counts
	// whole milliseconds, unless the game asks to be woken between two.
	At   time.Duration
	Kind Kind
	Seat Seat
	// Text is the move of an Act: one line, free of control characters. That of
	// a Leave is empty or [Late].
	Text string
	// Player is the subject of a Join or Forget.
	Player *Player
	// Admin and Muted give the standing of an Act's author in a lasting world, or
	// where the Plan is Together.
	Admin, Muted bool
	// Key, in a lasting world, is the fingerprint of the key that an Act's author
	// came in with, if any. Unlike a player's ID, it outlives their account.
	Key string
	// Date, in a lasting world, is the time of an Act by the calendar.
	Date time.Time
	// Hush, if not empty, is why others may not hear an Act's author just now.
	// A [Speaker] refuses speech with these words. It is not recorded.
	Hush string
	// Lag, in a match whose Plan is Timed, is the round trip to an Act's author:
	// whole milliseconds, up to MaxLag.
	Lag time.Duration
	// Hurried marks the Act of a bot whose thinking was cut well short. See [ThinkFor].
	Hurried bool
}

// MaxLag is the most of a round trip that an [Event] reports.
const MaxLag = 500 * time.Millisecond

// A Replay is a whole match.
type Replay struct {
	Version int
	Setup   Setup
	Events  []Event
}

// Play returns the match of game d as it stood after the first n events.
func (r Replay) Play(d *Def, n int) (State, error) {
	if r.Version != d.Version {
		return nil, fmt.Errorf("it was played under version %d of the rules of %s, and this is version %d", r.Version, d.Title, d.Version)
	}
	if r.Setup.Revision > d.Revision {
		return nil, fmt.Errorf("it was played under revision %d of the rules of %s, and this is revision %d", r.Setup.Revision, d.Title, d.Revision)
	}
	s, err := d.New(r.Setup)
	if err != nil {
		return nil, fmt.Errorf("set up %s: %w", d.Title, err)
	}
	for i, e := range r.Events[:n] {
		if err := s.Apply(e); err != nil {
			return nil, fmt.Errorf("replay event %d of %s: %w", i+1, d.Title, err)
		}
	}
	return s, nil
}

// A Note is a comment on one move of a Replay.
type Note struct {
	// Event indexes Replay.Events, or is WholeMatch.
	Event int `json:"event"`
	// Text is empty in a note that only carries a Lead.
	Text string `json:"text"`
	// Better is the move that should have been made, if one is known.
	Better string `json:"better,omitempty"`
	// Mark grades the move: "?" for a mistake and "??" for a blunder.
	Mark string `json:"mark,omitempty"`
	// Lead is how the side that moved first stood afterwards, from -100 for lost
	// to 100 for won.
	Lead int `json:"lead,omitempty"`
}

// WholeMatch is the Event of a Note that sums up a match.
const WholeMatch = -1

// A Report is a finished match with what the arcade knows about it.
type Report struct {
	Replay
	ID int64
	// Arcade is the arcade's name, and Site its host.
	Arcade, Site string
	// Tournament names the one that the match was part of, if any. Round counts
	// from 1, and is 0 where there are no rounds.
	Tournament string
	Round      int
	Began      time.Time
	// Ratings is indexed by seat, and holds those from before a rated match.
	Ratings []int
}
