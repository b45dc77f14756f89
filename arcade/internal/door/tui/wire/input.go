package wire

import (
	"regexp"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ssharcade/games/text"
)

const (
	// escapeWait is how long an escape byte is held for the rest of a sequence.
	escapeWait = 200 * time.Millisecond
	// tailWait is how long the rest of a character or sequence may take in all.
	tailWait = time.Second
	// A paste ends after this long without input, if it is bracketed or if not,
	// and after pasteTime whatever comes.
	bracketedWait = time.Second
	looseWait     = 50 * time.Millisecond
	pasteTime     = 3 * time.Second
	// maxPaste is how many bytes of a paste are kept.
	maxPaste = 4000

	pasteStart, pasteEnd = ansi.BracketedPasteStart, ansi.BracketedPasteEnd
)

var (
	// lateTail matches what is surely a sequence without its escape byte, given
	// that it came in one read.
	lateTail = regexp.MustCompile(`^(\[[A-DFH]|O[A-D]|\[M[ -c]|\[[?<>]?[0-9;]+[A-Za-z~])`)
	// severalLines matches text after a line break, unless that is only Enter
	// and the keys typed after it.
	severalLines = regexp.MustCompile(`[^\n]\n+[^\n]|\n[^\n]+\n`)
)

type pasteKind int

const (
	noPaste   pasteKind = iota
	bracketed           // The terminal marks its start and end.
	loose               // Several lines came in one read.
)

// A decoder turns what a terminal sends into keys, pastes and mouse actions. It
// keeps no clock: its owner calls expire once timeout has passed without input.
type decoder struct {
	msgs []tea.Msg // What the current call has found.

	held      []byte // An unfinished character or sequence.
	heldSince time.Time
	// apart is set if held starts with an escape byte that ended its read. That
	// can be the Esc key, but not Alt.
	apart bool
	// escaped is when the last thing seen was an escape byte given up on.
	escaped time.Time
	afterCR bool

	pasting    pasteKind
	paste      []byte
	pasteSince time.Time
}

// feed takes the bytes of one read.
func (d *decoder) feed(data []byte, now time.Time) []tea.Msg {
	if d.pasting != noPaste && now.Sub(d.pasteSince) >= pasteTime {
		d.endPaste()
	}
	overdue := d.take() // Kept apart, so that the rest can be seen to be a paste too.
	if now.Sub(d.escaped) < tailWait && lateTail.Match(data) {
		d.held = append(d.held, ansi.ESC)
	}
	d.escaped = time.Time{}
	if len(d.held) == 0 {
		d.heldSince = now
	} else {
		data = append(d.held, data...)
	}

	for len(data) > 0 {
		n := tokenLen(data)
		if n == 0 {
			break
		}
		if n == 1 && data[0] == ansi.ESC {
			if n = d.altLen(data); n == 0 {
				break
			}
		}
		d.token(data[:n], now)
		data, d.apart, d.heldSince = data[n:], false, now
	}
	d.held = append([]byte(nil), data...)
	d.apart = d.apart || string(data) == "\x1b"

	d.findLoosePaste(now)
	return append(overdue, d.take()...)
}

// altLen measures what starts with an escape byte that begins no sequence. That
// is Alt with the character or, as PuTTY and rxvt send it, the key's sequence
// that follows in the same read. Otherwise it is the Esc key, of length 1. The
// length is 0 if more is to come.
func (d *decoder) altLen(b []byte) int {
	switch next := b[1]; {
	case d.apart || d.pasting != noPaste:
	case ' ' <= next && next <= ansi.DEL:
		return 2
	case next > ansi.DEL, next == ansi.ESC && len(b) > 2 && (b[2] == '[' || b[2] == 'O'):
		n := tokenLen(b[1:])
		if n == 0 {
			return 0
		}
		if _, ok := keyOf(b[1 : 1+n]); ok {
			return 1 + n
		}
	}
	return 1
}

// timeout returns how long to wait for input before calling expire, if at all.
func (d *decoder) timeout(now time.Time) (wait time.Duration, ok bool) {
	switch {
	case d.pasting == bracketed:
		return bracketedWait, true
	case d.pasting == loose:
		return looseWait, true
	case len(d.held) == 0:
		return 0, false
	case d.held[0] == ansi.ESC && len(d.held) <= 2:
		return escapeWait, true
	}
	return tailWait - now.Sub(d.heldSince), true
}

// extend moves the time limits on by a pause in which no input was read.
func (d *decoder) extend(pause time.Duration) {
	d.heldSince, d.pasteSince = d.heldSince.Add(pause), d.pasteSince.Add(pause)
}

// expire makes the best of whatever is unfinished.
func (d *decoder) expire(now time.Time) []tea.Msg {
	if d.pasting != noPaste {
		d.endPaste()
		return d.take()
	}
	switch held := d.held; {
	case string(held) == "\x1b":
		d.token(held, now)
		d.escaped = now
	case len(held) == 2 && d.apart:
		d.token(held[:1], now)
		d.token(held[1:], now)
	case len(held) == 2 && held[0] == ansi.ESC:
		d.token(held, now)
	}
	d.held, d.apart = nil, false
	return d.take()
}

func (d *decoder) take() []tea.Msg {
	msgs := d.msgs
	d.msgs = nil
	return msgs
}

// token handles one character or sequence.
func (d *decoder) token(b []byte, now time.Time) {
	afterCR := d.afterCR
	d.afterCR = b[0] == '\r'
	switch {
	case afterCR && (b[0] == '\n' || b[0] == 0):
	case string(b) == pasteStart:
		if d.pasting != bracketed {
			d.endPaste()
			d.pasting, d.pasteSince = bracketed, now
		}
	case string(b) == pasteEnd:
		d.endPaste()
	case string(b) == focusIn, string(b) == focusOut:
		d.msgs = append(d.msgs, focusMsg(string(b) == focusIn))
	case d.pasting != noPaste && isText(b[0]):
		d.addToPaste(string(b))
	case d.pasting != bracketed:
		if pointer, ok := pointerOf(b); ok {
			d.endPaste()
			d.msgs = append(d.msgs, pointer)
		} else if key, ok := keyOf(b); ok {
			d.endPaste()
			d.msgs = append(d.msgs, key)
		}
	}
}

func isText(c byte) bool {
	return c >= ' ' && c != ansi.DEL || c == '\r' || c == '\n' || c == '\t'
}

// findLoosePaste turns the keys of one read into the start of a paste if they
// are nothing but several lines of text.
func (d *decoder) findLoosePaste(now time.Time) {
	if d.pasting != noPaste || len(d.msgs) < 3 {
		return
	}
	var typed strings.Builder
	for _, msg := range d.msgs {
		switch key, _ := msg.(tea.KeyPressMsg); {
		case key.Code == tea.KeyEnter:
			typed.WriteByte('\n')
		case key.Code == tea.KeyTab:
			typed.WriteByte('\t')
		case key.Text != "":
			typed.WriteString(key.Text)
		default:
			return
		}
	}
	if severalLines.MatchString(typed.String()) {
		d.msgs, d.pasting, d.pasteSince = nil, loose, now
		d.addToPaste(typed.String())
	}
}

func (d *decoder) addToPaste(s string) {
	d.paste = append(d.paste, s[:min(len(s), maxPaste-len(d.paste))]...)
}

func (d *decoder) endPaste() {
	s := text.Clean(string(d.paste))
	for len(s) > maxPaste { // Normalising lengthens a few characters.
		s = text.Clean(s[:maxPaste])
	}
	if s != "" {
		d.msgs = append(d.msgs, tea.PasteMsg{Content: s})
	}
	d.pasting, d.paste = noPaste, nil
}
