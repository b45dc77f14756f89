package guess

import (
	"slices"

	"ssharcade/games/game"
)

// memory is how many of its latest clues a bot heeds when it guesses at a code.
var memory = map[game.Level]int{game.Easy: 2, game.Medium: 3, game.Hard: MaxCodeGuesses}

// shortlist is how many guesses the hard bot compares.
const shortlist = 40

func (b *bot) codeMove(v *CodeView) string {
	// The secret is among these, so there is at least one.
	fit := slices.DeleteFunc(slices.Clone(fitting(v.Guesses[max(len(v.Guesses)-memory[b.level], 0):])), func(code string) bool {
		return slices.ContainsFunc(v.Guesses, func(g CodeGuess) bool { return g.Code == code })
	})
	b.rng.Shuffle(len(fit), func(i, j int) { fit[i], fit[j] = fit[j], fit[i] })
	best := fit[0]
	if b.level == game.Hard && len(v.Guesses) > 0 { // All first guesses are alike.
		least := leftBy(best, fit)
		for _, code := range fit[1:min(len(fit), shortlist)] {
			if left := leftBy(code, fit); left < least {
				best, least = code, left
			}
		}
	}
	return best
}

// leftBy sums, over each code that could be the secret, how many would still fit after a guess.
func leftBy(guess string, fit []string) (sum int) {
	var alike [CodeLength + 1][CodeLength + 1]int
	for _, secret := range fit {
		g := judgeCode(secret, guess)
		sum += 2*alike[g.Exact][g.Near] + 1 // From the square of n to that of n+1.
		alike[g.Exact][g.Near]++
	}
	return sum
}
