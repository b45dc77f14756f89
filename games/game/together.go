package game

// An Anonymous is a State that shows players' words without their names.
type Anonymous interface {
	State
	// Unsigned reports whether it does so now. Its players cannot then change whom
	// they ignore, since the words that came or went would name their author.
	Unsigned() bool
}

// A TurnTaker is a State in which players take turns at something, fairly from one of a
// room's matches to the next.
type TurnTaker interface {
	State
	// Turns returns a seat's [Player].Turns for the next match.
	Turns(Seat) int
}

// A Gradual is a View that changes often and by little, as a drawing does. The API, which
// sends each view whole, spaces such changes out.
type Gradual interface {
	// Continues reports whether the view has no news since an earlier one that cannot wait a moment.
	Continues(earlier View) bool
}
