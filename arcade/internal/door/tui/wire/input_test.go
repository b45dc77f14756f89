package wire

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"

	"ssharcade/games/text"
)

// A timedDecoder drives a decoder as Run does, on a clock of its own.
type timedDecoder struct {
	decoder
	now time.Time
	got []tea.Msg
}

func newTimedDecoder() *timedDecoder { return &timedDecoder{now: time.Unix(0, 0)} }

func (d *timedDecoder) read(data string) { d.got = append(d.got, d.feed([]byte(data), d.now)...) }

func (d *timedDecoder) sleep(pause time.Duration) {
	end := d.now.Add(pause)
	for {
		wait, ok := d.timeout(d.now)
		if d.now = d.now.Add(max(wait, 0)); !ok || d.now.After(end) {
			d.now = end
			return
		}
		d.got = append(d.got, d.expire(d.now)...)
	}
}

func describe(msg tea.Msg) string {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		return "<" + msg.Content + ">"
	case tea.WindowSizeMsg:
		return fmt.Sprintf("%dx%d", msg.Width, msg.Height)
	case screen.Pointer:
		return fmt.Sprint([...]string{"press", "drag", "release", "wheelup", "wheeldown"}[msg.Action], msg.At)
	case focusMsg:
		return fmt.Sprint("focus:", msg)
	case *string:
		return *msg
	}
	return fmt.Sprint(msg)
}

// decode plays a script, in which a bar ends a read and a duration is a pause.
func decode(script string) string {
	d := newTimedDecoder()
	for step := range strings.SplitSeq(script, "|") {
		if pause, err := time.ParseDuration(step); err == nil {
			d.sleep(pause)
		} else {
			d.read(step)
		}
	}
	d.sleep(time.Minute)
	var got []string
	for _, msg := range d.got {
		got = append(got, describe(msg))
	}
	return strings.Join(got, " ")
}

var inputTests = []struct{ name, script, want string }{
	{"text", "aZ é世\t", "a Z space é 世 tab"},
	{"arrows", "\x1b[A\x1b[B\x1bOC\x1bOD\x1b[1;5A", "up down right left ctrl+up"},
	{"editing keys", "\x1b[3~\x1b[H\x1bOF\x1b[5~\x1b[Z", "delete home end pgup shift+tab"},
	{"linux console", "\x1b[[A\x1b[[E\x1b[1~\x1b[4~", "f1 f5 home end"},
	{"rxvt", "\x1b[7~\x1b[8~\x1b[a\x1bOa\x1b[3$x\x1b[3^", "home end shift+up ctrl+up shift+delete x ctrl+delete"},
	{"keypad", "\x1bOt\x1bOm\x1bOM", "4 - enter"},
	{"backspaces", "\x7f\b", "backspace backspace"},
	{"enters", "\r|\n|\n|\r\n|\r\x00|\r|\x00", "enter enter enter enter enter"},
	{"alt", "\x1bb\x1b\x7f", "alt+b alt+backspace"},

	{"alt and a sequence", "\x1b\x1b[D\x1b\x1bOC\x1b\x1b[3|~", "alt+left alt+right alt+delete"},
	{"alt and another script", "\x1bж", "alt+ж"},
	{"esc and a paste", "\x1b\x1b[200~a\x1b[201~", "esc <a>"},
	{"joiners", "ی\u200c", "ی \u200c"},

	{"split arrow", "\x1b|120ms|[A", "up"},
	{"arrow in three", "\x1b|120ms|O|120ms|A", "up"},
	{"late tail", "\x1b|500ms|[A", "esc up"},
	{"much later text", "\x1b|2s|[A", "esc [ A"},
	{"typing after esc", "\x1b|300ms|[|A", "esc [ A"},
	{"esc then a key", "\x1b|50ms|j", "esc j"},
	{"esc then a bracket", "\x1b|50ms|[", "esc ["},
	{"esc twice", "\x1b\x1b", "esc esc"},
	{"esc then a quick arrow", "\x1b|\x1b[A", "esc up"},
	{"esc then enter", "\x1b\r", "esc enter"},
	{"split UTF-8", "\xe4|300ms|\xb8|\x96", "世"},

	{"device attributes", "\x1b[?62;4c\x1b[>0;276;0ca", "a"},
	{"cursor reports", "\x1b[12;40R\x1b[1;2R\x1b[0na", "a"},
	{"mode reports", "\x1b[?2026;2$y\x1b[4;2$ya", "a"},
	{"window reports", "\x1b[8;1000;1000t\x1b[48;9;9;9;9ta", "a"},
	{"colour replies", "\x1b]11;rgb:00/00/00\x1b|\\a\x1b]10;x\ab", "a b"},
	{"version replies", "\x1bP1$r0m\x1b\\\x1b_Gi=1;OK\x1b\\a", "a"},
	{"mouse", "\x1b[<0;3;4M\x1b[<32;30|0;4M\x1b[<16;1;1m\x1b[<64;1;1M\x1b[<65;1;1M", "press(2,3) drag(299,3) release(0,0) wheelup(0,0) wheeldown(0,0)"},
	{"old mouse reports", "\x1b[M a|\xff\x1b[M#yy\x1b[M\"yy\x1b[M \x00ya", "press(64,222) release(88,88) a"},
	{"late old mouse report", "\x1b|300ms|[M yy", "esc press(88,88)"},
	{"focus", "\x1b[I\x1b[Oa", "focus:true focus:false a"},
	{"other buttons and broken reports", "\x1b[<2;3;4M\x1b[<2;3;4m\x1b[<35;3;4M\x1b[<0;0;4M\x1b[<0;;4M\x1b[<0;99999;4M\x1b[<0;3M\x1b[32;3;4Ma", "a"},
	{"alt and a bracket", "\x1b]|300ms|1", "alt+] 1"},
	{"alt and P, typing on", "\x1bP|hi", "alt+shift+p h i"},
	{"unfinished string", "\x1b]1|600ms|a|600ms|b", "b"},
	{"string cut by a key", "\x1b]1;x\x1b[A\x1bP1\r", "up enter"},
	{"unfinished sequence", "\x1b[1;|2s|a", "a"},
	{"sequence cut by a key", "\x1b[1\r", "enter"},
	{"endless sequence", "\x1b[" + strings.Repeat(";", maxSequence-2) + "a", "a"},
	{"endless string", "\x1b]" + strings.Repeat("1", maxString-2) + "a", "a"},
	{"invalid UTF-8", "\xffa\xe4b\xc3|2s|c", "a b c"},
	{"C1 and invisibles", "\x9b\u009b\u202e\u200ba", "a"},

	{"bracketed paste", "a\x1b[200~one\r\n/quit\r\x1b[201~b", "a <one /quit> b"},
	{"split paste", "\x1b[20|0~\xe4|500ms|\xb8\x96\x1b|500ms|[201~", "<世>"},
	{"escapes in a paste", "\x1b[200~\x1b[31mred\x1b[A\x7f\u202e\x1b]0;t\x1b[201~", "<red>"},
	{"empty paste", "\x1b[200~ \x1b[201~\x1b[201~", ""},
	{"long paste", "\x1b[200~" + strings.Repeat("世", 5000) + "\x1b[201~a", "<" + strings.Repeat("世", 1333) + "> a"},
	{"unterminated paste", "\x1b[200~ab|2s|c", "<ab> c"},
	{"paste kept open", "\x1b[200~a|900ms|b|900ms|c|900ms|d|900ms|e", "<abcd> e"},
	{"paste that outlasts its time", "\x1b[200~a|900ms|b|900ms|c|900ms|d|900ms|e\r/quit\r\x1b[201~", "<abcd> <e /quit>"},
	{"lines in one read", "one\r/quit\rthree\r", "<one /quit three>"},
	{"lines with CRLF and escapes", "a\r\n\x1b[1mb", "<a b>"},
	{"lines after a blank one", "\r/quit\r", "</quit>"},
	{"lines over two reads", "a\nb\n|10ms|/quit\n|1s|\r", "<a b /quit> enter"},
	{"lines then a key", "a\rb|\x1b[A", "<a b> up"},
	{"one line", "hi\r", "h i enter"},
	{"quick enters", "\r\r|a\r\r", "enter enter a enter enter"},
	{"typing after enter", "\r44", "enter 4 4"},
	{"a menu on a laggy link", "j\r\x1b[Bj\r", "j enter down j enter"},
}

func TestInput(t *testing.T) {
	for _, test := range inputTests {
		if got := decode(test.script); got != test.want {
			t.Errorf("%s: got %.80q, want %.80q", test.name, got, test.want)
		}
	}
}

func FuzzInput(f *testing.F) {
	for i, test := range inputTests {
		f.Add(strings.ReplaceAll(test.script[:min(len(test.script), 200)], "|", ""), uint8(i), uint8(i*7))
	}
	f.Fuzz(func(t *testing.T, data string, readLen, pause uint8) {
		d := newTimedDecoder()
		for data != "" {
			n := min(len(data), 1+int(readLen))
			d.read(data[:n])
			d.sleep(time.Duration(pause) * time.Millisecond)
			if data = data[n:]; len(d.held) > maxString+1 || len(d.paste) > maxPaste {
				t.Fatalf("%d bytes are held, and %d of a paste", len(d.held), len(d.paste))
			}
		}
		d.sleep(pasteTime)
		for _, msg := range d.got {
			switch msg := msg.(type) {
			case tea.PasteMsg:
				if len(msg.Content) > maxPaste || msg.Content != text.Clean(msg.Content) {
					t.Errorf("pasted %q", msg.Content)
				}
			case tea.KeyPressMsg:
				if strings.ContainsFunc(msg.Text, func(r rune) bool { return !isTypable(r) }) {
					t.Errorf("typed %q", msg.Text)
				}
			case screen.Pointer:
				if msg.At.X < 0 || msg.At.Y < 0 {
					t.Errorf("a pointer at %v", msg.At)
				}
			case focusMsg:
			default:
				t.Errorf("decoded %#v", msg)
			}
		}

		d.got = nil
		if d.read("x"); len(d.got) != 1 || describe(d.got[0]) != "x" {
			t.Errorf("after a silence, x gave %v", d.got)
		}
	})
}
