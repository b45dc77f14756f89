// Package sketch is the rules of Sketch: one player draws a word, and up to 39
// race to guess it.
package sketch

import (
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"ssharcade/games/game"
	"ssharcade/games/pack"
)

// DrawTime is how long a drawer has.
const DrawTime = 75 * time.Second

const (
	maxPlayers, maxTurns = 40, 8
	// choices is how many words a drawer is offered, and maxWord the length of each.
	choices, maxWord = 3, 24

	chooseTime = 10 * time.Second
	idleTime   = 20 * time.Second
	revealTime = 4 * time.Second
	// silentWait is how much longer a drawing lasts once only silent players have yet to get it.
	silentWait = 10 * time.Second
)

//go:embed words.txt
var words string

// Game declares Sketch.
var Game = &game.Def{
	ID:    "sketch",
	Title: "Sketch",
	Blurb: "One draws, everyone guesses",
	Rules: []string{
		"The drawer picks one of three words and has 75 seconds to draw it. Everyone else types guesses. Letter case, accents, spaces, hyphens and plurals do not matter.",
		"Drag the mouse or a finger to draw, or move with the arrows and press Space to put the pen down and lift it. 1 to 8 choose a colour, e the eraser, b the brush and f fill. u undoes and c clears.",
		"A right guess earns from 300 points down to 100 as time passes, and the drawer earns for each. Only you see that a guess was close. Once you have the word, only those who know it hear you.",
		"A drawer who leaves, or draws nothing for 20 seconds, loses the turn. The room's owner can wipe a drawing and skip its turn with the command skip.",
		"Without a screen, the drawer's moves are " + drawUsage + ".",
	},
	Version: 1,
	Options: []game.Option{{
		Name: "players", Help: "the most in the room",
		Default: "40", Choices: []string{"2", "4", "8", "12", "20", "40"}, Min: 2, Max: maxPlayers,
	}, {
		Name: "rounds", Help: "turns at drawing",
		Default: "each", Choices: []string{"each", "2", "4", "6", "8"}, Min: 1, Max: maxTurns, Syntax: "each",
		Parse: func(value string) (string, bool) { return "each", strings.EqualFold(value, "each") },
	}, game.PackOption},
	Plan: func(o game.Options) game.Plan {
		return game.Plan{
			MinSeats: 2, MaxSeats: o.Int("players"), Wait: 15 * time.Second, Grace: 10 * time.Minute,
			Together: true, Speech: speech, Unrated: "it is a party game",
		}
	},
	New:      newMatch,
	Narrator: narrator,
	Packs: &game.Packs{
		Standard: pack.MustRead(words, checkWord),
		Check:    checkWord,
		Need:     func(o game.Options, players int) int { return choices * turns(o, players) },
	},
	Party: &game.Party{
		Options: func(players int) game.Options {
			return game.Options{"players": strconv.Itoa(players), "rounds": strconv.Itoa(min(players, 4))}
		},
		Length: 4 * time.Minute,
		Card: [2]string{
			"One player draws a word, and everyone else types guesses.",
			"A sooner guess earns more, and the drawer earns for each.",
		},
		Controls:    "Draw with the mouse, or arrows and Space. Type a guess, then Enter.",
		Touch:       "Draw with a finger. Type guesses in the box below.",
		NeedsScreen: true,
	},
}

// turns returns how many drawings a match has.
func turns(o game.Options, players int) int {
	if n := o.Int("rounds"); n > 0 {
		return n
	}
	return min(players, maxTurns)
}

func checkWord(entry string) error {
	for _, name := range word(entry).names() {
		if fold(name) == "" {
			return errors.New("a word to draw needs letters")
		}
		if utf8.RuneCountInString(name) > maxWord {
			return fmt.Errorf("a word to draw has at most %d characters", maxWord)
		}
	}
	return nil
}
