package tui

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/name"
	"ssharcade/games/screen"
)

const guestsName = "The name is yours for this visit."

// A welcomePage asks a newcomer to confirm their name.
type welcomePage struct {
	form  dialog
	guest bool
}

func newWelcomePage(a *app) *welcomePage {
	p := &welcomePage{guest: a.env.Session.Key() == ""}
	p.form = dialog{title: "NEW PLAYER", colour: screen.Magenta, text: "What shall we call you?", verb: "come in"}
	help := "The name will belong to your SSH key."
	if p.guest {
		p.form.title, help = "NEW GUEST", guestsName
	}
	field := widget.NewField(a.now.Me.Name)
	p.form.menu.Set(widget.Item{Label: "Your name", Help: help, Field: field, Do: func() {
		a.rename(&p.form, field.Value())
	}})
	a.lobby.advised = true
	return p
}

// rename gives the player the name typed in a dialog. The new name on the
// screen is answer enough.
func (a *app) rename(d *dialog, typed string) {
	wanted, err := name.Player(typed)
	if err != nil {
		d.finish(a, err)
		return
	}
	a.ask("name "+wanted, func(_ command.Result, err error) { d.finish(a, err) })
}

func (p *welcomePage) input(a *app, in widget.Input) bool {
	if in.Key == "esc" {
		a.confirmSignOut()
		return true
	}
	return p.form.input(a, in)
}

func (p *welcomePage) hints(*app) []screen.Hint {
	return append(p.form.menu.Hints(p.form.verb), hintHelp, hintLeave)
}

func (p *welcomePage) draw(a *app, c *screen.Canvas) {
	const formRows, tallest = 9, 20
	advice := "Played here on another device? Type /link and the code from its profile."
	if p.guest {
		advice = command.GuestAdvice
	}
	body := aboveFooter(c)
	w, h := body.Size()
	adviceRows := len(screen.Wrap(advice, w))

	titleRows := 1
	if h >= tallest {
		_, body = widget.CutTop(body, (h-tallest)/2+1)
		titleRows = 5
	}
	sign, body := widget.CutTop(body, titleRows)
	a.title.Draw(sign, a.look().ASCII)
	if h >= tallest {
		body.Centre(1, a.motd, screen.Plain)
		_, body = widget.CutTop(body, 3)
	}
	_, h = body.Size()
	form, body := widget.CutTop(body, min(formRows, h-adviceRows))
	p.form.drawIn(a, form)
	note, _ := widget.CutTop(body, adviceRows+1)
	widget.Message(note, advice, screen.Faint)
}
