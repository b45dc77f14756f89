package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// dailyCode has ada crack the day's code, which leaves the other challenges to play.
func (t *tour) dailyCode() {
	const over = "Today's try"
	ada := t.ada
	ada.command("daily")
	ada.inspect("daily-to-do", "crack the code")
	ada.press(esc)
	ada.command("daily guess")
	ada.WaitFor("8 guesses left")
	time.Sleep(keyGuard)
	// One run in 1,680 cracks the code by luck with these, and then has to be made again.
	opening, clues := []string{"1234", "5678", "9012"}, map[string]string{}
	for !strings.Contains(ada.String(), over) {
		guess := fittingCode(clues)
		if len(clues) < len(opening) {
			guess = opening[len(clues)]
		}
		ada.press(guess[:2])
		if len(clues) == len(opening) {
			ada.shoot("guess-code", "5 guesses left")
		}
		ada.press(guess[2:], enter)
		clue := regexp.MustCompile(guess + ` has \d exact and \d near`)
		ada.WaitUntil("the clue", func(screen string) bool {
			clues[guess] = clue.FindString(screen)
			return clues[guess] != "" || strings.Contains(screen, over)
		})
		time.Sleep(settle)
	}
	time.Sleep(keyGuard)
	ada.press(enter)
	ada.shoot("daily", "Guess daily")
	ada.press(esc)
}

// fittingCode returns the lowest code that would have given each guess its clue.
func fittingCode(clues map[string]string) string {
	for n := 0; ; n++ {
		code := fmt.Sprintf("%04d", n)
		fits := len(slices.Compact(slices.Sorted(slices.Values([]byte(code))))) == len(code)
		for guess, clue := range clues {
			fits = fits && clueTo(guess, code) == clue
		}
		if fits {
			return code
		}
	}
}

func clueTo(guess, code string) string {
	exact, near := 0, 0
	for i, digit := range guess {
		if guess[i] == code[i] {
			exact++
		} else if strings.ContainsRune(code, digit) {
			near++
		}
	}
	return fmt.Sprintf("%s has %d exact and %d near", guess, exact, near)
}
