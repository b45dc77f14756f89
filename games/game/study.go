package game

import "context"

// A Study helps players to try their own moves in a game's replays. That works
// for any game of turns that has a Bot; one with a clock or an open board should declare it.
type Study struct {
	// Untimed are the options that take the clock away, so that the bot has time to think.
	Untimed Options
	// Position names the position in a view, the same however it was reached and
	// whoever plays it. The bot is kept from positions that the player has in a running match.
	Position func(View) string
	// AsGood reports whether the move that led to the view tried was about as good as
	// the one that led to best, from the same position. known is false if ctx ended
	// too soon to tell. Without it, only the review's own move mends a mistake.
	AsGood func(ctx context.Context, tried, best View) (good, known bool)
}

// A Rewinder is a View that can show the earlier positions of its match, so that
// players can step back through the moves while it runs.
type Rewinder interface {
	// Played counts the moves that can be stepped through.
	Played() int
	// After returns a view, only for drawing, of the position after n of them. n is less than Played.
	After(n int) View
}
