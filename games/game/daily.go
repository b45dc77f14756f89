package game

// A Daily declares a game's daily challenge: a match for one player, which is
// the same for everyone on the day. The arcade gives each player one try, stores
// it as it goes, and ranks the tries by [Status].Scores and then by the time taken.
type Daily struct {
	// Make returns the puzzle for a seed, and always the same one. Its work must
	// be bounded, and take well under a second.
	Make func(seed uint64) Puzzle
	// Practice, if not nil, is Make for a puzzle of a level from 1 to TopLevel.
	// Without it, all puzzles for practice are like the day's.
	Practice func(seed uint64, level int) Puzzle
	// Verdict words a score for the day's table, as in "solved" or "5 guesses".
	Verdict func(score int) string
	// Trace, if not nil, draws a finished try from its player's view, in a few
	// short lines to paste to friends. They must give nothing away.
	Trace func(View) []string
}

// TopLevel is the level of the hardest puzzles for practice.
const TopLevel = 8

// MakeAt returns a puzzle for practice.
func (d *Daily) MakeAt(seed uint64, level int) Puzzle {
	if d.Practice == nil {
		return d.Make(seed)
	}
	return d.Practice(seed, level)
}

// A Puzzle is one day's challenge. Its match gets the seed that made it.
type Puzzle struct {
	// Task says what to do in a few words, as in "win in 3".
	Task string `json:"task"`
	// Options are those that differ from the game's defaults.
	Options Options `json:"options,omitempty"`
	// Data is whatever else the game needs to set the match up, if anything.
	Data string `json:"data,omitempty"`
	// Par is the least score that solves it in practice, if that is more than 1.
	Par int `json:"par,omitempty"`
}

// The names under which a Setup's options hold a puzzle's Task and Data. No
// player can type them, and no game may have an option of either name.
const (
	TaskOption = "daily"
	DataOption = "puzzle"
)

// Setup returns the setup of a try at p in game d.
func (p Puzzle) Setup(d *Def, seed uint64, player Player) Setup {
	options := d.RoomOptions(p.Options)
	options[TaskOption], options[DataOption] = p.Task, p.Data
	return Setup{Revision: d.Revision, Seed: seed, Options: options, Players: []Player{player}}
}

// Puzzle reports whether the match is a try at a daily challenge, and returns its Data.
func (s Setup) Puzzle() (data string, ok bool) {
	return s.Options[DataOption], s.Options[TaskOption] != ""
}
