package arcadetest

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// What a terminal sends for some keys.
const (
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	Enter     = "\r"
	Tab       = "\t"
	Esc       = "\x1b"
	Backspace = "\x7f"
	CtrlC     = "\x03"
)

// A Terminal describes a player's terminal. The zero Terminal is an 80×24
// xterm-256color.
type Terminal struct {
	Width, Height int
	Term          string
	// Env holds the variables that the client sends, as NAME=value.
	Env []string
}

func (t Terminal) withDefaults() Terminal {
	return Terminal{cmp.Or(t.Width, 80), cmp.Or(t.Height, 24), cmp.Or(t.Term, "xterm-256color"), t.Env}
}

// A Link ties a Screen to the program that it shows. Only Keys and Output are
// required. The program has ended when Output has.
type Link struct {
	Keys           io.Writer
	Output, Errors io.Reader
	// Resize tells the program the window's new size.
	Resize func(width, height int) error
	// Wait returns the program's exit status.
	Wait func() int
	// Drop cuts the link. It is also called when the test ends.
	Drop func()
}

// A Screen is an emulated terminal with a player at it.
type Screen struct {
	t    T
	link Link

	monitor
	term   *vt.Emulator
	modes  map[ansi.Mode]bool
	raw    []byte
	status int
}

// NewScreen shows the program at the other end of link.
func NewScreen(t T, term Terminal, link Link) *Screen {
	term = term.withDefaults()
	s := &Screen{t: t, link: link, term: vt.NewEmulator(term.Width, term.Height), modes: map[ansi.Mode]bool{ansi.ModeAutoWrap: true}}
	s.term.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { s.modes[m] = true },
		DisableMode: func(m ansi.Mode) { s.modes[m] = false },
	})
	if link.Drop != nil {
		t.Cleanup(link.Drop)
	}

	// The emulator blocks until its answers to queries are read. Closing its
	// pipe ends that reader, where Emulator.Close would race with it.
	go func() { _, _ = io.Copy(io.Discard, s.term) }()
	go func() {
		defer s.term.InputPipe().(io.Closer).Close()
		var streams sync.WaitGroup
		if link.Errors != nil {
			streams.Go(func() { s.show(link.Errors) })
		}
		s.show(link.Output)
		streams.Wait()
		status := 0
		if link.Wait != nil {
			status = link.Wait()
		}
		s.update(func() { s.status, s.ended = status, true })
	}()
	return s
}

func (s *Screen) show(stream io.Reader) {
	buf := make([]byte, 32<<10)
	for {
		n, err := stream.Read(buf)
		s.update(func() {
			s.raw = append(s.raw, buf[:n]...)
			_, _ = s.term.Write(buf[:n]) // It fails only once closed.
		})
		if err != nil {
			return
		}
	}
}

// Type sends keys in one write. Writes in quick succession can arrive as one,
// where text after Enter makes a paste and a letter after Esc makes an Alt key,
// so wait for the effect of those two before typing on.
func (s *Screen) Type(keys ...string) {
	s.t.Helper()
	if _, err := io.WriteString(s.link.Keys, strings.Join(keys, "")); err != nil {
		s.t.Fatalf("typing %q: %v\n%s", keys, err, s.framed())
	}
}

// Paste sends text as a bracketed paste.
func (s *Screen) Paste(text string) {
	s.t.Helper()
	s.Type(ansi.BracketedPasteStart, text, ansi.BracketedPasteEnd)
}

// Resize changes the size of the window.
func (s *Screen) Resize(width, height int) {
	s.t.Helper()
	if s.link.Resize == nil {
		s.t.Fatalf("this screen's link has no Resize")
	}
	s.update(func() { s.term.Resize(width, height) })
	if err := s.link.Resize(width, height); err != nil {
		s.t.Fatalf("resizing to %d×%d: %v", width, height, err)
	}
}

// Drop cuts the link without a word to the server.
func (s *Screen) Drop() {
	s.t.Helper()
	if s.link.Drop == nil {
		s.t.Fatalf("this screen's link has no Drop")
	}
	s.link.Drop()
}

// WaitFor waits until the screen shows all of texts at once.
func (s *Screen) WaitFor(texts ...string) {
	s.t.Helper()
	s.WaitUntil(fmt.Sprintf("it showed %q", texts), func(screen string) bool {
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
}

// WaitGone waits until the screen does not show text.
func (s *Screen) WaitGone(text string) {
	s.t.Helper()
	s.WaitUntil(fmt.Sprintf("%q was gone", text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// WaitUntil waits until ready, which must not call the Screen, accepts its
// text. A failure says what was waited for.
func (s *Screen) WaitUntil(what string, ready func(screen string) bool) {
	s.t.Helper()
	if failure := s.await(func() bool { return ready(s.term.String()) }); failure != "" {
		s.t.Fatalf("%s before %s. The screen:\n%s", failure, what, s.framed())
	}
}

// WaitExit waits for the program to end and returns its exit status.
func (s *Screen) WaitExit() int {
	s.t.Helper()
	if failure := s.await(func() bool { return s.ended }); failure != "" {
		s.t.Fatalf("%s before the session ended. The screen:\n%s", failure, s.framed())
	}
	return s.status
}

// String returns the screen's text, a line for each row.
func (s *Screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.term.String()
}

func (s *Screen) framed() string { return "| " + strings.ReplaceAll(s.String(), "\n", "\n| ") }

// Cells returns a copy of the screen's cells, row by row. The second column of
// a wide character has Width 0.
func (s *Screen) Cells() [][]uv.Cell {
	s.mu.Lock()
	defer s.mu.Unlock()
	rows := make([][]uv.Cell, s.term.Height())
	for y := range rows {
		for x := range s.term.Width() {
			rows[y] = append(rows[y], *s.term.CellAt(x, y))
		}
	}
	return rows
}

// Cell returns the cell at column x of row y, counted from 0.
func (s *Screen) Cell(x, y int) uv.Cell { return s.Cells()[y][x] }

// Find returns the column and row at which text first appears.
func (s *Screen) Find(text string) (x, y int) {
	s.t.Helper()
	for y, line := range strings.Split(s.String(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			return ansi.StringWidth(before), y
		}
	}
	s.t.Fatalf("the screen does not show %q:\n%s", text, s.framed())
	return 0, 0
}

// Raw returns every byte that the terminal has received.
func (s *Screen) Raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return string(s.raw)
}

// Restored reports whether the terminal is fit for a shell: on its main screen,
// with a cursor, plain colours and autowrap, and no paste, mouse or focus reporting.
func (s *Screen) Restored() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, mode := range []ansi.Mode{ansi.ModeBracketedPaste, ansi.ModeMouseNormal, ansi.ModeMouseButtonEvent, ansi.ModeMouseAnyEvent, ansi.ModeMouseExtSgr, ansi.ModeFocusEvent} {
		if s.modes[mode] {
			return false
		}
	}
	return !s.term.IsAltScreen() && !s.term.CursorHidden() && s.modes[ansi.ModeAutoWrap] && endsPlain(s.raw)
}

// endsPlain reports whether raw leaves the colours and attributes reset. The
// emulator keeps its pen to itself.
func endsPlain(raw []byte) bool {
	var pen uv.Style
	parser := ansi.NewParser()
	parser.SetHandler(ansi.Handler{HandleCsi: func(cmd ansi.Cmd, params ansi.Params) {
		if cmd == 'm' {
			uv.ReadStyle(params, &pen)
		}
	}})
	for _, b := range raw {
		parser.Advance(b)
	}
	return pen.IsZero()
}
