package wire

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"ssharcade/games/screen"
)

var phrases = []string{
	"किताब पानी", "தமிழ்", "ภาษาไทย", "សួស្តី", "སྒྲུབ", "\u05e9\u05b8\u05bc\u05c1לום", "می\u200cخواهم", "𞤀𞥄𞤣",
	"👩🏽\u200d🚀", "👨\u200d👩\u200d👧", "🇮🇳🇧🇷", "❤\ufe0f", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
}

// Whatever stood in the row before, in either layer, a phrase arrives whole and
// what follows it stands in its own column.
func TestPhrasesAreWholeAndShiftNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	term := vt.NewEmulator(30, 2)
	_, _ = term.WriteString(enterScreen)
	var f frame
	for range 300 {
		phrase := pick(r, append(phrases, "plain words")...)
		words := canvasOf(30, 2, pick(r, "", " ", "> ")+phrase)
		words.Text(20, 0, "│ end", screen.Plain)
		own, pic := words, Picture{Look: Look{Depth: Full}, Shared: layerOf(canvasOf(30, 2))}
		if r.IntN(2) == 0 {
			own, pic.Shared = canvasOf(30, 2), layerOf(words)
		}
		out := encode(&f, own, pic)
		_, _ = term.Write(out)

		before, _, _ := strings.Cut(term.String(), "│ end")
		if strings.Trim(before, "> ") != phrase || term.CellAt(20, 0).Content != "│" {
			t.Fatalf("%q is shown as %q after %q", phrase, term.String(), out)
		}
		if again := encode(&f, own, pic); len(again) > 0 {
			t.Fatalf("%q was sent to an unchanged screen", again)
		}
	}
}

func TestAChangeBesideAPhraseLeavesItAlone(t *testing.T) {
	var f frame
	encode(&f, canvasOf(20, 1, "किताब 10"), Picture{})
	if got := string(encode(&f, canvasOf(20, 1, "किताब 11"), Picture{})); got != "\x1b[1;8H1" {
		t.Errorf("got %q", got)
	}
}

func TestFramesHaveNoLineFeed(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var f frame
	c := screen.NewCanvas(20, 10)
	for range 200 {
		scribble(r, c, 4)
		if out := encode(&f, c, Picture{Look: pick(r, looks...)}); bytes.ContainsAny(out, "\n\v\f") {
			t.Fatalf("the frame is %q", out)
		}
	}
}
