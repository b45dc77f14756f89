package guess

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/game"
)

// daily needs no Data, since the day's seed picks the code.
var daily = &game.Daily{
	Make: func(uint64) game.Puzzle {
		return game.Puzzle{Task: "crack the code", Options: game.Options{"mode": codeMode, "players": "1"}}
	},
	Practice: func(_ uint64, level int) game.Puzzle {
		guesses := MaxCodeGuesses - (level-1)/2
		return game.Puzzle{
			Task: fmt.Sprint("crack the code in ", guesses), Par: MaxCodeGuesses + 1 - guesses,
			Options: game.Options{"mode": codeMode, "players": "1"},
		}
	},
	Verdict: verdict,
	Trace:   trace,
}

func verdict(score int) string {
	switch score {
	case 0:
		return "missed"
	case MaxCodeGuesses:
		return "1 guess"
	}
	return fmt.Sprint(MaxCodeGuesses+1-score, " guesses")
}

// trace has each clue without its guess, which says nothing of the code.
func trace(view game.View) (lines []string) {
	var clues []string
	for _, g := range view.(*CodeView).Guesses {
		clues = append(clues, g.Pegs())
	}
	for row := range slices.Chunk(clues, MaxCodeGuesses/2) {
		lines = append(lines, strings.Join(row, " "))
	}
	return lines
}

// codeTrophies are not won at one digit, which is a matter of luck.
func codeTrophies() []game.Trophy {
	all := game.BotTrophies()
	for i, t := range all {
		all[i].Deed += " at a code"
		all[i].Earned = func(s game.Showing) bool { return isCode(s.Options) && t.Earned(s) }
	}
	return append(all, game.Trophy{ID: "code-4", Deed: "cracked a code in four guesses", Earned: func(s game.Showing) bool {
		// Others know the daily challenge's code.
		return isCode(s.Options) && s.Alone && s.Options[game.TaskOption] == "" && s.Score > MaxCodeGuesses-4
	}})
}
