package tui

import (
	"context"
	"image"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/page/home"
	"ssharcade/arcade/internal/door/tui/page/play"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// An app is one connection's screen.
type app struct {
	*page.Context
	shared *Screens

	held   []heldPage
	lobby  *home.Lobby
	match  *play.Match // Nil unless it is Stack[0].
	prompt *prompt     // Nil unless the player is typing a command or chat.
	recall string      // The last command typed.
	draft  string      // Chat that was closed unsent, for the next time that it opens.
	// contest is the command that shows the contest last looked at.
	contest string
	footer  footer
	guard   keyGuard
	call    call
	// pressed is the page that gets the drags and the release of the last press, or nil.
	pressed page.Page

	jobs []*job // The first is running, or is about to.
	// awaitsName is the link that a newcomer came by, until they have chosen a name.
	awaitsName command.Request
	landing    bool // Set until the command that the player came with has been run.

	cache          frameCache         // What the last frame was drawn from.
	background     tea.Cmd            // Slow work, for Update to start.
	stopBackground context.CancelFunc // Ends the last that was started.
}

func newApp(s *Screens, env command.Env, look wire.Look) *app {
	a := &app{shared: s, lobby: home.NewLobby(&s.lobbies)}
	a.Context = &page.Context{Shell: a, Stack: make(page.Stack, 1, 4), Catalogue: s.catalogue, Env: env, Terminal: look}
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
		a.answerCall()
		a.input(widget.Press(msg))
	case tea.PasteMsg:
		a.input(widget.Input{Msg: msg})
	case screen.Pointer:
		a.answerCall()
		a.point(msg)
	case finished:
		msg()
	}
	if first := a.awaitsName; first.Line != "" && a.Now.Me.Named && !a.Busy() {
		a.awaitsName = command.Request{}
		a.land(first)
	}
	if p, ok := a.Top().(page.Follower); ok && !a.Busy() {
		p.Follow(a.Context)
	}
	a.releaseClosed()
	return a, a.takeCmd()
}

// takeCmd returns whatever is due to start.
func (a *app) takeCmd() tea.Cmd {
	cmd := a.startJob()
	if a.background != nil {
		cmd, a.background = tea.Batch(cmd, a.background), nil
	}
	return cmd
}

func (a *app) input(in widget.Input) {
	a.Env.Session.Touch()
	a.hearNews() // The key may have crossed with the end of a match.
	if a.guard.swallows(in.Key) && a.prompt == nil {
		return
	}
	a.footer.acknowledge(a.InPlay())
	if a.prompt != nil {
		a.prompt.input(a, in)
		return
	}
	if a.Top().Input(a.Context, in) {
		return
	}
	switch in.Key {
	case "esc":
		a.Close(a.Top())
	case "/":
		a.openCommand("")
	case "t":
		a.Chat()
	case "?":
		parts.OpenHelp(a.Context)
	case "!":
		a.answerChallenge()
	case "":
		a.Reply("To paste, first press t for chat or / for a command.", screen.Warning)
	}
}

// Guarded is part of [page.Shell].
func (a *app) Guarded() bool { return a.guard.left() > 0 }

// Draw is part of [wire.App].
func (a *app) Draw(c *screen.Canvas) wire.Picture {
	a.Picture.Look, a.Picture.Mouse = a.Look(), !a.Now.Me.Settings.NoMouse
	a.Picture.Call = a.call.words
	a.compose(c)
	if r := a.Now.Room; r != nil {
		a.Picture.Title, a.Picture.Steer = r.Name, a.InPlay() && r.Plan.RealTime && len(a.Stack) == 1
		if a.Now.YourTurn && !r.Plan.RealTime {
			a.Picture.Title = "Your turn"
		}
	}
	a.cacheFrame()
	picture := a.Picture
	a.noteTick(&picture)
	a.Picture = wire.Picture{}
	return picture
}

// compose draws the top page, over the one beneath if it is a dialog, and the footer.
func (a *app) compose(c *screen.Canvas) {
	under := len(a.Stack) - 1
	for page.IsDialog(a.Stack[under]) {
		under--
	}
	window := image.Rectangle{Max: image.Pt(c.Size())}
	a.resize(window.Max)
	a.Foot = window
	if !a.landing {
		a.Stack[under].Draw(a.Context, c)
	}
	used := c
	if a.Foot != window { // This Sub allocates, and a match is drawn at every tick.
		used = c.Sub(a.Foot.Min.X, a.Foot.Min.Y, a.Foot.Dx(), a.Foot.Dy())
	}
	if top := a.Top(); page.IsDialog(top) {
		if a.match == nil {
			widget.Dim(c)
		}
		c.Unmark()
		top.Draw(a.Context, used)
	}
	if a.prompt != nil { // It takes every key, so a click elsewhere can only close it.
		c.Unmark()
		c.Sub(0, 0, window.Dx(), a.Foot.Max.Y-page.FooterRows-1).MarkKey("esc")
	}
	a.footer.draw(a, used)
}

// engaged reports whether the player still has a part to play in a match.
func (a *app) engaged() bool {
	return a.InPlay() && !a.Now.Room.OverDays && (a.match == nil || !a.match.Finished(a.Context))
}

// answerChallenge asks what to do with the oldest challenge.
func (a *app) answerChallenge() {
	if len(a.Now.Me.Challenges) == 0 || a.engaged() {
		return
	}
	parts.OpenChallenge(a.Context, a.Now.Me.Challenges[0])
}
