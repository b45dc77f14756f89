package tui

import (
	"fmt"
	"strings"

	"ssharcade/arcade/internal/command"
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

func newProfilePage(a *app, profile command.Profile) *profilePage {
	p := &profilePage{profile: profile, me: a.now.Me}
	p.fill(a)
	return p
}

// change runs a dialog's command line and then reads the profile again.
func (p *profilePage) change(a *app, d *dialog, line string) {
	d.run(a, line)
	p.reload(a)
}

func (p *profilePage) follow(a *app) {
	if p.me != a.now.Me {
		p.reload(a)
	}
}

func (p *profilePage) reload(a *app) {
	p.me = a.now.Me
	a.ask("profile", func(result command.Result, err error) {
		if err == nil {
			p.profile = result.(command.Profile)
		}
		p.fill(a)
	})
}

func (p *profilePage) fill(a *app) {
	me := p.profile
	renaming := "Your ratings and history stay with you."
	if me.Guest {
		renaming = guestsName
	}
	items := []widget.Item{{Label: "Change name", Help: renaming, Do: func() {
		a.askText("Change name", "", "Your name", me.Name, a.rename)
	}}}

	settings := map[string]struct {
		label string
		value *string
	}{
		"colour":   {"Colours", &me.Settings.Colour},
		"ascii":    {"ASCII only", &me.Settings.ASCII},
		"bell":     {"Bell", &me.Settings.Bell},
		"patterns": {"Patterns", &me.Settings.Patterns},
		"steer":    {"Steering", &me.Settings.Steer},
		"plain":    {"Plain lines", &me.Settings.Plain},
	}
	for _, o := range command.Choices.Options {
		value := settings[o.Name].value
		items = append(items, widget.Item{Label: settings[o.Name].label, Help: o.Help, Choices: o.Choices, Value: value, Changed: func() {
			a.run("set " + o.Name + "=" + *value)
			p.reload(a)
		}})
	}

	for i, key := range me.Keys {
		it := widget.Item{Label: fmt.Sprintf("Key %d  %s", i+1, key), Help: "Another device's key. Enter offers to unlink it.", Do: func() { p.openKey(a, key) }}
		if key == me.Key {
			it.Help = "The key that you came in with."
		}
		items = append(items, it)
	}
	if !me.Guest {
		items = append(items, widget.Item{Label: "Link another device", Help: "Get a code to use there.", Do: a.runs("link")})
	}
	if me.Key != "" {
		items = append(items, widget.Item{Label: "Enter a link code", Help: "Make this device part of another account.", Do: func() { p.askCode(a) }})
	}
	if !me.Guest {
		items = append(items, widget.Item{Label: "Public profile", Help: "Your ratings' course, feats and matches, as others see them.", Do: a.runs("profile " + me.Name)})
		items = append(items, widget.Item{Label: "Delete account", Help: "Erase your name, ratings and scores.", Do: func() { p.askDelete(a) }})
	}
	p.menu.Set(items...)
}

func (p *profilePage) openKey(a *app, key string) {
	text := key + " will no longer sign in as you."
	if key == p.profile.Key {
		text += " It is the one that you are using."
	}
	d := a.openDialog("Unlink this key?", screen.Orange, text)
	d.menu.Set(d.dismiss(a, "Keep it", "n"), widget.Item{Label: "Unlink it", Key: "y", Do: func() { p.change(a, d, "unlink "+key) }})
}

func (p *profilePage) askCode(a *app) {
	a.askText("Enter a link code", "Get it from the profile on your other device.", "Code", "", func(d *dialog, typed string) {
		if strings.TrimSpace(typed) == "" { // Without a code, the command would give one out.
			d.problem = "type the code first"
			return
		}
		p.change(a, d, "link "+typed)
	})
}

func (p *profilePage) askDelete(a *app) {
	name := p.profile.Name
	text := "This erases your name, ratings and scores for good. Type " + name + " to confirm."
	a.askText("Delete your account?", text, "Your name", "", func(d *dialog, typed string) {
		if !strings.EqualFold(strings.TrimSpace(typed), name) {
			d.problem = "that is not your name, so nothing is deleted"
			return
		}
		d.run(a, "delete "+name)
	})
}

func (p *profilePage) input(_ *app, in widget.Input) bool { return p.menu.Input(in) }

func (p *profilePage) hints(*app) []screen.Hint {
	return append(p.menu.Hints("choose"), hintCommand, hintBack)
}

func (p *profilePage) draw(a *app, c *screen.Canvas) {
	me, head := p.profile, heading("Profile", screen.Violet)
	if me.Admin {
		head = head.Add("admin", screen.Warning)
	}
	const fixedRows = 7 + footerRows
	c = a.middle(c, max(roomyHeight, fixedRows+p.menu.Len()+max(3, len(me.Standings))))
	body := a.frame(c, screen.TableWidth, head)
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
		widget.Message(inside, command.GuestAdvice, screen.Warning)
	case len(me.Standings) == 0:
		widget.Message(inside, "None yet. Play solo for a score, or someone with a key for a rating.", screen.Faint)
	}
	for y, s := range me.Standings {
		a.gameName(s.Game).Add(" "+s.Table, screen.Plain).Draw(inside, 0, y)
		inside.Right(y, s.Value(), screen.Strong)
	}
}
