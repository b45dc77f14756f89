package tui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/games"
	"ssharcade/games/screen"
)

func TestEveryScreenAtEverySize(t *testing.T) {
	t.Parallel()
	synctest.Test(t, everyScreenAtEverySize)
}

func everyScreenAtEverySize(t *testing.T) {
	h := newHallOf(t, reviewedCabinets())
	ada, bo := h.script("ada", "create connect4 den"), h.script("bo", "join den")
	ada.run("accept bo", "start", "do 4", "say 你好 "+strings.Repeat("long ", 50))
	bo.run("do 4", "do resign")
	h.script("cy", "say "+strings.Repeat("字", 200), "create connect4 nook")

	for i, screen := range []struct{ line, keys, want string }{
		{"", "", "Your name"},
		{"name a", "", "Rooms"},
		{"name b", "down down left", "Chat"},
		{"name c", "c", "Private"},
		{"name d", "g", "Quick play"},
		{"name e", "g tab", "Free rooms"},
		{"name f", "down down enter", "Watch"},
		{"name g", "down down right enter", "Ignore"},
		{"name h", "/ p", "play"},
		{"name i", "down down left enter", "CHAT"},
		{"who", "", "ada"},
		{"join nook", "", "Withdraw"},
		{"create snake pit", "", "Add a bot"},
		{"snake mode=endless", "esc", "Stay"},
		{"snake mode=endless", "", "SNAKE"},
		{"adventure", "", "ADVENTURE"},
		{"watch den", "", "ada wins."},
		{"top connect4", "", "1662"},
		{"history ada", "", "won"},
		{"replay 1", "", "esc back"},
		{"profile", "", "Bell"},
		{"help", "", "Keys"},
	} {
		a := h.app(fmt.Sprint("user", i), screen.line)
		time.Sleep(time.Second) // The lobby is published a moment late.
		press(a, screen.keys)
		expect(t, a, 40, 12, screen.want)
		expect(t, a, 80, 24, screen.want)
		for _, w := range []int{1, 2, 3, 5, 9, 20, 39, 71, 72, 79, 80, 133, 300} {
			for _, rows := range []int{1, 2, 3, 4, 7, 12, 19, 20, 23, 24, 34, 100} {
				_, picture := see(a, w, rows)
				if picture.Shared != nil && (picture.At != a.match.stage.table.Min || !a.match.stage.table.In(image.Rect(0, 1, w, rows-footerRows))) {
					t.Errorf("%q at %dx%d has a shared layer at %v", screen.line, w, rows, picture.At)
				}
			}
		}
	}
}

func TestAnyNumberOfCabinets(t *testing.T) {
	t.Parallel()
	for _, n := range []int{1, 2, 5, 8} {
		var cabinets []screen.Cabinet
		for i := range n {
			c := games.All()[0]
			def := *c.Game
			def.ID, def.Title = fmt.Sprint("game", i), fmt.Sprint("Game ", i)
			c.Game = &def
			cabinets = append(cabinets, c)
		}
		a := newHallOf(t, cabinets).app("ada", "name ada")
		for i := range n {
			expect(t, a, 80, 24, fmt.Sprintf("═ GAME %d ═", i))
			if shown, _ := see(a, 40, 12); strings.Count(shown, fmt.Sprint("Game ", i)) != 2 {
				t.Errorf("game %d of %d lacks its tab or its blurb:\n%s", i, n, shown)
			}
			press(a, "right")
		}
	}
}
