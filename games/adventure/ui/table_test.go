package ui

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A desk is one player's table, in a world that also holds bob.
type desk struct {
	t       *testing.T
	table   screen.Table
	world   game.State
	seat    game.Seat
	ignored []string
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, table: Cabinet.NewTable()}
	d.open()
	return d
}

func (d *desk) open() {
	var err error
	if d.world, err = adventure.Game.New(game.Setup{}); err != nil {
		d.t.Fatal(err)
	}
	for seat, name := range []string{"ada", "bob"} {
		d.apply(game.Event{Kind: game.Join, Seat: game.Seat(seat), Player: &game.Player{ID: name, Name: name}})
	}
}

func (d *desk) apply(e game.Event) {
	if err := d.world.Apply(e); err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) bob(command string) { d.apply(game.Event{Kind: game.Act, Seat: 1, Text: command}) }

func (d *desk) scene() screen.Scene {
	return screen.Scene{View: d.world.View(d.seat), Seat: d.seat, Ignored: d.ignored}
}

func (d *desk) input(msg tea.Msg) (used bool) {
	move, used := d.table.Input(msg, d.scene())
	if move != "" {
		if err := d.world.Apply(game.Event{Kind: game.Act, Text: move}); err != nil {
			d.table.(screen.Prompter).Refused(move, err.Error(), d.scene())
		}
	}
	return used
}

func (d *desk) press(code rune) bool { return d.input(tea.KeyPressMsg{Code: code}) }

// keys types s, with a newline for Enter and a tab for Tab.
func (d *desk) keys(s string) (used bool) {
	for _, r := range s {
		switch r {
		case '\n':
			used = d.press(tea.KeyEnter)
		case '\t':
			used = d.press(tea.KeyTab)
		default:
			used = d.input(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return used
}

func (d *desk) draw(w, h int) string {
	c := screen.NewCanvas(w, h)
	d.table.Draw(c, d.scene())
	return c.String()
}

func (d *desk) screen() string { return d.draw(screen.TableWidth, screen.TableHeight) }

func (d *desk) shows(wants ...string) {
	d.t.Helper()
	for _, want := range wants {
		if got := d.screen(); !strings.Contains(got, want) {
			d.t.Errorf("the screen lacks %q:\n%s", want, got)
		}
	}
}

func (d *desk) promptIs(want string) {
	d.t.Helper()
	if got := d.table.(*table).prompt.field.Value(); got != want {
		d.t.Errorf("the prompt holds %q, want %q", got, want)
	}
}

func TestPanelShowsSurroundings(t *testing.T) {
	d := newDesk(t)
	d.keys("take ball\neast\nwest\n")
	d.shows("@───○", "│ east south west", "│ herring gull, bob", "│ rubber ball")
	if narrow := d.draw(minWidth, minHeight); strings.Contains(narrow, "Carrying") || !strings.Contains(narrow, "Exits:") {
		t.Errorf("a narrow screen should hold text alone:\n%s", narrow)
	}
}

func TestEverySizeDrawsInASCII(t *testing.T) {
	d := newDesk(t)
	d.keys("dig ne Mill\ndig up Loft\ndig nw Pit\ndig down Pit\nsay hi\nmap\n")
	d.press(tea.KeyPgUp)
	for _, seat := range []game.Seat{0, game.Watcher, 5} {
		d.seat = seat
		for h := minHeight; h < 40; h++ {
			for _, r := range d.draw(minWidth+(h%4)*33, h) {
				if r != '\n' && screen.ASCII(r) == '?' {
					t.Fatalf("%q has no stand-in", r)
				}
			}
		}
	}
}

func TestOthersDoNotDisturbThePrompt(t *testing.T) {
	d := newDesk(t)
	d.keys("take ba")
	d.bob("say Mine!")
	d.shows(`│ bob says, "Mine!"`, "› take ba")
}

func TestRefusalsAppearInTheText(t *testing.T) {
	d := newDesk(t)
	d.keys("lok\ni\n")
	d.shows("› lok", `! "lok" is not a word`, "You are carrying nothing.")
}

func TestHistory(t *testing.T) {
	d := newDesk(t)
	d.keys("look\nwho\nwho\nhal")
	for _, step := range []struct {
		key  rune
		want string
	}{{tea.KeyUp, "who"}, {tea.KeyUp, "look"}, {tea.KeyUp, "look"}, {tea.KeyDown, "who"}, {tea.KeyDown, "hal"}} {
		d.press(step.key)
		d.promptIs(step.want)
	}
}

func TestCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"exam\tRUB\t": "examine rubber ", "whis\tbo\t": "whisper bob ", "x boll\t": "x bollard ", "unl\t": "unl", "zz\t": "zz",
	} {
		d := newDesk(t)
		d.keys(typed)
		d.promptIs(want)
	}
	d := newDesk(t)
	d.keys("unl\t")
	d.shows("unlink unlock")
}

func TestScrollbackOutlastsTheViewAndHoldsStill(t *testing.T) {
	d := newDesk(t)
	for i := range 100 {
		d.bob(fmt.Sprint("say line ", i))
		d.screen()
	}
	for range 20 {
		d.press(tea.KeyPgUp)
	}
	d.shows("Stone steps", "PgDn")
	before := d.screen()
	d.bob("say latest")
	if after := d.screen(); after != before {
		t.Errorf("new text moved the page:\n%s", after)
	}
	for range 20 {
		d.press(tea.KeyPgDown)
	}
	d.shows("latest")
}

func TestSkippedViewsAndReopenedWorlds(t *testing.T) {
	d := newDesk(t)
	d.screen()
	d.bob("say one")
	d.bob("say two")
	if got := d.screen(); strings.Count(got, `"one"`) != 1 || strings.Count(got, `"two"`) != 1 {
		t.Errorf("each line should appear once:\n%s", got)
	}
	d.open()
	d.bob("say three")
	d.shows(`"three"`)
}

func TestIgnoredPlayersAreNotShown(t *testing.T) {
	d := newDesk(t)
	d.ignored = []string{"Bob"}
	for _, c := range []string{"say rude", "emote is rude", "whisper ada rude"} {
		d.bob(c)
	}
	if got := d.screen(); strings.Contains(got, "rude") {
		t.Errorf("an ignored player was heard:\n%s", got)
	}
}

func TestTheArcadesKeysAreLeftAlone(t *testing.T) {
	d := newDesk(t)
	if d.press(tea.KeyEscape) || d.keys("/") || d.keys("?") {
		t.Error("an empty prompt used Esc, / or ?")
	}
	d.keys("to/do?")
	d.promptIs("to/do?")
}

func TestPastesNeverRunAndAreCutToTheLimit(t *testing.T) {
	d := newDesk(t)
	d.input(tea.PasteMsg{Content: "east"})
	d.promptIs("east")
	d.input(tea.PasteMsg{Content: strings.Repeat("界", 1200)})
	d.promptIs("east" + strings.Repeat("界", 996))
	d.shows("as long as a command can be", "─ Map ")
}
