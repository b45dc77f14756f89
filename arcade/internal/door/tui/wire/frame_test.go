package wire

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"weak"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"ssharcade/games/screen"
)

var looks = []Look{{Full, false}, {Basic, false}, {Mono, false}, {Full, true}, {Basic, true}, {Mono, true}}

// encode returns the bytes that take f to a picture.
func encode(f *frame, own *screen.Canvas, pic Picture) []byte {
	s := new(scratch)
	s.canvas.Reset(own.Size())
	s.canvas.Paste(0, 0, own)
	return f.advance(nil, pic, s)
}

func layerOf(c *screen.Canvas) *Layer {
	e := NewBackBuffer(image.Pt(c.Size()))
	e.Copy(c)
	return e.Layer()
}

func canvasOf(w, h int, lines ...string) *screen.Canvas {
	c := screen.NewCanvas(w, h)
	for y, line := range lines {
		c.Text(0, y, line, screen.Plain)
	}
	return c
}

// A sight is what can be seen of a cell. Colours are palette indexes, or -1.
type sight struct {
	text   string
	fg, bg int
	attr   screen.Attr
}

// visible leaves out what makes no difference to the eye.
func (s sight) visible() sight {
	if s.text == "" || s.text == " " && s.bg < 0 && s.attr&^screen.Bold == 0 {
		return sight{text: s.text, fg: -1, bg: -1}
	}
	return s
}

func sightsOfEmulator(e *vt.Emulator) (all []sight) {
	index := func(c ansi.Color) int {
		switch c := c.(type) {
		case ansi.BasicColor:
			return int(c)
		case ansi.IndexedColor:
			return int(c)
		}
		return -1
	}
	for y := range e.Height() {
		for x := range e.Width() {
			c := e.CellAt(x, y)
			s := sight{text: c.Content, fg: index(c.Style.Fg), bg: index(c.Style.Bg)}
			if c.Style.Attrs&uv.AttrBold != 0 {
				s.attr |= screen.Bold
			}
			if c.Style.Attrs&uv.AttrReverse != 0 {
				s.attr |= screen.Reverse
			}
			if c.Style.Underline != 0 {
				s.attr |= screen.Underline
			}
			all = append(all, s.visible())
		}
	}
	return all
}

func sightsOfCanvas(c *screen.Canvas, look Look) (all []sight) {
	_, h := c.Size()
	for y := range h {
		for _, cell := range c.Row(y) {
			text := strings.TrimRight(string([]rune{max(cell.Rune, ' '), rune(cell.Marks[0]), rune(cell.Marks[1])}), "\x00")
			if look.ASCII {
				text = string(screen.ASCII(max(cell.Rune, ' ')))
			} else if cell.Rune == screen.Tail {
				text = ""
			}
			p := look.pen(cell.Style)
			all = append(all, sight{text, int(p.fg) - 1, int(p.bg) - 1, p.attr}.visible())
		}
	}
	return all
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// scribble draws n random things on c, or rubs them out.
func scribble(r *rand.Rand, c *screen.Canvas, n int, copies ...screen.Surface) {
	w, h := c.Size()
	for range n {
		style := screen.Style{
			Fg:   pick(r, 0, 0, 2, 12, screen.Black, screen.Yellow, screen.Orange),
			Bg:   pick(r, 0, 0, 0, 0, 1, 9, screen.Black, screen.Orange),
			Attr: pick(r, 0, 0, screen.Attr(r.IntN(16))),
		}
		text := pick(r, "a", "██", " ", "    ", "世", "界世界", "x🐍y", "e\u0301", "世\u0323\u0301", "★", "two words", "──┼")
		x, y, style := r.IntN(w+1)-1, r.IntN(h), pick(r, style, style, screen.Plain)
		for _, on := range append(copies, c) {
			screen.Write(on, x, y, text, style)
		}
	}
}

// A viewer is one terminal of the property test.
type viewer struct {
	frame
	term *vt.Emulator
	own  *screen.Canvas
	pic  Picture
	seen []sight
	sent []byte // The last frame.
	// redraw is set when own has changed since the last frame.
	redraw  bool
	scrolls int
}

func (v *viewer) resize(r *rand.Rand, board image.Point) {
	size := board.Add(pick(r, image.Pt(0, 0), image.Pt(4, 2), image.Pt(4, 2), image.Pt(r.IntN(100), r.IntN(4))))
	v.frame, v.seen, v.redraw, v.own = frame{}, nil, true, screen.NewCanvas(size.X, size.Y)
	v.pic.At = size.Sub(board).Div(2)
	v.term.Resize(size.X, size.Y)
}

var scrolling = regexp.MustCompile(`\x1b\[[0-9;]*[rP@]`)

var vt100Only = regexp.MustCompile(`^([ -~\r\x08]|\x1b[DM]|\x1b\[[0-9;]*[ABCDHJKr]|\x1b\[([0147];?)*m)*$`)

// check sends the viewer its next frame and compares the outcome with the
// canvas and with a full redraw on the emulator spare.
func (v *viewer) check(board *screen.Canvas, spare *vt.Emulator) error {
	w, h := v.own.Size()
	flat := screen.NewCanvas(w, h)
	if v.pic.Shared != nil {
		part := cmp.Or(v.pic.Part, image.Rectangle{Max: v.pic.Shared.size})
		whole := func(x, y int) bool { return isWhole(board.Row(y)[x]) && part.Dx() < v.pic.Shared.size.X }
		for y := part.Min.Y; y < part.Max.Y; y++ {
			from, to := part.Min.X, part.Max.X
			for from < to && whole(from, y) {
				from++
			}
			for to > from && whole(to-1, y) {
				to--
			}
			flat.Sub(v.pic.At.X+from-part.Min.X, v.pic.At.Y+y-part.Min.Y, to-from, 1).Paste(-from, -y, board)
		}
		lit, _ := v.pic.Highlight.(spots)
		for at, cell := range lit {
			if to := at.Sub(part.Min).Add(v.pic.At); at.In(part) && v.pic.Shared.ref(at.X, at.Y) < doubtful {
				flat.Put(to.X, to.Y, cell)
			}
		}
	}
	flat.Paste(0, 0, v.own)
	want := sightsOfCanvas(flat, v.pic.Look)

	var out []byte
	reframed := false
	if !v.redraw {
		out, reframed = v.reframe(nil, v.pic, new(scratch))
	}
	if !reframed {
		out = encode(&v.frame, v.own, v.pic)
	}
	v.redraw, v.scrolls = false, v.scrolls+len(scrolling.FindAll(out, 1))
	_, _ = v.term.Write(out)
	spare.Resize(w, h)
	_, _ = spare.Write(encode(&frame{}, v.own, v.pic))
	for name, term := range map[string]*vt.Emulator{"the stream": v.term, "a full redraw": spare} {
		for i, got := range sightsOfEmulator(term) {
			if got != want[i] {
				return fmt.Errorf("%s shows %+v at %d,%d, want %+v; the frame was %q", name, got, i%w, i/w, want[i], out)
			}
		}
	}
	switch {
	case slices.Equal(want, v.seen) && len(out) > 0 && !scrolling.Match(out):
		return fmt.Errorf("%q was sent to an unchanged screen", out)
	case v.pic.Look == Look{Mono, true} && !vt100Only.Match(out):
		return fmt.Errorf("%q is too much for a VT100", out)
	}
	v.seen, v.sent = want, out
	return nil
}

func TestTerminalAlwaysShowsThePicture(t *testing.T) { playPictures(t, func(int, *viewer) {}) }

// playPictures sends random pictures to four terminals, checks each frame, and then calls shown.
func playPictures(t *testing.T, shown func(terminal int, v *viewer)) {
	newTerm := func() *vt.Emulator {
		e := vt.NewEmulator(1, 1)
		_, _ = e.WriteString(enterScreen)
		return e
	}
	spare, terms := newTerm(), []*vt.Emulator{newTerm(), newTerm(), newTerm(), newTerm()}
	scrolls := 0
	for seed := range uint64(42) {
		r := rand.New(rand.NewPCG(seed, 0))
		size := pick(r, image.Pt(2, 1), image.Pt(7, 3), image.Pt(12, 4), image.Pt(24, 12))
		whole, cameras := size, seed >= 18
		if cameras {
			whole = size.Add(image.Pt(40, 9))
		}
		board, buffer := screen.NewCanvas(whole.X, whole.Y), NewBackBuffer(whole)
		var viewers []*viewer
		for tick := range 50 {
			if tick%5 == 0 && len(viewers) < len(terms) { // A late join.
				v := &viewer{term: terms[len(viewers)], pic: Picture{Look: looks[seed%6]}}
				v.resize(r, size)
				viewers = append(viewers, v)
			}
			switch r.IntN(20) {
			case 0:
				board.Reset(whole.X, whole.Y)
				buffer.Copy(board)
			case 1:
				buffer = NewBackBuffer(whole)
				buffer.Copy(board)
			}
			scribble(r, board, pick(r, 0, 1, 1, 3, 8, 100), buffer)
			layer := buffer.Layer()

			for i, v := range viewers {
				v.pic.Shared = layer
				if cameras {
					v.pan(r, size, whole)
				}
				if r.IntN(4) == 0 {
					v.pic.Highlight = pick[screen.Highlight](r, nil, newSpots(r, whole))
				}
				w, h := v.own.Size()
				n := r.IntN(40)
				switch v.redraw = v.redraw || n >= 6 && n <= 26; {
				case n < 6:
					continue // A skipped frame.
				case n < 16:
					scribble(r, v.own, 1+r.IntN(3))
				case n < 21:
					v.own.Reset(w, h)
				case n == 21:
					v.resize(r, size)
				case n == 22:
					v.pic.Look = pick(r, looks...)
				case n == 23:
					v.pic.At = image.Pt(r.IntN(w-size.X+1), r.IntN(h-size.Y+1))
				case n == 24:
					v.pic.Shared = nil
				case n == 25:
					v.own.Fill(' ', screen.Plain)
				}
				if err := v.check(board, spare); err != nil {
					t.Fatalf("seed %d, tick %d, viewer %d, %+v: %v", seed, tick, i, v.pic.Look, err)
				}
				shown(i, v)
			}
		}
		scrolls += viewers[0].scrolls
	}
	if scrolls < 100 {
		t.Errorf("only %d frames scrolled", scrolls)
	}
}

// spots are a highlight.
type spots map[image.Point]screen.Cell

func newSpots(r *rand.Rand, size image.Point) spots {
	s := spots{}
	for range 1 + size.X*size.Y/20 {
		s[image.Pt(r.IntN(size.X), r.IntN(size.Y))] = screen.Cell{Rune: pick(r, 'a', ' ', '▀'), Style: pick(r, screen.Plain, screen.Strong), Width: 1}
	}
	return s
}

func (s spots) Draw(on screen.Surface) {
	for at, cell := range s {
		on.Put(at.X, at.Y, cell)
	}
}

// pan moves a camera of the given size, mostly by a step or not at all.
func (v *viewer) pan(r *rand.Rand, size, whole image.Point) {
	at := v.pic.Part.Min.Add(image.Pt(pick(r, 0, 0, 0, 1, 2, -2, -1, 9, -9), pick(r, 0, 0, 0, 1, -1, 2, -3)))
	at = image.Pt(max(0, min(at.X, whole.X-size.X)), max(0, min(at.Y, whole.Y-size.Y)))
	v.pic.Part = image.Rectangle{Min: at, Max: at.Add(size)}
}

func TestACameraScrollsWhatIsThere(t *testing.T) {
	layer := layerOf(canvasOf(12, 6, "", "  a", "", "      b", "        c", "    d"))
	var f frame
	for _, step := range []struct {
		x, y int
		want string
	}{
		{0, 0, ""},
		{2, 0, "\x1b[2H\x1b[2P\x1b[4H\x1b[2P"},
		{2, 1, "\x1b[1;4r\x1b[4H\x1bD\x1b[r\x1b[4;7Hc"},
		{0, 1, "\x1b[1H\x1b[2@\x1b[3H\x1b[2@\x1b[4;7H\x1b[K\r\x1b[2@"},
	} {
		got := encode(&f, canvasOf(8, 5), Picture{Shared: layer, Part: image.Rect(step.x, step.y, step.x+8, step.y+4)})
		if step.want != "" && string(got) != step.want {
			t.Errorf("to %d,%d: got %q, want %q", step.x, step.y, got, step.want)
		}
	}
}

func TestBackBufferSharesUnchangedTilesAndWearsOut(t *testing.T) {
	size := image.Pt(10*tileWidth, 10*tileHeight)
	e := NewBackBuffer(size)
	screen.Write(e, 0, 0, "kept", screen.Plain)
	first := e.Layer()
	if screen.Write(e, 0, 0, "kept", screen.Plain); e.Layer() != first {
		t.Error("drawing what was there made a new layer")
	}
	screen.Write(e, tileWidth, 0, "new", screen.Plain)
	if second := e.Layer(); second.tiles[0] != first.tiles[0] || first.cell(tileWidth, 0).Rune != 0 || second.cell(tileWidth, 0).Rune != 'n' {
		t.Error("a change was not kept to one tile of the later layer")
	}
	for r := range rune(2 * int(doubtful)) {
		e.Put(0, 0, screen.Cell{Rune: 'a' + r, Width: 1})
	}
	if e.Suits(size) || len(e.cells) >= int(doubtful) {
		t.Errorf("the buffer goes on with %d cells in its palette", len(e.cells))
	}
}

func TestFrameBytes(t *testing.T) {
	red, onBlue := screen.Style{Fg: 1}, screen.Style{Fg: 1, Bg: screen.Blue}
	type text struct {
		x, y  int
		s     string
		style screen.Style
	}
	for name, test := range map[string]struct {
		draw []text
		want string
	}{
		"nothing":                  {nil, ""},
		"a coloured space":         {[]text{{3, 3, " ", red}}, ""},
		"steps to neighbours":      {[]text{{20, 10, "ab", red}, {20, 11, "cd", red}}, "\x1b[11;21H\x1b[31mab\x1bD\b\bcd\x1b[m"},
		"groups by style":          {[]text{{0, 0, "a", red}, {0, 1, "b", screen.Strong}, {0, 2, "c", red}}, "\x1b[1H\x1b[31ma\x1b[3Hc\x1bM\r\x1b[0;1mb\x1b[m"},
		"changes only the colour":  {[]text{{0, 0, "a", red}, {1, 0, "b", onBlue}}, "\x1b[1H\x1b[31ma\x1b[48;5;33mb\x1b[m"},
		"realigns after wide":      {[]text{{0, 0, "世a", screen.Plain}}, "\x1b[1H世\x1b[3Ga"},
		"realigns after doubtful":  {[]text{{0, 0, "★a", screen.Plain}}, "\x1b[1H★\x1b[2Ga"},
		"distrusts the right edge": {[]text{{39, 0, "a", screen.Plain}, {39, 1, "b", screen.Plain}}, "\x1b[1;40Ha\x1b[2;40Hb"},
	} {
		var f frame
		c, pic := screen.NewCanvas(40, 12), Picture{Look: Look{Depth: Full}}
		encode(&f, c, pic)
		for _, d := range test.draw {
			c.Text(d.x, d.y, d.s, d.style)
		}
		if got := string(encode(&f, c, pic)); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestMovesCostWhatTheySay(t *testing.T) {
	places := []int{0, 1, 2, 4, 5, 9, 10, 12, 99, 120}
	for _, fromX := range append(places, unknown) {
		for _, x := range places {
			for _, y := range places {
				e := encoder{cursor: cursor{x: fromX, y: 10}}
				want := min(e.stepCost(x, y), jumpCost(x, y))
				if e.moveTo(x, y); len(e.buf) != want {
					t.Fatalf("from %d,10 to %d,%d is %q, not %d bytes", fromX, x, y, e.buf, want)
				}
			}
		}
	}
}

func TestViewersShareALayersChange(t *testing.T) {
	first, second := layerOf(canvasOf(9, 2, "old")), layerOf(canvasOf(9, 2, "new"))
	var wg sync.WaitGroup
	for i := range 8 {
		wg.Go(func() {
			var f frame
			encode(&f, canvasOf(9, 2), Picture{Shared: first})
			got := encode(&f, canvasOf(9, 2, "", fmt.Sprint(i)), Picture{Shared: second})
			if want := fmt.Sprintf("\x1b[1Hnew\x1bD\r%d", i); string(got) != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
	wg.Wait()
	if n := len(second.deltas); n != 1 {
		t.Errorf("the change was kept %d times", n)
	}
}

func TestLayerRemembersABoundedAmountAndNoOldLayer(t *testing.T) {
	newest := layerOf(canvasOf(3, 1, "new"))
	showing := func(l *Layer) *frame {
		f := newFrame(l.size, Picture{Shared: l})
		return &f
	}
	var old weak.Pointer[Layer]
	for range maxDeltas + 10 {
		l := layerOf(canvasOf(3, 1, "old"))
		if d := new(scratch).sharedChange(showing(l), showing(newest)); !bytes.HasSuffix(d.bytes, []byte("new")) {
			t.Fatalf("the change is %q", d.bytes)
		}
		if len(newest.deltas) == 1 {
			old = weak.Make(l)
		}
	}
	runtime.GC()
	if old.Value() != nil || len(newest.deltas) > maxDeltas {
		t.Errorf("the old layer is %p, and %d changes are kept", old.Value(), len(newest.deltas))
	}
}

func TestLayerIsACopyAndMustFit(t *testing.T) {
	c := canvasOf(6, 1, "世ab世")
	layer := layerOf(c.Sub(1, 0, 4, 1))
	c.Fill('x', screen.Plain)
	for at, want := range map[int]string{0: clearScreen + "\x1b[Cab", 1: clearScreen, -1: clearScreen} {
		if got := string(encode(&frame{}, canvasOf(4, 1), Picture{Shared: layer, At: image.Pt(at, 0)})); got != want {
			t.Errorf("at %d: got %q, want %q", at, got, want)
		}
	}
}
