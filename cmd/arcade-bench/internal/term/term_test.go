package term

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
)

func TestAgreesWithAnEmulatorHoweverTheBytesAreCut(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	fixed := []string{"snake", "●─╭", "\r", "\n", "\b", "\t", "\x1bD", "\x1bM", "\x1b[K", "\x1b[1K", "\x1b[J", "\x1b[7;32m", "\x1b[m", "\x1b[?25l", "\x1b]2;title\a", "x\x1b[3b"}
	const counted = "ABCDGdX@PLMST"
	screen := New(Usual)
	emulator := vt.NewEmulator(Usual.X, Usual.Y)
	for range 2000 {
		// Emulators differ on the last column, which the cursor is kept from.
		stream := fmt.Sprintf("\x1b[%d;%dH", 1+rng.IntN(Usual.Y), 1+rng.IntN(Usual.X/2))
		for range 4 {
			stream += fixed[rng.IntN(len(fixed))]
		}
		stream += fmt.Sprintf("\x1b[%d%c!", 1+rng.IntN(5), counted[rng.IntN(len(counted))])
		cut := rng.IntN(len(stream))
		screen.Feed([]byte(stream[:cut]))
		screen.Feed([]byte(stream[cut:]))
		if _, err := emulator.WriteString(stream); err != nil {
			t.Fatal(err)
		}

		lines := strings.Split(emulator.String(), "\n")
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], " \r")
		}
		if got, want := screen.String(), strings.TrimRight(strings.Join(lines, "\n"), "\n"); got != want {
			t.Fatalf("after %q the screen is\n%s\nwant\n%s", stream, got, want)
		}
	}
}

func TestPens(t *testing.T) {
	for sequence, want := range map[string]Pen{
		"\x1b[7;32m":            {Colour: 3, Reverse: true},
		"\x1b[95;48;5;7m":       {Colour: 14},
		"\x1b[38;5;244m":        {Colour: 245},
		"\x1b[7;31m\x1b[27;39m": {},
		"\x1b[7;31m\x1b[m":      {},
		"\x1b[7m\x1b[>4;2m":     {Reverse: true},
		"\x1b[31m\x1b[0;1;4;7m": {Reverse: true},
	} {
		s := New(Usual)
		s.Feed([]byte(sequence + "x"))
		if got := s.At(0, 0); got != (Cell{'x', want}) {
			t.Errorf("%q drew %+v, want the pen %+v", sequence, got, want)
		}
	}
}
