package main

import "time"

func (t *tour) dailyCode() {
	ada := t.ada
	ada.command("daily")
	ada.inspect("daily-to-do", "crack the code")
	ada.press(esc)
	ada.command("daily guess")
	ada.WaitFor("8 guesses left")
	time.Sleep(keyGuard)
	// One run in 1,680 cracks the code by luck, and then has to be made again.
	ada.press("1234", enter, "5678", enter, "9012", enter, "37")
	ada.shoot("guess-code", "5 guesses left")
	ada.press("e", "e")
	ada.WaitFor("Today's try")
	time.Sleep(keyGuard)
	ada.press(enter)
	ada.shoot("daily", "Guess daily")
	ada.press(esc)
}
