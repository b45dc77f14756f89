package game

import (
	"context"
	"time"
)

// Level is a bot's strength.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// A Bot plays one seat, knowing only that seat's views. It is used by one
// goroutine at a time, and may miss views.
type Bot interface {
	// Pause reports whether the view calls for a move and, if so, how long a
	// person would take over it. It must be cheap.
	Pause(v View, me Seat) (d time.Duration, act bool)
	// Move returns the text of an Act, or "" for none. When ctx ends it
	// promptly returns the best move found so far.
	Move(ctx context.Context, v View, me Seat) string
}
