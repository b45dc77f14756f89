// Package account is the welcome and the player's own profile.
package account

import (
	"fmt"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A profilePage is the player's name, keys, settings and standings.
type profilePage struct {
	profile command.Profile
	me      *update.Me // As it was when the profile was asked for.
	menu    widget.Menu
}

// NewProfile returns the page of the player's own profile.
func NewProfile(ui *page.Context, profile command.Profile) page.Page {
	p := &profilePage{profile: profile, me: ui.Now.Me}
	p.fill(ui)
	return p
}

// change runs a dialog's command and then reads the profile again.
func (p *profilePage) change(ui *page.Context, d *page.Dialog, call command.Runner) {
	d.Run(call)
	p.reload(ui)
}

func (p *profilePage) Follow(ui *page.Context) {
	if p.me != ui.Now.Me {
		p.reload(ui)
	}
}

func (p *profilePage) reload(ui *page.Context) {
	p.me = ui.Now.Me
	page.Ask(ui, command.ShowProfile(), func(profile command.Profile, err error) {
		if err == nil {
			p.profile = profile
		}
		p.fill(ui)
	})
}

func (p *profilePage) fill(ui *page.Context) {
	me := p.profile
	renaming := "Your ratings and history stay with you."
	if me.Guest {
		renaming = guestsName
	}
	items := []widget.Item{{Label: "Change name", Help: renaming, Do: func() {
		ui.AskText("Change name", "", "Your name", me.Name, rename)
	}}}

	settings := map[string]struct {
		label string
		value *string
	}{
		"colour":   {"Colours", &me.Settings.Colour},
		"ascii":    {"ASCII only", &me.Settings.ASCII},
		"bell":     {"Bell", &me.Settings.Bell},
		"patterns": {"Patterns", &me.Settings.Patterns},
		"mouse":    {"Mouse", &me.Settings.Mouse},
		"steer":    {"Steering", &me.Settings.Steer},
		"plain":    {"Plain lines", &me.Settings.Plain},
	}
	for _, o := range command.Choices.Options {
		value := settings[o.Name].value
		items = append(items, widget.Item{Label: settings[o.Name].label, Help: o.Help, Choices: o.Choices, Value: value, Changed: func() {
			ui.Run(command.Set(o.Name, *value))
			p.reload(ui)
		}})
	}

	if ui.Env.Arcade.OffersAlerts() {
		items = append(items, widget.Item{Label: "Alerts", Help: "Hear of your turn on your phone while you are away.", Do: ui.Runs(command.ShowAlerts())})
	}
	for i, key := range me.Keys {
		it := widget.Item{Label: fmt.Sprintf("Key %d  %s", i+1, key), Help: "Another device's key. Enter offers to unlink it.", Do: func() { p.openKey(ui, key) }}
		if key == me.Key {
			it.Help = "The key that you came in with."
		}
		items = append(items, it)
	}
	if !me.Guest {
		items = append(items, widget.Item{Label: "Link another device", Help: "Get a code to use there.", Do: ui.Runs(command.NewLinkCode())})
	}
	if me.Key != "" {
		items = append(items, widget.Item{Label: "Enter a link code", Help: "Make this device part of another account.", Do: func() { p.askCode(ui) }})
	}
	if !me.Guest {
		items = append(items, widget.Item{Label: "Public profile", Help: "Your ratings' course, feats and matches, as others see them.", Do: ui.Runs(command.ShowPlayer(me.Name))})
		items = append(items, widget.Item{Label: "Delete account", Help: "Erase your name, ratings and scores.", Do: func() { p.askDelete(ui) }})
	}
	if me.Admin {
		items = append(items, widget.Item{Label: "Admin", Help: "Look players up, ban, rename, admit and announce.", Do: func() { openAdmin(ui) }})
	}
	p.menu.Set(items...)
}

func (p *profilePage) openKey(ui *page.Context, key string) {
	text := key + " will no longer sign in as you."
	if key == p.profile.Key {
		text += " It is the one that you are using."
	}
	d := ui.OpenDialog("Unlink this key?", screen.Orange, text)
	d.Offer("Keep it", "n", nil)
	d.Menu.Add(widget.Item{Label: "Unlink it", Key: "y", Do: func() { p.change(ui, d, command.Unlink(key)) }})
}

func (p *profilePage) askCode(ui *page.Context) {
	ui.AskText("Enter a link code", "Get it from the profile on your other device.", "Code", "", func(d *page.Dialog, typed string) {
		if strings.TrimSpace(typed) == "" { // Without a code, the command would give one out.
			d.Problem = "type the code first"
			return
		}
		p.change(ui, d, command.Link(typed))
	})
}

func (p *profilePage) askDelete(ui *page.Context) {
	name := p.profile.Name
	text := "This erases your name, ratings and scores for good. Type " + name + " to confirm."
	ui.AskText("Delete your account?", text, "Your name", "", func(d *page.Dialog, typed string) {
		if !strings.EqualFold(strings.TrimSpace(typed), name) {
			d.Problem = "that is not your name, so nothing is deleted"
			return
		}
		d.Run(command.DeleteAccount(name))
	})
}

func (p *profilePage) Input(_ *page.Context, in widget.Input) bool { return p.menu.Input(in) }

func (p *profilePage) Hints(*page.Context) []screen.Hint {
	return append(p.menu.Hints("choose"), page.HintCommand, page.HintBack)
}

func (p *profilePage) Draw(ui *page.Context, c *screen.Canvas) {
	me, head := p.profile, widget.Heading("Profile", screen.Violet)
	if me.Admin {
		head = head.Add("admin", screen.Warning)
	}
	const fixedRows = 7 + page.FooterRows
	c = ui.Middle(c, max(page.RoomyHeight, fixedRows+p.menu.Len()+max(3, len(me.Standings))))
	body := ui.Frame(c, screen.TableWidth, head)
	menu, rest := widget.CutTop(body, p.menu.Len()+2)
	p.menu.Draw(widget.Panel(menu, me.Name, false), true)
	rest.Centre(0, p.menu.Current().Help, screen.Faint)

	_, rest = widget.CutTop(rest, 1)
	if _, h := rest.Size(); h < 3 {
		return
	}
	rest, _ = widget.CutTop(rest, max(3, len(me.Standings))+2)
	inside := widget.Pad(widget.Panel(rest, "Ratings and best scores", false), 2)
	switch {
	case me.Guest:
		widget.Message(inside, ui.Env.Session.Advice().Guest, screen.Warning)
	case len(me.Standings) == 0:
		widget.Message(inside, "None yet. Play solo for a score, or someone with a key for a rating.", screen.Faint)
	}
	for y, s := range me.Standings {
		parts.GameName(ui, s.Game).Add(" "+s.Table, screen.Plain).Draw(inside, 0, y)
		inside.Right(y, s.Value(), screen.Strong)
	}
}
