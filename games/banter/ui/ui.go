// Package ui draws Banter and reads its keys.
package ui

import (
	"image"
	"strconv"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/banter"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

const accent = screen.Magenta

// Cabinet is Banter's line in the catalogue.
var Cabinet = screen.Cabinet{
	Game:     banter.Game,
	Accent:   accent,
	Art:      drawArt,
	NewTable: func() screen.Table { return &table{field: screen.NewField(banter.MaxAnswer)} },
}

func drawArt(c *screen.Canvas) {
	ask, laugh := screen.Style{Fg: screen.Cyan}, screen.Style{Fg: screen.Yellow}
	c.Sub(0, 0, 7, 3).Box("", ask).Centre(0, "why", ask.With(screen.Bold))
	c.Text(2, 2, "┬", ask)
	c.Text(1, 3, "─╯", ask)
	c.Sub(8, 1, 8, 3).Box("", laugh).Centre(0, "HA!", laugh.With(screen.Bold))
	c.Text(9, 0, "★ ★ ★", screen.Accent)
}

// typingPause is the gap between keys after which someone has stopped typing.
const typingPause = time.Second

// A table is one viewer's screen.
type table struct {
	field *screen.Field
	// round and step are those that the rest belongs to.
	round int
	step  banter.Step
	// cursor is the answer that Enter votes for, from 0.
	cursor  int
	refusal string
	// typingUntil is the match time up to which a key belongs to an unsent answer.
	typingUntil time.Duration
}

// follow returns the scene's view, and forgets what belonged to an earlier step.
func (t *table) follow(s screen.Scene) *banter.View {
	v := game.Filter(s.View, s.Ignored).(*banter.View)
	if v.Round != t.round || v.Step != t.step {
		t.round, t.step, t.cursor, t.refusal = v.Round, v.Step, 0, ""
		t.field.Set("")
		if len(v.Answers) > 1 && v.Answers[0].Own {
			t.cursor = 1
		}
	}
	return v
}

func writing(s screen.Scene) bool {
	v := s.View.(*banter.View)
	return v.Step == banter.Write && s.Seat != game.Watcher && !v.Muted && !v.Over
}

func (*table) Layout(s screen.Scene) screen.Layout {
	const wide, chat, widest, tallest, tallestForPlayer = 110, 30, 170, 50, 30
	size := s.Size(screen.Layout{Width: screen.SmallWidth, Height: screen.SmallHeight, Stretch: true})
	switch {
	case s.Seat == game.Watcher: // It may be on a wall.
		size = image.Pt(min(size.X, widest), min(size.Y, tallest))
	case size.X >= wide:
		size.X -= chat
		fallthrough
	default:
		size = image.Pt(min(size.X, wide), min(size.Y, tallestForPlayer))
	}
	l := screen.Layout{Width: size.X, Height: size.Y, Result: image.Pt(size.X/2, size.Y), Prompt: writing(s)}
	if size.X >= screen.TableWidth {
		l.ResultArea = image.Rect(size.X-screen.ResultWidth, 0, size.X, size.Y)
		l.Result = image.Pt(size.X-screen.ResultWidth/2, size.Y/2)
	}
	return l
}

func (t *table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	v := t.follow(s)
	key, _ := msg.(tea.KeyPressMsg)
	switch {
	case key.Code == tea.KeyEscape || key.Code == tea.KeyPgUp:
		return "", false
	case writing(s):
		return t.write(msg, key, s)
	case s.Now < t.typingUntil: // The end of an answer that was cut off must not vote, or open the chat.
		t.typingUntil = s.Now + typingPause
		return "", true
	case v.Step == banter.Vote && len(v.Answers) > 0:
		return t.vote(key, v)
	}
	return "", unicode.IsDigit(key.Code) // A vote that comes a moment too late needs no scolding.
}

func isEnter(key tea.KeyPressMsg) bool { return key.Code == tea.KeyEnter || key.Code == tea.KeyKpEnter }

func (t *table) write(msg tea.Msg, key tea.KeyPressMsg, s screen.Scene) (move string, used bool) {
	t.refusal = ""
	switch empty := t.field.Value() == ""; {
	case empty && key.Text == "/":
		return "", false
	case empty && key.Code == tea.KeyUp:
		t.field.Set(s.View.(*banter.View).Yours)
	case isEnter(key):
		move, t.typingUntil = text.Clean(t.field.Value()), 0
		t.field.Set("")
	default:
		t.field.Update(msg)
		t.typingUntil = s.Now + typingPause
	}
	return move, true
}

// Draft is part of [screen.Drafter]. Half of a second thought does not replace a whole answer.
func (t *table) Draft(s screen.Scene) (move string, due time.Duration) {
	const inTime = 500 * time.Millisecond
	if v := t.follow(s); writing(s) && v.Yours == "" {
		return text.Clean(t.field.Value()), v.Ends() - inTime
	}
	return "", 0
}

func (t *table) vote(key tea.KeyPressMsg, v *banter.View) (move string, used bool) {
	t.refusal = ""
	n, err := strconv.Atoi(text.Digits(key.Text))
	switch {
	case key.Code == tea.KeyUp || key.Code == tea.KeyLeft:
		t.move(-1, v)
	case key.Code == tea.KeyDown || key.Code == tea.KeyRight || key.Code == tea.KeyTab:
		t.move(1, v)
	case isEnter(key):
		move = strconv.Itoa(t.cursor + 1)
	case err != nil:
		return "", false
	default:
		if move = strconv.Itoa(n); 1 <= n && n <= len(v.Answers) {
			t.cursor = n - 1
		}
	}
	return move, true
}

func (t *table) move(by int, v *banter.View) {
	t.cursor = (t.cursor + by + len(v.Answers)) % len(v.Answers)
}

// Point is part of [screen.Clickable].
func (t *table) Point(p screen.Pointer, s screen.Scene) (move string, used bool) {
	v := t.follow(s)
	switch {
	case v.Step != banter.Vote || len(v.Answers) == 0:
		return "", false
	case p.Action == screen.WheelUp:
		t.cursor = max(t.cursor-1, 0)
	case p.Action == screen.WheelDown:
		t.cursor = min(t.cursor+1, len(v.Answers)-1)
	case p.Action != screen.Press || p.Region == screen.NoRegion:
	case p.Region >= turnTo:
		t.cursor = min(p.Region-turnTo, len(v.Answers)-1)
	case p.Region < len(v.Answers):
		t.cursor, t.refusal = p.Region, ""
		move = strconv.Itoa(p.Region + 1)
	}
	return move, true
}

// Refused is part of [screen.Prompter].
func (t *table) Refused(move, reason string, s screen.Scene) {
	if t.follow(s); writing(s) && t.field.Value() == "" {
		t.field.Set(move)
	}
	t.refusal = reason
}

func (*table) Hints(s screen.Scene) []screen.Hint {
	switch v := s.View.(*banter.View); {
	case writing(s) && v.Yours != "":
		return []screen.Hint{{Key: "enter", Does: "send"}, {Key: "↑", Does: "edit"}, {Key: "/", Does: "command"}}
	case writing(s):
		return []screen.Hint{{Key: "enter", Does: "send"}, {Key: "/", Does: "command"}}
	case v.Step == banter.Vote:
		return []screen.Hint{{Key: "1-" + strconv.Itoa(len(v.Answers)), Does: "vote"}, {Key: "↑↓", Does: "choose"}, {Key: "enter", Does: "vote"}}
	}
	// Without any hint the arcade would take the player's part for over.
	return []screen.Hint{{Key: "/", Does: "command"}}
}
