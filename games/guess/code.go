package guess

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

const codeMode = "code"

// isCode is false for options without a mode, which older replays have.
func isCode(o game.Options) bool { return o["mode"] == codeMode }

// codes is the mode whose secret is four different digits.
var codes = mode[CodeGuess]{
	noun: "code", maxGuesses: MaxCodeGuesses,
	pick:  func(rng *rand.Rand) string { return allCodes()[rng.IntN(len(allCodes()))] },
	parse: parseCode, judge: judgeCode, view: codeView,
}

// A CodeView is a round of codes as one seat, or a watcher, knows it. Until the
// end, all that depends on the code comes from the viewer's own guesses.
type CodeView struct {
	// Mode is always "code".
	Mode string `json:"mode"`
	// Guesses are the viewer's own.
	Guesses []CodeGuess `json:"guesses"`
	// Fitting counts the codes that fit those guesses, and Possible lists, for each
	// place, the digits that any of them has there.
	Fitting  int                `json:"fitting"`
	Possible [CodeLength]string `json:"possible"`
	// Secret is nil until the round is over.
	Secret *string `json:"secret"`
	// Players is indexed by seat.
	Players []Player `json:"players"`
	// Messages is all that the viewer has been told, oldest first.
	Messages []string `json:"messages"`
}

// Playing reports whether a seat may still guess.
func (v *CodeView) Playing(seat game.Seat) bool { return playing(v.Players, seat) }

// A CodeGuess is one try at a code, and its clue.
type CodeGuess struct {
	Code string `json:"code"`
	// Exact counts its digits that are in the right place, and Near those that the
	// secret has in another.
	Exact int `json:"exact"`
	Near  int `json:"near"`
}

// String is the answer that the guess gets.
func (g CodeGuess) String() string {
	if g.Exact == CodeLength {
		return "Congratulations! The code is " + g.Code + "."
	}
	return fmt.Sprintf("%s has %d exact and %d near.", g.Code, g.Exact, g.Near)
}

// Pegs draws the clue: ● for each exact digit, ○ for each near one and · for the rest.
func (g CodeGuess) Pegs() string {
	return strings.Repeat("●", g.Exact) + strings.Repeat("○", g.Near) + strings.Repeat("·", CodeLength-g.Exact-g.Near)
}

func isDigits(s string) bool { return strings.Trim(s, "0123456789") == "" }

// digitSet has a bit for each digit in a code.
func digitSet(code string) (set uint16) {
	for i := range len(code) {
		set |= 1 << (code[i] - '0')
	}
	return set
}

func parseCode(typed string) (string, error) {
	code := strings.NewReplacer(" ", "", ",", "").Replace(text.Digits(typed))
	switch {
	case len(code) != CodeLength || !isDigits(code):
		return "", errors.New("is not four digits: guess a code such as 1234")
	case bits.OnesCount16(digitSet(code)) < CodeLength:
		return "", errors.New("has a digit twice: guess four different digits")
	}
	return code, nil
}

func judgeCode(secret, guess string) CodeGuess {
	g := CodeGuess{Code: guess}
	for i := range CodeLength {
		if guess[i] == secret[i] {
			g.Exact++
		}
	}
	g.Near = bits.OnesCount16(digitSet(secret)&digitSet(guess)) - g.Exact
	return g
}

// allCodes returns the 5,040 codes, in order.
var allCodes = sync.OnceValue(func() (all []string) {
	for n := range 10_000 {
		if code := fmt.Sprintf("%04d", n); bits.OnesCount16(digitSet(code)) == CodeLength {
			all = append(all, code)
		}
	}
	return all
})

// fitting returns the codes that would have given these clues. The slice may be shared.
func fitting(guesses []CodeGuess) (fit []string) {
	if len(guesses) == 0 {
		return allCodes()
	}
	for _, code := range allCodes() {
		if !slices.ContainsFunc(guesses, func(g CodeGuess) bool { return judgeCode(code, g.Code) != g }) {
			fit = append(fit, code)
		}
	}
	return fit
}

func codeView(s sight[CodeGuess]) game.View {
	fit := fitting(s.own)
	v := &CodeView{Mode: codeMode, Guesses: s.own, Fitting: len(fit), Players: s.players, Messages: s.messages}
	for place := range v.Possible {
		var set uint16
		for _, code := range fit {
			set |= digitSet(code[place : place+1])
		}
		for ; set != 0; set &= set - 1 {
			v.Possible[place] += fmt.Sprint(bits.TrailingZeros16(set))
		}
	}
	if s.secret != "" {
		v.Secret = new(s.secret)
	}
	for seat, guesses := range s.revealed {
		v.Players[seat].Codes = guesses
	}
	return v
}
