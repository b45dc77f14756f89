package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"ssharcade/arcade/internal/arcadetest"
)

// show returns what a small terminal makes of output.
func show(t *testing.T, output string) grid {
	s := arcadetest.NewScreen(t, arcadetest.Terminal{Width: 4, Height: 3}, arcadetest.Link{Output: strings.NewReader(output)})
	s.WaitExit()
	return s.Cells()
}

func testPainter(t *testing.T, colours theme) *painter {
	p, err := newPainter(colours)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustPaint(t *testing.T, colours theme, output string) *image.RGBA {
	t.Helper()
	picture, err := testPainter(t, colours).paint(show(t, output))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestCellsTakeTheirColours(t *testing.T) {
	red := color.RGBA{0xd7, 0, 0, 0xff}
	for _, c := range []struct {
		colours     theme
		output      string
		top, bottom color.RGBA
	}{
		{dark, "▀", dark.fg, dark.bg},
		{light, "▀", light.fg, light.bg},
		{dark, "\x1b[38;5;160m▄", dark.bg, red},
		{dark, "\x1b[48;5;160m▄", red, dark.fg},
		{light, "\x1b[7;38;5;160m▄", red, light.bg},
	} {
		picture := mustPaint(t, c.colours, c.output)
		top, bottom := picture.RGBAAt(margin, margin), picture.RGBAAt(margin+cellWidth-1, margin+cellHeight-1)
		if top != c.top || bottom != c.bottom {
			t.Errorf("%q is %v over %v, want %v over %v", c.output, top, bottom, c.top, c.bottom)
		}
	}
}

func TestAttributesShow(t *testing.T) {
	plain := mustPaint(t, dark, "a")
	for _, output := range []string{"", "b", "\x1b[1ma", "\x1b[4ma", "\x1b[32ma"} {
		if bytes.Equal(mustPaint(t, dark, output).Pix, plain.Pix) {
			t.Errorf("%q looks like a plain a", output)
		}
	}
}

// A box whose lines join up would hold water.
func TestBoxesJoinUp(t *testing.T) {
	for box, closed := range map[string]bool{
		"╭──╮\n│  │\n╰──╯": true, "╔══╗\n║  ║\n╚══╝": true, "┏━━┓\n┣  ┃\n┗┷━┛": true, "▟▀▀▙\n▌  ▐\n▜▄▄▛": true,
		"+--+\n|  |\n+--+": false,
	} {
		picture := mustPaint(t, dark, strings.ReplaceAll(box, "\n", "\r\n"))
		flood(picture, picture.Rect.Size().Div(2))
		if held := picture.RGBAAt(0, 0) == dark.bg; held != closed {
			t.Errorf("closed is %v for\n%s", held, box)
		}
	}
}

func flood(picture *image.RGBA, at image.Point) {
	if picture.RGBAAt(at.X, at.Y) != dark.bg {
		return
	}
	picture.SetRGBA(at.X, at.Y, dark.fg)
	for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		flood(picture, at.Add(step))
	}
}

func TestEveryShapeIsItsOwn(t *testing.T) {
	seen := map[string]rune{string(mustPaint(t, dark, "").Pix): ' '}
	for r := range shapes {
		pixels := string(mustPaint(t, dark, string(r)).Pix)
		if other, ok := seen[pixels]; !ok {
			seen[pixels] = r
		} else if r != textStyle {
			t.Errorf("%q looks like %q", r, other)
		}
	}
}

func TestAPawnIsDrawnDespiteItsSelector(t *testing.T) {
	if with, without := mustPaint(t, dark, "♟\ufe0e"), mustPaint(t, dark, "♟"); string(with.Pix) != string(without.Pix) {
		t.Error("the selector changes the pawn")
	}
}

func TestUnknownGlyphFails(t *testing.T) {
	_, err := testPainter(t, dark).paint(show(t, "\r\nab世"))
	if err == nil || !strings.Contains(err.Error(), "row 2, column 3: cannot draw U+4E16") {
		t.Errorf("got %v", err)
	}
}

func TestFilmPlaysBackFromItsChanges(t *testing.T) {
	outputs := []string{"ab", "ab", "a" + ansi.SGR(ansi.AttrGreenForegroundColor) + "●", "a"}
	var f film
	for _, output := range outputs {
		f = append(f, frame{show(t, output), beat})
	}
	var file bytes.Buffer
	if err := f.encode(&file, testPainter(t, dark)); err != nil {
		t.Fatal(err)
	}
	got, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got.Delay, []int{20, 10, 10}) {
		t.Fatalf("the delays are %v", got.Delay)
	}
	screen := image.NewRGBA(got.Image[0].Rect)
	for i, change := range got.Image {
		draw.Draw(screen, change.Rect, change, change.Rect.Min, draw.Over)
		if !bytes.Equal(screen.Pix, mustPaint(t, dark, outputs[i+1]).Pix) {
			t.Errorf("frame %d does not show %q", i, outputs[i+1])
		}
		if i > 0 && change.Rect.Dx() > cellWidth {
			t.Errorf("frame %d redraws %v for one cell", i, change.Rect)
		}
	}
}

func TestOptions(t *testing.T) {
	o, err := parseOptions(strings.Fields("--all --light --size 300x100 --out there"))
	if want := (options{"there", largestWindow, true, true}); o != want || err != nil {
		t.Errorf("got %v, %v", o, err)
	}
	for args, want := range map[string]string{
		"--light": "give --out", "--all": "give --out", "--size 90x30": "give --out", "there": "not a flag",
		"--size 39x24": "not a size", "--size 80": "not a size", "--size 80x24x2": "not a size",
	} {
		if _, err := parseOptions(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

var repository = os.DirFS("../../..")

func glob(t *testing.T, pattern string) []string {
	files, err := fs.Glob(repository, pattern)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func read(t *testing.T, file string) []byte {
	data, err := fs.ReadFile(repository, file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPicturesStaySmall(t *testing.T) {
	for pattern, limit := range map[string]int{filmName: 400_000, "*": 900_000} {
		total := 0
		for _, file := range glob(t, path.Join(manualFolder, pattern)) {
			total += len(read(t, file))
		}
		if total == 0 || total > limit {
			t.Errorf("%s takes %d bytes, want up to %d", pattern, total, limit)
		}
	}
}
