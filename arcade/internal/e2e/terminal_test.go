package e2e

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/people"
)

// The server has no terminal and no TERM, as under systemd.
func TestEachTerminalGetsWhatItCanShow(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	for i, c := range []struct {
		term, env, setting string
		colours            int
		ascii              bool
	}{
		{term: "xterm-256color", colours: 256},
		{term: "tmux-256color", env: "LANG=de_DE.UTF-8", colours: 256},
		{term: "xterm", colours: 16},
		{term: "linux", colours: 16},
		{term: "vt100", ascii: true},
		{term: "xterm-256color", env: "NO_COLOR=1"},
		{term: "xterm-256color", env: "LC_ALL=C", colours: 256, ascii: true},
		{term: "xterm", env: "LANG=de_DE.ISO-8859-1", colours: 16, ascii: true},
		{term: "xterm-256color", setting: "colour=none ascii=on", ascii: true},
		{term: "vt100", setting: "colour=256 ascii=off", colours: 256},
	} {
		t.Run(strings.TrimSpace(c.term+" "+cmp.Or(c.env, c.setting)), func(t *testing.T) {
			t.Parallel()
			ada := member(t, server, fmt.Sprint("ada", i))
			ada.run("set bell=off " + c.setting)
			s := ada.dial().ScreenOn(arcadetest.Terminal{Term: c.term, Env: strings.Fields(c.env)}, "")
			s.WaitFor(inLobby)
			slash(s, "snake players=1", inSnake)
			slash(s, "leave", inLobby)
			slash(s, "create connect4 "+ada.name, "join "+ada.name)
			slash(s, "bot easy", "[bot]")
			slash(s, "start", yourTurn)
			slash(s, "do resign", "You lost", atResult)
			slash(s, "guess players=1", inGuess)
			solve(s)
			s.WaitFor(atResult)
			slash(s, "adventure", "ADVENTURE")
			s.Type(arcadetest.CtrlC)
			wantFarewell(t, s, 0, string(people.Goodbye))

			raw := s.Raw()
			wantOnlyDrawing(t, "the screen", raw)
			if colours(raw) != c.colours || isASCII(raw) != c.ascii {
				t.Errorf("it was sent %d colours, ASCII only %t; want %d, %t", colours(raw), isASCII(raw), c.colours, c.ascii)
			}
		})
	}
}

func TestStrayRepliesAreSwallowed(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").screen(createDen)
	bo := duel(ada, guest(t, server, "bo"))
	// Their digits would be moves. The last would be a resize to Bubble Tea's own reader.
	ada.Type("\x1b[?62;4c", "\x1b[12;3R", "\x1b]11;rgb:1111/2222/3333\x1b\\", "\x1b[?2026;2$y", "\x1b[<2;5;5M", "\x1b[8;5;5t")
	ada.Type("7")
	wantMoves(t, bo, 7)
	ada.WaitFor("bo to move")
}

func TestSplitArrow(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").screen(createDen)
	bo := duel(ada, guest(t, server, "bo"))
	press(ada, arcadetest.Esc, "forfeit")
	ada.Type("n")
	ada.WaitGone("forfeit")

	// A busy machine can stretch the gap until Esc counts by itself. The n then
	// declines to leave, the coin drops unaimed, and it is tried again.
	for try := range 3 {
		ada.Type(arcadetest.Esc)
		time.Sleep(120 * time.Millisecond)
		ada.Type("[D", "n", enter)
		if moves := waitMoves(t, bo, 2*try+1); moves[2*try] == 3 {
			return
		}
		bo.Must("do 4")
	}
	t.Errorf("the arrow never moved the coin to the left: %v", waitMoves(t, bo, 6))
}

func TestLinesPastedIntoChat(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	bo := guest(t, server, "bo").dial().ScreenOn(arcadetest.Terminal{Width: 160, Height: 50}, "name bo")
	for name, paste := range map[string]func(*arcadetest.Screen, string){
		"marked": (*arcadetest.Screen).Paste,
		"bare":   func(s *arcadetest.Screen, text string) { s.Type(text) },
	} {
		s := member(t, server, name).lobby()
		press(s, "t", "send")
		paste(s, "a\r/quit\rq\r"+name+"\r")
		s.WaitFor("a /quit q "+name, "send")
		s.Type(enter)
		bo.WaitFor(name + ": a /quit q " + name)

		press(s, "t", "send")
		s.Paste(strings.Repeat("word\n", 5000))
		s.Type(enter)
		s.WaitUntil("the long paste was cut to fit, or refused", func(screen string) bool {
			return strings.Contains(screen, inLobby) || strings.Contains(screen, "too long")
		})
	}
}

func TestWideCharactersKeepColumns(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").lobby()
	borders := func() (at [][]int) {
		for _, row := range ada.Cells() {
			var columns []int
			for x, cell := range row {
				if cell.Content == "│" {
					columns = append(columns, x)
				}
			}
			at = append(at, columns)
		}
		return at
	}
	before := borders()
	if len(slices.Concat(before...)) == 0 {
		t.Fatalf("the lobby has no borders to go by:\n%s", ada)
	}
	guest(t, server, "世界").api("say 你好 🎉 ❤️ 👩‍👩‍👧 🇯🇵 done", "create snake 遊び場")
	ada.WaitFor("世界", "遊び場", "你好 🎉", "done")
	eventually(t, func() error {
		if after := borders(); !slices.EqualFunc(before, after, slices.Equal) {
			return fmt.Errorf("the borders moved from %v to %v:\n%s", before, after, ada)
		}
		return nil
	})
}

func TestSmallWindowAndResizing(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").dial().ScreenOn(arcadetest.Terminal{Width: 40, Height: 16}, "")
	ada.WaitFor("Your name")
	press(ada, enter, "Snake", "Connect 4", "Party")
	ada.Type("/", createDen, enter)
	ada.WaitFor("Waiting")
	ada.Resize(80, 24)
	bo := duel(ada, guest(t, server, "bo"))

	ada.Type("4")
	wantMoves(t, bo, 4)
	ada.Resize(40, 12)
	ada.WaitFor("Enlarge the window")
	bo.Must("do 1")
	ada.Resize(120, 40)
	ada.WaitFor(yourTurn)
	ada.Type("5")
	wantMoves(t, bo, 4, 1, 5)
}
