package game

import "io"

// A World is the State of a game that everyone shares and that never ends.
//
// It lasts as a set of records rather than as a history, so opening it costs
// the same at any age, and its rules may change between releases. One that
// seats a crowd should be a [Tracker] too.
type World interface {
	State
	// Changes returns what has changed since the last call. The first call on
	// a new world returns all its records.
	Changes() Changes
}

// Changes is the effect of some events on a World. Its size follows those
// events, not the world or the crowd in it.
type Changes struct {
	// Records are stored together, in order, before the events are
	// acknowledged or shown.
	Records []Record
	// Feats are stored with the records, and announced once they are.
	Feats []Feat
	// Size is how many bytes of memory the whole world now takes, counting one
	// copy of its records, which the arcade keeps. See [Setup].Space.
	Size int64
}

// A Record is one separately stored piece of a world.
type Record struct {
	Key string
	// Value is never modified. In Changes, nil deletes the record.
	Value []byte
}

// An Archive converts between a world's records and a file that people can
// read and edit.
type Archive struct {
	// Export writes the world that records hold; with none, the starting world.
	Export func(w io.Writer, records []Record) error
	// Import checks a whole file and returns the records that replace the
	// stored ones. An error names the line at fault.
	Import func(r io.Reader) ([]Record, error)
	// Reassign returns records in which each player has the ID and name that to
	// gives them. One who gets no ID is forgotten, as by a [Forget] event. A world
	// that stores players' IDs needs it, since those mean someone else in another
	// arcade: files hold longer IDs in their place, with spaces in them.
	Reassign func(records []Record, to func(Player) Player) ([]Record, error)
	// Works, which is optional, describes each thing that a player has made, with
	// their ID. A file that has only bare IDs is known for this arcade's own by
	// a work that it shares with the stored world.
	Works func(records []Record) ([]string, error)
}
