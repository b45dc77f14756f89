package api

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

type drawing struct{ turn, strokes int }

func (d *drawing) Continues(earlier game.View) bool { return earlier.(*drawing).turn == d.turn }

func TestStrokesAreSpacedOutAndNewsIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const seconds, size = 60, 3000
		var out bytes.Buffer
		p, room := pacer{out: &out}, &update.Room{Listing: update.Listing{Name: "studio"}}
		offer := func(d *drawing) (sent bool) {
			if sent = p.take(update.Frame{Room: room, View: d}); sent {
				_, _ = p.Write(make([]byte, size))
			}
			return sent
		}
		for stroke := range 30 * seconds {
			offer(&drawing{1, stroke})
			time.Sleep(time.Second / 30)
		}
		if rate := out.Len() / seconds; rate < 4000 || rate > 5000 {
			t.Errorf("%d bytes a second were sent", rate)
		}
		last := &drawing{2, 1}
		if !offer(&drawing{2, 0}) || offer(last) {
			t.Fatal("a new turn should go at once, and its first stroke wait")
		}
		if <-p.due(); !offer(last) || p.due() != nil {
			t.Error("the last stroke was not sent when it was due")
		}
		if p.hurry(); !offer(&drawing{2, 2}) {
			t.Error("the frame after a command was held")
		}
	})
}
