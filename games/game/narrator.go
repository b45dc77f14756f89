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
	// History, if set, tells every move so far, the first first.
	History func(Listener) []string
	// Sheet, if set, gives the match for a shell to print. It alone is meant for the eye.
	Sheet func(Listener) Sheet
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

// A Sheet is a match in ASCII and the game's own notation.
type Sheet struct {
	// Diagram draws the position from the listener's side, a line to an element.
	Diagram []string
	// Moves lists the moves so far, each as it could be typed.
	Moves []string
	// Score is Moves as the game's players write them down, if that is more than a list.
	Score string
	// Offer is what OfferedBy has proposed and waits for an answer to, such as
	// "draw". It is also the move that agrees.
	Offer     string
	OfferedBy Seat
}
