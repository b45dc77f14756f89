package guess

import (
	"fmt"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

var narrator = &game.Narrator{
	Moves: "Type your guess, or e to exit the round.",
	News:  tellNews,
	Board: tellBoard,
	Clock: tellClock,
}

func tellNews(since game.View, l game.Listener) []string {
	v := l.View.(*View)
	was, ok := since.(*View)
	if !ok {
		return v.tellGuesses(l.Seat)
	}
	end := len(v.Messages)
	if v.Secret != nil {
		end-- // The last is the summary.
	}
	return v.Messages[min(len(was.Messages), end):end:end]
}

// tellGuesses tells a seat's guesses, and what they leave to do.
func (v *View) tellGuesses(seat game.Seat) (lines []string) {
	for _, g := range v.Guesses {
		lines = append(lines, g.String())
	}
	if v.Playing(seat) {
		lines = append(lines, fmt.Sprintf("The number is from %d to %d. Guesses left: %d.", v.Low, v.High, MaxGuesses-len(v.Guesses)))
	}
	return lines
}

func tellBoard(l game.Listener) []string {
	v := l.View.(*View)
	lines := v.tellGuesses(l.Seat)
	for _, p := range v.Players {
		lines = append(lines, fmt.Sprintf("%s: %s, with %d of %d guesses used.", p.Name, p.State, p.Count, MaxGuesses))
	}
	return lines
}

func tellClock(l game.Listener) string {
	v := l.View.(*View)
	if !v.Playing(l.Seat) {
		return ""
	}
	return "You have " + text.Duration(time.Duration(v.Players[l.Seat].DeadlineMillis)*time.Millisecond-l.Now) + " for this guess."
}
