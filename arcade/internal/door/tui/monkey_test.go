package tui

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/screen"
)

func TestMonkey(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("enter enter enter enter esc esc up up down down down left right right tab space backspace " +
		"home end pgup pgdown t / ? ! y n q p v g c l h j w s b r e o 1 4 字")
	lines := []string{"snake", "snake players=1", "connect4", "guess", "adventure", "create connect4 den", "join den", "watch den",
		"challenge m0 snake", "challenge m1 connect4", "replay 1", "replay 2", "leave", "accept", "start", "who", "profile"}
	synctest.Test(t, func(t *testing.T) {
		cabinets := reviewedCabinets()
		for i, c := range cabinets {
			if def := *c.Game; def.Bot != nil { // Hard thinking would take real time.
				bot := def.Bot
				def.Bot = func(_ game.Level, seed uint64) game.Bot { return bot(game.Easy, seed) }
				cabinets[i].Game = &def
			}
		}
		h := newHallOf(t, cabinets)
		random := rand.New(rand.NewPCG(1, 2))
		apps, seen := make([]*app, 4), map[string]bool{}
		steps := 8000
		if testing.Short() {
			steps = 2000
		}
		for range steps {
			i := random.IntN(len(apps))
			if apps[i] == nil || apps[i].Env.Session.Context().Err() != nil {
				if apps[i] != nil {
					apps[i].Env.Session.Close()
					apps[i].leaveMatch()
				}
				apps[i] = h.app(fmt.Sprint("m", i), "")
			}
			a := apps[i]
			switch n := random.IntN(40); n {
			case 0:
				run(a, lines[random.IntN(len(lines))])
			case 1:
				send(a, tea.PasteMsg{Content: "y\n\x1b[31m4"})
			case 2, 3, 4, 5, 6, 7, 8, 9, 10, 11:
				for _, action := range []screen.Action{screen.Press, screen.Action(random.IntN(int(screen.WheelDown) + 1))} {
					send(a, screen.Pointer{Action: action, At: image.Pt(random.IntN(a.Window.X+1), random.IntN(a.Window.Y+1)), Region: screen.NoRegion})
				}
			default:
				press(a, keys[random.IntN(len(keys))])
			}
			time.Sleep(time.Duration(random.IntN(60)) * time.Millisecond)
			see(a, 30+random.IntN(90), 8+random.IntN(30))
			seen[fmt.Sprintf("%T", a.Top())] = true
		}
		if len(seen) < 10 {
			t.Errorf("the monkey found only %v", seen)
		}
		for _, a := range apps {
			a.leaveMatch()
		}
		if n := h.screens.boards.Len(); n != 0 {
			t.Errorf("%d boards are kept that nobody looks at", n)
		}
	})
}
