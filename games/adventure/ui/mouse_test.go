package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// click clicks the last place in which a phone's window shows name, and returns the command.
func (d *desk) click(name string) string {
	d.t.Helper()
	c := screen.NewCanvas(screen.SmallWidth, screen.SmallHeight)
	d.table.Draw(c, d.scene())
	for y, row := range slices.Backward(strings.Split(c.String(), "\n")) {
		before, _, found := strings.Cut(row, name)
		if r, marked := c.Regions().At(image.Pt(screen.Width(before), y)); found && marked {
			move, _ := d.table.(screen.Clickable).Point(screen.Pointer{Region: r.ID}, d.scene())
			d.apply(game.Event{Kind: game.Act, Text: move})
			return move
		}
	}
	d.t.Fatalf("%q takes no click in\n%s", name, c)
	return ""
}

func TestThingsAndExitsTakeClicks(t *testing.T) {
	d := newDesk(t)
	start := d.scene().View.(*adventure.View)
	thing := start.Things[0]
	for _, want := range []string{"examine " + thing, "take " + thing} {
		if got := d.click(thing); got != want {
			t.Errorf("a click gave %q, want %q", got, want)
		}
	}
	d.keys("look\n")
	d.click(start.Exits[0].Direction)
	if now := d.scene().View.(*adventure.View); now.Place == start.Place {
		t.Errorf("a click on an exit left the player in %s", now.Place)
	}
}
