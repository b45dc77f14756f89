package guess

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"ssharcade/games/game"
)

// At one digit, a bot halves the range if it is hard, picks any number that fits its clues if
// it is medium, and heeds only its latest clue if it is easy.
type bot struct {
	level game.Level
	rng   *rand.Rand
	// pauses has the time taken over each guess. It is drawn once, so that the
	// moves of others do not change it.
	pauses [MaxGuesses]time.Duration
}

// eitherView is a View or a CodeView.
type eitherView interface{ Playing(game.Seat) bool }

func newBot(level game.Level, seed uint64) game.Bot {
	b := &bot{level: level, rng: rand.New(rand.NewPCG(seed, 0))}
	for i := range b.pauses {
		b.pauses[i] = time.Duration(1200+b.rng.IntN(2300)) * time.Millisecond
	}
	return b
}

func (b *bot) Pause(view game.View, me game.Seat) (time.Duration, bool) {
	if !view.(eitherView).Playing(me) {
		return 0, false
	}
	if v, ok := view.(*CodeView); ok {
		return 2 * b.pauses[len(v.Guesses)%len(b.pauses)], true // A code takes more thought than a digit.
	}
	v := view.(*View)
	pause := b.pauses[len(v.Guesses)]
	if v.Low == v.High { // Nobody ponders a certainty.
		pause /= 2
	}
	return pause, true
}

func (b *bot) Move(_ context.Context, view game.View, me game.Seat) string {
	if !view.(eitherView).Playing(me) {
		return ""
	}
	if v, ok := view.(*CodeView); ok {
		return b.codeMove(v)
	}
	v := view.(*View)
	low, high := v.Low, v.High
	switch b.level {
	case game.Hard:
		return strconv.Itoa((low + high + b.rng.IntN(2)) / 2)
	case game.Easy:
		low, high = possible(v.Guesses[max(len(v.Guesses)-1, 0):])
	}
	for { // The number itself is in range and untried, so this ends.
		n := low + b.rng.IntN(high-low+1)
		if !slices.ContainsFunc(v.Guesses, func(g Guess) bool { return g.Number == n }) {
			return strconv.Itoa(n)
		}
	}
}
