package update_test

import (
	"testing"

	"ssharcade/arcade/internal/update"
)

func TestCursorTellsEachThingOnce(t *testing.T) {
	say := func(lines []update.Line, l update.Line) []update.Line {
		return update.Append(lines, l, update.ChatKept)
	}
	den := &update.Room{Chat: say(nil, update.Line{Text: "in the den"})}
	den.Name = "den"
	chat := say(say(nil, update.Line{Text: "in the lobby"}), update.Line{Kind: update.Announcement})
	me := &update.Me{Challenges: []update.Challenge{{Room: "duel"}}}
	lobby := update.Update{Me: me, Lobby: &update.Lobby{Chat: chat}, Notices: chat[1:]}
	room := update.Update{Me: me, Frame: update.Frame{Room: den}}

	type counts struct {
		moved                     bool
		notices, chat, challenges int
	}
	var c update.Cursor
	for i, step := range []struct {
		u    update.Update
		want counts
	}{
		{lobby, counts{false, 1, 1, 1}},
		{lobby, counts{}},
		{room, counts{moved: true, chat: 1}},
		{room, counts{}},
		{lobby, counts{moved: true}},
		{room, counts{moved: true, chat: 1}}, // A room's chat is read back on each arrival.
	} {
		d := c.Advance(step.u)
		if got := (counts{d.Moved, len(d.Notices), len(d.Chat), len(d.Challenges)}); got != step.want {
			t.Errorf("step %d: got %+v, want %+v", i, got, step.want)
		}
	}
}
