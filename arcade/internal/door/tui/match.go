package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A matchPage shows one match, from its start to its result.
//
// It is drawn for every player at every tick, so all that it adds to the game's
// own picture is worked out only when the room changes.
type matchPage struct {
	cab    *cabinet
	number uint64
	table  screen.Table
	board  *board
	layout screen.Layout // As last drawn.
	stage  stage
	result *resultCard // Nil until the match is over.

	chrome   chrome
	trip     roundTrip
	hintList []screen.Hint
	// going is set once the clock has been seen to run, and oldNews is the Seq
	// of the last line of chat until then.
	going   bool
	oldNews uint64
}

func newMatchPage(a *app) *matchPage {
	r := a.now.Room
	cab := a.cabinet(r.Game)
	if r.Contest != "" && a.now.Role == update.RolePlayer {
		a.footer.dropAllNews() // It led up to this match, as a countdown does.
	}
	return &matchPage{cab: cab, number: r.Match, table: cab.NewTable(), stage: stage{fits: true}, board: a.boards.open(r.Match)}
}

func (a *app) scene() screen.Scene {
	clock := &a.now.Room.Clock
	s := a.sceneOf(a.now.View, a.now.Seat)
	s.Now, s.Stopped = clock.Now(), clock.Stopped
	return s
}

func (p *matchPage) card(a *app) *resultCard {
	if a.now.Room.Result == nil {
		return nil
	}
	if p.result == nil {
		p.result = new(resultCard)
	}
	p.result.update(a)
	return p.result
}

// seated reports whether the player's keys are for the table.
func (p *matchPage) seated(a *app) bool { return a.inPlay() && a.now.Seat != game.Watcher }

// lookingOn reports whether the player has nothing to do in the match, so that a
// slip of the finger on to a menu key costs them nothing.
func (p *matchPage) lookingOn(a *app) bool { return !p.seated(a) || len(p.table.Hints(a.scene())) == 0 }

// finished reports whether the player's own part is over in a match that goes on.
func (p *matchPage) finished(a *app) bool {
	return p.seated(a) && !a.now.Room.Plan.DropIn && p.lookingOn(a)
}

// mayMoveOn reports whether to offer the next match before this one ends. In a
// room that friends chose, they would rather wait for each other.
func (p *matchPage) mayMoveOn(a *app) bool { return a.now.Room.Quick && p.finished(a) }

// moveOn leaves the match for another of the same kind.
func (*matchPage) moveOn(a *app) {
	r := a.now.Room
	a.try("leave", func(err error) {
		if a.refuse(err); err == nil {
			a.run("play " + r.Game + " " + r.Options.String())
		}
	})
}

func (p *matchPage) input(a *app, in widget.Input) bool {
	if in.Key == "tab" && a.inMatchOverDays() {
		// Until the player has moved, a game that uses Tab keeps it.
		if !a.now.YourTurn || !p.play(a, in) {
			a.nextGame()
		}
		return true
	}
	if card := p.card(a); card != nil && card.input(in.Key) {
		return true
	}
	if p.seated(a) && p.play(a, in) || p.watch(a, in) {
		return true
	}
	switch key := in.Key; {
	case key == "esc", (key == "enter" || key == "q" && a.inPlay()) && p.lookingOn(a):
		p.openMenu(a)
	case key == "pgup":
		a.openChat()
	case key == "q" && !a.inPlay():
		a.run("leave")
	case key == "j" && a.now.Role == update.RoleWatcher:
		a.run("join " + a.now.Room.Name)
	case key == "p" && p.mayMoveOn(a):
		p.moveOn(a)
	case len(key) == 1 && !strings.ContainsAny(key, keysEverywhere) && p.seated(a) && !a.now.Room.Plan.RealTime:
		a.reply(key+" does nothing here: t chats, and ? shows the rules", screen.Bad)
	default:
		return false
	}
	return true
}

// play offers input to the table, and reports whether that is the end of it.
func (p *matchPage) play(a *app, in widget.Input) bool {
	scene := a.scene()
	if in.Key == "" && !p.table.Layout(scene).Prompt { // A paste is never a move by itself.
		return false
	}
	move, used := p.offer(a, in, scene)
	if move == "" {
		return used
	}
	a.ask("do "+move, func(_ command.Result, err error) { p.answered(a, move, err) })
	return true
}

// answered shows why a move was refused, if it was.
func (p *matchPage) answered(a *app, move string, err error) {
	prompter, ok := p.table.(screen.Prompter)
	switch {
	case err == nil:
		a.cache.moved()
	case a.match == p && !a.inPlay(): // A move may cross with the end of the match.
	case ok && a.match == p:
		prompter.Refused(move, err.Error(), a.scene())
	default:
		a.refuse(err)
	}
}

// watch offers a watcher's key to the table, and reports whether it had a use for it.
func (p *matchPage) watch(a *app, in widget.Input) bool {
	table, ok := p.table.(screen.Spectator)
	key, pressed := in.Msg.(tea.KeyPressMsg)
	return ok && pressed && a.now.Seat == game.Watcher && table.Watch(key, a.scene())
}

// openMenu asks before leaving, and reaches the rest of the room by arrows.
func (p *matchPage) openMenu(a *app) {
	if a.inPlay() && a.inMatchOverDays() {
		a.openDaysMenu()
		return
	}
	r := a.now.Room
	text, leave := "You will be back in the lobby.", "Leave"
	if p.finished(a) {
		text = "Your part is over, so leaving costs you nothing."
	} else if a.inPlay() && !r.Plan.DropIn && !r.Clock.Stopped {
		text, leave = "The match goes on while you decide.", "Leave and forfeit"
	}
	d := a.openDialog("Leave "+roomTitle(r)+"?", screen.Orange, text)
	items := []widget.Item{d.dismiss(a, "Stay", "n"), {Label: leave, Key: "y", Do: d.runs(a, "leave")}}
	if p.mayMoveOn(a) {
		items = append(items, widget.Item{Label: "Play a new match", Key: "p", Do: d.then(a, func() { p.moveOn(a) })})
	}
	if a.now.Role == update.RoleWatcher && r.Open {
		items = append(items, widget.Item{Label: "Take a seat", Do: d.runs(a, "join "+r.Name)})
	}
	if a.mayQueue() {
		items = append(items, widget.Item{Label: "Get in line to play", Do: d.runs(a, "line")})
	}
	if a.owns() {
		items = append(items, askerItems(r, func(line string) func() { return d.runs(a, line) })...)
	}
	d.menu.Set(append(items,
		widget.Item{Label: "Rules and invitation", Do: d.then(a, a.openHelp)},
		widget.Item{Label: "Say something", Do: d.then(a, a.chat)},
		widget.Item{Label: "Read the chat", Do: d.then(a, a.openChat)},
	)...)
}

func (p *matchPage) hints(a *app) []screen.Hint {
	hints := p.hintList[:0]
	if a.inMatchOverDays() && !a.now.YourTurn {
		hints = append(hints, hintNext(a))
	}
	switch card := p.card(a); {
	case card != nil:
		hints = card.appendHints(hints)
	case !p.stage.fits: // The last row is the warning's.
	case p.seated(a):
		scene := a.scene()
		for _, hint := range p.table.Hints(scene) {
			if hint.Key != "tab" || len(hints) == 0 || hints[0].Key != "tab" { // Tab may lead to the next game.
				hints = append(hints, hint)
			}
		}
		if len(hints) == 0 {
			if p.mayMoveOn(a) {
				hints = append(hints, screen.Hint{Key: "p", Does: "new match"})
			}
			hints = append(hints, hintMenu)
		}
		if !p.table.Layout(scene).Prompt {
			hints = append(hints, hintChat, hintRules)
		}
		hints = append(hints, hintLeave)
	default:
		if a.now.Room.Open {
			hints = append(hints, screen.Hint{Key: "j", Does: "join in"})
		}
		if table, ok := p.table.(screen.Spectator); ok {
			hints = append(hints, table.WatchHints(a.scene())...)
		}
		hints = append(hints, hintMenu, hintChat, hintRules, screen.Hint{Key: "q", Does: "leave"})
	}
	p.hintList = hints
	return hints
}

func (p *matchPage) draw(a *app, c *screen.Canvas) {
	scene := a.scene()
	layout := p.table.Layout(scene)
	p.layout, p.stage = layout, newStage(a.window, layout, !p.cab.Game.Lasting) // A world shows its own talk.
	a.foot = p.stage.foot
	card, at := p.card(a), p.stage.table.Min

	centre, bounds := at.Add(p.stage.table.Size().Div(2)), p.stage.table
	switch {
	case p.stage.fits:
		if p.cab.HasBoard() {
			a.picture.Shared, a.picture.Part, a.picture.At = p.board.layer(p.cab, scene.View, layout), layout.Camera.Part, at
		}
		if changes := p.table.Draw(p.stage.canvas(c), scene); !scene.Stopped {
			a.redrawIn(changes)
		}
		centre, bounds = at.Add(layout.Result), p.stage.resultArea(layout)
	case card == nil:
		p.drawCropped(a, c, scene, layout)
		return
	}
	p.drawChrome(a, c)
	if card != nil && !isDialog(a.top()) {
		card.draw(a, c, centre, bounds)
	}
}
