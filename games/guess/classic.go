package guess

import (
	"errors"
	"math/rand/v2"
	"strconv"

	"ssharcade/games/game"
)

// classic is the mode whose secret is one digit.
var classic = mode[Guess]{
	noun: "number", maxGuesses: MaxGuesses,
	pick:  func(rng *rand.Rand) string { return strconv.Itoa(rng.IntN(Highest + 1)) },
	parse: parseDigit, judge: judgeDigit, view: classicView,
}

func parseDigit(typed string) (string, error) {
	if len(typed) != 1 || !isDigits(typed) {
		return "", errors.New("is not one digit: guess from 0 to 9")
	}
	return typed, nil
}

func judgeDigit(secret, guess string) Guess {
	g := Guess{Number: int(guess[0] - '0'), Clue: Correct}
	if guess > secret {
		g.Clue = Bigger
	} else if guess < secret {
		g.Clue = Smaller
	}
	return g
}

func classicView(s sight[Guess]) game.View {
	v := &View{Guesses: s.own, Players: s.players, Messages: s.messages}
	v.Low, v.High = possible(v.Guesses)
	if s.secret != "" {
		v.Secret = new(int(s.secret[0] - '0'))
	}
	for seat, guesses := range s.revealed {
		v.Players[seat].Guesses = guesses
	}
	return v
}

// A View is a classic round as one seat, or a watcher, knows it. Until the end, all
// that depends on the number comes from the viewer's own guesses.
type View struct {
	// Guesses are the viewer's own.
	Guesses []Guess `json:"guesses"`
	// Low and High bound the numbers that those guesses leave possible.
	Low  int `json:"low"`
	High int `json:"high"`
	// Secret is nil until the round is over.
	Secret *int `json:"secret"`
	// Players is indexed by seat.
	Players []Player `json:"players"`
	// Messages is all that the viewer has been told, oldest first.
	Messages []string `json:"messages"`
}

// Playing reports whether a seat may still guess.
func (v *View) Playing(seat game.Seat) bool { return playing(v.Players, seat) }

// A Guess is one try and its answer.
type Guess struct {
	Number int  `json:"number"`
	Clue   Clue `json:"clue"`
}

// A Clue compares a guess with the number.
type Clue string

// The clues.
const (
	// Bigger means that the guess is bigger than the number.
	Bigger  Clue = "bigger"
	Smaller Clue = "smaller"
	Correct Clue = "correct"
)

// String is the answer that the guess gets.
func (g Guess) String() string {
	digit := string(rune('0' + g.Number))
	if g.Clue == Correct {
		return "Congratulations! The number is " + digit + "."
	}
	return "Your guess " + digit + " is " + string(g.Clue) + " than the number."
}

// possible returns the range of numbers that fit the guesses.
func possible(guesses []Guess) (low, high int) {
	high = Highest
	for _, g := range guesses {
		switch g.Clue {
		case Bigger:
			high = min(high, g.Number-1)
		case Smaller:
			low = max(low, g.Number+1)
		case Correct:
			return g.Number, g.Number
		}
	}
	return low, high
}
