package screen

import "time"

// A Drafter is a Table whose typed text counts even if time runs out before Enter.
type Drafter interface {
	// Draft returns the move that the text so far would make, if any, and the match
	// time at which the arcade is to make it for the player.
	Draft(Scene) (move string, due time.Duration)
}
