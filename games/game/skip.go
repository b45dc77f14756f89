package game

// A Skipper is a State in which the room's owner, or an admin, can throw out what
// players have put on show in the current turn. Only it is given Skip events.
type Skipper interface {
	State
	// Redact rewrites, in the record of a finished match, the Text of the moves
	// that were thrown out. The record must still play to the same result.
	Redact(record []Event)
}
