package guess

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

var narrator = &game.Narrator{
	Moves:    "Type your guess, or e to exit the round.",
	News:     tellNews,
	Board:    tellBoard,
	History:  func(l game.Listener) []string { return accountOf(l.View).answers },
	Clock:    tellClock,
	Deadline: deadlineOf,
}

// An account is what there is to tell of a view, in either mode.
type account struct {
	players    []Player
	maxGuesses int
	// news is the messages, without the summary that ends them.
	news []string
	// answers are those to the viewer's guesses, and outlook is what they leave possible.
	answers []string
	outlook string
}

func accountOf(view game.View) (a account) {
	switch v := view.(type) {
	case *View:
		a = account{v.Players, MaxGuesses, v.Messages, answers(v.Guesses), fmt.Sprintf("The number is from %d to %d.", v.Low, v.High)}
	case *CodeView:
		a = account{v.Players, MaxCodeGuesses, v.Messages, answers(v.Guesses), v.outlook()}
	}
	if a.players[0].Rank != 0 {
		a.news = a.news[:len(a.news)-1]
	}
	return a
}

func answers[G fmt.Stringer](guesses []G) (lines []string) {
	for _, g := range guesses {
		lines = append(lines, g.String())
	}
	return lines
}

// outlook says what the screen's grid shows.
func (v *CodeView) outlook() string {
	if len(v.Guesses) == 0 {
		return "The code is four different digits. A clue counts those in the right place as exact, and in the wrong one as near."
	}
	line := "Your clues leave " + text.Count(v.Fitting, "code") + "."
	for place, digits := range v.Possible {
		if len(digits) <= Highest {
			line += fmt.Sprintf(" Place %d can hold %s.", place+1, text.List(strings.Split(digits, "")))
		}
	}
	return line
}

func tellNews(since game.View, l game.Listener) []string {
	a := accountOf(l.View)
	if since == nil {
		return a.tellGuesses(l.Seat)
	}
	end := len(a.news)
	news := a.news[min(len(accountOf(since).news), end):end:end]
	if len(a.players) > text.Several { // A crowd's misses would drown the listener's own clues.
		return slices.DeleteFunc(slices.Clone(news), func(line string) bool { return strings.HasSuffix(line, " "+guessed) })
	}
	return news
}

// tellGuesses tells a seat's guesses, and what they leave to do.
func (a account) tellGuesses(seat game.Seat) []string {
	if !playing(a.players, seat) {
		return a.answers
	}
	return append(a.answers, fmt.Sprintf("%s Guesses left: %d.", a.outlook, a.maxGuesses-len(a.answers)))
}

func tellBoard(l game.Listener) []string {
	a := accountOf(l.View)
	lines := a.tellGuesses(l.Seat)
	for _, seat := range Leaders(a.players, text.Several, l.Seat) {
		p := a.players[seat]
		lines = append(lines, fmt.Sprintf("%s: %s, with %d of %d guesses used.", p.Name, p.State, p.Count, a.maxGuesses))
	}
	return lines
}

func deadlineOf(l game.Listener) time.Duration {
	if players := accountOf(l.View).players; playing(players, l.Seat) {
		return time.Duration(players[l.Seat].DeadlineMillis) * time.Millisecond
	}
	return 0
}

func tellClock(l game.Listener) string {
	if deadline := deadlineOf(l); deadline != 0 {
		return "You have " + text.Duration(deadline-l.Now) + " for this guess."
	}
	return ""
}
