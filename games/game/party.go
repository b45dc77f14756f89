package game

import "time"

// A Party declares a game's round at a party, where everybody plays at once. A
// game for two is played in pairs, and needs a Bot for the odd one out.
type Party struct {
	// Options returns those of a round for so many players, as they are typed. The
	// round must end by itself even if nobody moves.
	Options func(players int) Options
	// Length is about how long a round takes.
	Length time.Duration
	// Card is the rules in two lines, each of at most 70 characters.
	Card [2]string
	// Controls says how to play on a screen, in one such line. The Narrator says it for plain lines.
	Controls string
	// Touch says the same for a finger, and is shown in a browser.
	Touch string
	// MinPlayers is the fewest people with whom the round works, if more than two.
	MinPlayers int
	// NeedsScreen marks a round that cannot be played in plain sentences, though
	// the game may have a Narrator.
	NeedsScreen bool
	// OnRequest keeps a game that takes learning out of the default programme.
	OnRequest bool
}
