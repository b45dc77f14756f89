package tui

import (
	"context"
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A page is one screen.
type page interface {
	// draw is given the whole window, whose last footerRows the app draws over.
	draw(a *app, c *screen.Canvas)
	// input reports whether the page had a use for a key or a paste. If it had
	// none, the keys that work everywhere apply.
	input(a *app, in widget.Input) bool
	hints(a *app) []screen.Hint
}

// A follower is a page that has to run commands to stay up to date.
type follower interface {
	// follow is called after each update while the page is on top and no job runs.
	follow(a *app)
}

// An app is one connection's screen.
type app struct {
	*Screens
	env      command.Env
	terminal wire.Look
	window   image.Point // Its size when last drawn, or zero.
	now      update.Update

	// stack[0] is where the player is: the welcome, the lobby, a room or a match.
	stack  []page
	held   []heldPage
	lobby  *lobbyPage
	match  *matchPage // Nil unless it is stack[0].
	prompt *prompt    // Nil unless the player is typing a command or chat.
	recall string     // The last command typed.
	draft  string     // Chat that was closed unsent, for the next time that it opens.
	// contest is the command that shows the contest last looked at.
	contest string
	footer  footer
	guard   keyGuard

	jobs    []*job // The first is running, or is about to.
	landing bool   // Set until the command that the player came with has been run.

	picture    wire.Picture       // What goes with the next frame.
	cache      frameCache         // What went into the last.
	review     tea.Cmd            // The review of a replay, for Update to start.
	stopReview context.CancelFunc // Ends the review of the last replay opened.
	// foot is the part of the window that holds any dialog and ends with the
	// footer. A page that does not fill the window narrows it as it draws.
	foot image.Rectangle
}

func newApp(s *Screens, env command.Env, look wire.Look) *app {
	a := &app{Screens: s, env: env, terminal: look, lobby: newLobbyPage(), stack: make([]page, 1, 4)}
	a.refresh()
	return a
}

// Init starts any work that a direct command has asked for.
func (a *app) Init() tea.Cmd { return a.takeCmd() }

// View is never called: see [wire.App].
func (a *app) View() tea.View { return tea.View{} }

// Update takes input, and news from the arcade.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, news := msg.(*update.Update); !news {
		a.cache.events++
	}
	switch msg := msg.(type) {
	case *update.Update:
		a.hearNews() // The message may be older than what a command has shown.
	case tea.KeyPressMsg:
		a.input(widget.Press(msg))
	case tea.PasteMsg:
		a.input(widget.Input{Msg: msg})
	case answer:
		a.finishJob(msg)
	case reviewed:
		msg.page.takeReview(msg.notes)
	}
	if p, ok := a.top().(follower); ok && !a.Busy() {
		p.follow(a)
	}
	a.releaseClosed()
	return a, a.takeCmd()
}

// takeCmd returns whatever is due to start.
func (a *app) takeCmd() tea.Cmd {
	cmd := a.startJob()
	if a.review != nil {
		cmd, a.review = tea.Batch(cmd, a.review), nil
	}
	return cmd
}

// keysEverywhere are the characters that app.input takes if the page does not.
const keysEverywhere = "/t?!"

func (a *app) input(in widget.Input) {
	a.env.Session.Touch()
	a.hearNews() // The key may have crossed with the end of a match.
	if a.guard.swallows(in.Key) && a.prompt == nil {
		return
	}
	a.footer.acknowledge(a.inPlay())
	if a.prompt != nil {
		a.prompt.input(a, in)
		return
	}
	if a.top().input(a, in) {
		return
	}
	switch in.Key {
	case "esc":
		a.close(a.top())
	case "/":
		a.prompt = newPrompt()
		a.prompt.takeCommand(a)
	case "t":
		a.chat()
	case "?":
		a.openHelp()
	case "!":
		a.answerChallenge()
	case "":
		a.reply("To paste, first press t for chat or / for a command.", screen.Warning)
	}
}

func (a *app) chat() {
	a.prompt = newPrompt()
	a.prompt.field.Set(a.draft)
	a.draft = ""
}

func (a *app) top() page { return a.stack[len(a.stack)-1] }

// maxPages bounds the stack, which commands could otherwise grow for ever.
const maxPages = 6

func (a *app) open(p page) {
	if len(a.stack) == maxPages {
		a.stack = slices.Delete(a.stack, 1, 2)
	}
	a.stack = append(a.stack, p)
}

// close takes away a page that the player opened, if it is still there.
func (a *app) close(p page) {
	if i := slices.Index(a.stack, p); i > 0 {
		a.stack = slices.Delete(a.stack, i, i+1)
	}
}

func (a *app) closeAll() { a.stack = slices.Delete(a.stack, 1, len(a.stack)) }

// Draw draws the top page, over the one beneath if it is a dialog, and the footer.
func (a *app) Draw(c *screen.Canvas) wire.Picture {
	a.picture.Look = a.look()
	under := len(a.stack) - 1
	for isDialog(a.stack[under]) {
		under--
	}
	window := image.Rectangle{Max: image.Pt(c.Size())}
	a.resize(window.Max)
	a.foot = window
	if !a.landing {
		a.stack[under].draw(a, c)
	}
	used := c
	if a.foot != window { // This Sub allocates, and a match is drawn at every tick.
		used = c.Sub(a.foot.Min.X, a.foot.Min.Y, a.foot.Dx(), a.foot.Dy())
	}
	if top := a.top(); isDialog(top) {
		if a.match == nil {
			widget.Dim(c)
		}
		top.draw(a, used)
	}
	a.footer.draw(a, used)

	a.cacheFrame()
	picture := a.picture
	a.picture = wire.Picture{}
	return picture
}

// redrawIn asks for another frame within d, unless d is zero.
func (a *app) redrawIn(d time.Duration) {
	if d > 0 && (a.picture.Again == 0 || d < a.picture.Again) {
		a.picture.Again = d
	}
}

// look returns the terminal's look as the player's settings amend it.
func (a *app) look() wire.Look {
	look, settings := a.terminal, a.now.Me.Settings
	switch settings.Colour {
	case "256":
		look.Depth = wire.Full
	case "16":
		look.Depth = wire.Basic
	case "none":
		look.Depth = wire.Mono
	}
	if settings.ASCII != "" {
		look.ASCII = settings.ASCII == "on"
	}
	return look
}
