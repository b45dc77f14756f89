package game

import "time"

// A Narrator puts a game's views into sentences, for players who use a screen
// reader or a braille display. Each string is one line of plain words: no fact
// may rest on colour, on a symbol or on where something stands in the line.
//
// The arcade itself says who plays, when it is the listener's turn, and the
// match's Status.Summary, so a Narrator says none of them.
type Narrator struct {
	// Moves says how to type a move, in a sentence or two.
	Moves string
	// News tells, in order, what has happened since an earlier view of the same
	// match, the listener's own moves too. Views between the two may have been
	// skipped. For a listener who has just arrived, since is nil, and News
	// tells only what is needed to go on. Of an unchanged view it tells nothing.
	News func(since View, l Listener) []string
	// Board tells the whole position.
	Board func(Listener) []string
	// Clock, if set, tells the time that is left. It is empty without a clock.
	Clock func(Listener) string
	// Deadline, if set, returns the match time at which a listener who is to
	// move runs out of time, or zero for never. They are warned shortly before.
	Deadline func(Listener) time.Duration
}

// A Listener is someone to whom a view is told.
type Listener struct {
	View View
	// Seat is the listener's, or Watcher.
	Seat Seat
	// Now is the match time.
	Now time.Duration
	// Ignored lists the names of players whose words the listener does not want.
	Ignored []string
}
