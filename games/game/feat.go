package game

// A Feat is something that a player has done and will be remembered for. It is
// shown in the lobby's feed and, unless they are a guest, on their profile.
type Feat struct {
	// Player did it. Only the ID and the Name are needed.
	Player Player
	// ID names the feat within its game, and never changes. A player has each
	// feat once.
	ID string
	// Deed follows the player's name in a sentence, as in "finished The Old Mill".
	Deed string
	// Author is the ID of a player who set the challenge and should hear of it
	// in their inbox, if there is one.
	Author string
}
