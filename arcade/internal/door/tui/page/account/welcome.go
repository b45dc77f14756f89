package account

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/name"
	"ssharcade/games/screen"
)

const guestsName = "The name is yours for this visit."

// A welcomePage asks a newcomer to confirm their name.
type welcomePage struct {
	form  page.Dialog
	guest bool
}

// NewWelcome returns the page that a newcomer sees first.
func NewWelcome(ui *page.Context) page.Page {
	p := &welcomePage{guest: ui.Env.Session.Key() == ""}
	p.form = page.Dialog{UI: ui, Title: "NEW PLAYER", Colour: screen.Magenta, Text: "What shall we call you?", Verb: "come in"}
	help := "The name will belong to your SSH key."
	if ui.Env.Address.InBrowser {
		help = "Only a cookie keeps it, until you /link a device."
	}
	if p.guest {
		p.form.Title, help = "NEW GUEST", guestsName
	}
	field := widget.NewField(ui.Now.Me.Name)
	p.form.Menu.Set(widget.Item{Label: "Your name", Help: help, Field: field, Do: func() {
		rename(&p.form, field.Value())
	}})
	return p
}

// rename gives the player the name typed in a dialog. The new name on the
// screen is answer enough.
func rename(d *page.Dialog, typed string) {
	wanted, err := name.Player(typed)
	if err != nil {
		d.Finish(err)
		return
	}
	page.Ask(d.UI, command.Rename(wanted), func(_ command.Result, err error) { d.Finish(err) })
}

func (p *welcomePage) Input(ui *page.Context, in widget.Input) bool {
	if in.Key == "esc" {
		parts.ConfirmSignOut(ui)
		return true
	}
	return p.form.Input(ui, in)
}

func (p *welcomePage) Hints(*page.Context) []screen.Hint {
	return append(p.form.Menu.Hints(p.form.Verb), page.HintHelp, page.HintLeave)
}

func (p *welcomePage) Draw(ui *page.Context, c *screen.Canvas) {
	const formRows, tallest = 9, 20
	advice := "Played here on another device? Type /link and the code from its profile."
	if p.guest {
		advice = ui.Env.Session.Advice().Guest
	}
	body := page.AboveFooter(c)
	w, h := body.Size()
	adviceRows := len(screen.Wrap(advice, w))

	titleRows := 1
	if h >= tallest {
		_, body = widget.CutTop(body, (h-tallest)/2+1)
		titleRows = 5
	}
	sign, body := widget.CutTop(body, titleRows)
	ui.Title.Draw(sign, ui.Look().ASCII)
	if h >= tallest {
		body.Centre(1, ui.Motd, screen.Plain)
		_, body = widget.CutTop(body, 3)
	}
	_, h = body.Size()
	form, body := widget.CutTop(body, min(formRows, h-adviceRows))
	p.form.DrawIn(form)
	note, _ := widget.CutTop(body, adviceRows+1)
	widget.Message(note, advice, screen.Faint)
}
