package account

import (
	"image"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// An alertsPage turns alerts on and off, and shows their topic as a link and a QR code.
type alertsPage struct {
	alerts command.Alerts
	qr     widget.QR
	menu   widget.Menu
}

// OpenAlerts shows the player's alerts.
func OpenAlerts(ui *page.Context, alerts command.Alerts) {
	if !alerts.Offered {
		ui.Reply(alerts.Answer().String(), screen.Warning)
		return
	}
	p := &alertsPage{}
	p.show(ui, alerts)
	ui.Open(p)
}

func (p *alertsPage) show(ui *page.Context, alerts command.Alerts) {
	p.alerts, p.qr = alerts, widget.QR{}
	toggle := widget.Item{Label: "Turn on", Do: func() {
		page.Ask(ui, command.SetAlerts(!alerts.On), func(changed command.Alerts, err error) {
			if err != nil {
				ui.Refuse(err)
				return
			}
			p.show(ui, changed)
		})
	}}
	if !alerts.On {
		p.menu.Set(toggle)
		return
	}
	// Done comes first, since a second Enter must not throw the topic away.
	p.qr, p.menu, toggle.Label = widget.NewQR(alerts.URL), widget.Menu{}, "Turn off"
	p.menu.Set(widget.Item{Label: "Done", Do: func() { ui.Close(p) }}, toggle)
}

func (p *alertsPage) Input(_ *page.Context, in widget.Input) bool { return p.menu.Input(in) }

func (p *alertsPage) Hints(*page.Context) []screen.Hint {
	return append(p.menu.Hints("choose"), page.HintCommand, page.HintBack)
}

func (p *alertsPage) Draw(ui *page.Context, c *screen.Canvas) {
	const leastText = 30
	c = ui.Frame(c, screen.TableWidth, widget.Heading("Alerts", screen.Violet))
	w, h := c.Size()
	if size := p.qr.Size(image.Pt(w-leastText-2, h), ui.Look().ASCII); size.X > 0 {
		p.qr.Draw(c.Sub(w-size.X, 0, size.X, size.Y), ui.Look().ASCII)
		w -= size.X + 1
	}
	c, w = c.Sub(1, 0, w-2, h), w-2
	lines := widget.Wrap("While you are away, your phone can tell you of your turn, a deadline, a challenge, a message and a tournament's start.", screen.Plain, w)
	if p.alerts.On {
		lines = widget.Wrap("Alerts are on. Open this in a browser, or subscribe to it in the ntfy app:", screen.Plain, w)
		lines = append(lines, widget.Copyable(p.alerts.URL, screen.KeyName, w)...)
		lines = append(lines, widget.Wrap("Keep it secret. Turning alerts off and on gives you a new one.", screen.Faint, w)...)
	}
	for y, l := range lines {
		l.Draw(c, 0, y)
	}
	_, menu := widget.CutTop(c, min(len(lines)+1, h-p.menu.Len()))
	p.menu.Draw(menu, true)
}
