package tui

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/games/guess"
	"ssharcade/games/snake"
)

func TestOtherKeyboardsSteer(t *testing.T) {
	t.Parallel()
	directions := []snake.Direction{snake.Up, snake.Left, snake.Down, snake.Right}
	for _, c := range []struct{ setting, keys string }{
		{"wasd", "цфыв"}, {"wasd", "ςασδ"}, {"wasd", "ｗａｓｄ"}, {"zqsd", "zqsd"}, {"wars", "wars"}, {",aoe", ",aoe"},
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newHall(t)
			h.script("ada", "set steer "+c.setting)
			a := h.app("ada", "snake players=1")
			own := func() *snake.Snake {
				time.Sleep(150 * time.Millisecond)
				synctest.Wait()
				a.hearNews()
				return a.Now.View.(*snake.View).Snake(0)
			}
			time.Sleep(time.Duration(own().Countdown) * time.Second)
			at := slices.Index(directions, own().Heading)
			for range directions { // Once round a square.
				at = (at + 1) % len(directions)
				key := string([]rune(c.keys)[at])
				if press(a, key); own().Heading != directions[at] {
					t.Fatalf("with steer=%s, %s did not turn the snake %v", c.setting, key, directions[at])
				}
			}
		})
	}
}

func TestUnshiftedDigitRowOfAZERTY(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		for digit, key := range []rune(`à&é"'(-è_ç`) {
			a := h.app("ada"+string('a'+rune(digit)), "guess players=1")
			settled(a)
			press(a, string(key))
			if got := a.Now.View.(*guess.View).Guesses; len(got) != 1 || got[0].Number != digit {
				t.Errorf("%c guessed %v, want %d", key, got, digit)
			}
		}
	})
}
