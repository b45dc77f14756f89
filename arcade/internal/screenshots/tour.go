package main

import (
	"fmt"
	"image"
	"strings"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

const (
	up, down    = arcadetest.Up, arcadetest.Down
	left, right = arcadetest.Left, arcadetest.Right
	enter, esc  = arcadetest.Enter, arcadetest.Esc
	tab         = arcadetest.Tab

	// beat is the unit of the film's pace.
	beat = 100 * time.Millisecond
	// settle outlasts the fall of a coin, and the wait for a new match's key hints.
	settle = 5 * beat
	// keyGuard outlasts the time for which the end of a match swallows keys.
	keyGuard = time.Second
	// inLobby is on the screen in the lobby, and nowhere else.
	inLobby = "Hello, "
)

// An album is what a tour brings back.
type album struct {
	stills map[string]grid
	film   film
}

// A tour is one visit to the arcade. It follows ada, and the film is of her screen.
type tour struct {
	arcadetest.T
	album
	window image.Point
	all    bool
	server *arcadetest.Server
	keys   map[string]*arcadetest.Key

	ada        terminal
	bo, cy, di *arcadetest.API
}

func takeTour(t arcadetest.T, o options) album {
	tour := &tour{
		T: t, album: album{stills: map[string]grid{}}, window: o.window, all: o.all,
		// The host takes no port: arcadetest dials the one in the printed ssh line.
		server: arcadetest.Start(t, "--public-host", "arcade.example.com", "--packs", packsFolder(t)),
		keys:   map[string]*arcadetest.Key{},
	}
	tour.arrive()
	tour.snakeClassic()
	tour.snakeWilds()
	tour.connect4()
	tour.chess()
	tour.sketch()
	tour.adventure()
	tour.overDays()
	tour.dailyCode()
	tour.tournament()
	tour.party()
	if o.all {
		tour.sidePages()
		tour.soloGames()
		tour.otherTerminals()
		tour.restart()
	}
	return tour.album
}

// dial connects a player with the key that they always use.
func (t *tour) dial(name string) *arcadetest.Client {
	if t.keys[name] == nil {
		t.keys[name] = arcadetest.NewKey(t)
	}
	return arcadetest.Dial(t, t.server.Addr, name, t.keys[name])
}

// extra connects a player whose screen is never seen.
func (t *tour) extra(name string, commands ...string) *arcadetest.API {
	api := t.dial(name).API()
	api.Must("name " + name)
	for _, command := range commands {
		api.Must(command)
	}
	return api
}

func (t *tour) open(c *arcadetest.Client, command string) terminal {
	size := t.playWindow()
	return terminal{c.ScreenOn(arcadetest.Terminal{Width: size.X, Height: size.Y}, command), t}
}

// playWindow is the window in which the tour is played. It waits for words that a
// small one leaves out, so that is taken only for the moment of each picture.
func (t *tour) playWindow() image.Point {
	return image.Pt(max(t.window.X, manualWindow.X), max(t.window.Y, manualWindow.Y))
}

// A terminal is a player's screen with a camera on it.
type terminal struct {
	*arcadetest.Screen
	tour *tour
}

// press types keys one at a time, slowly enough that none are taken together.
func (s terminal) press(keys ...string) {
	for _, key := range keys {
		s.Type(key)
		time.Sleep(beat)
		if key == esc { // The arcade waits to see whether it begins an arrow key.
			time.Sleep(2 * beat)
		}
	}
}

func (s terminal) command(line string) { s.press("/", line, enter) }

// leave goes back to the lobby from a room.
func (s terminal) leave() {
	s.command("leave")
	s.WaitFor(inLobby)
}

// snap takes a picture for the manual at once.
func (s terminal) snap(name string) {
	cells, want := s.Cells(), s.tour.window
	if play := s.tour.playWindow(); want != play && image.Pt(len(cells[0]), len(cells)) == play {
		s.Resize(want.X, want.Y)
		time.Sleep(3 * beat)
		cells = s.Cells()
		s.Resize(play.X, play.Y)
		time.Sleep(2 * beat)
	}
	s.tour.stills[name] = cells
	fmt.Println(name)
}

// shoot takes one when the screen shows all of texts and has come to rest.
func (s terminal) shoot(name string, texts ...string) {
	s.WaitFor(texts...)
	time.Sleep(settle)
	s.snap(name)
}

// inspect is shoot for a screen that the manual does not show.
func (s terminal) inspect(name string, texts ...string) {
	if s.WaitFor(texts...); s.tour.all {
		s.shoot(name, texts...)
	}
}

// hold adds the screen to the film as it is now.
func (s terminal) hold(d time.Duration) { s.tour.film = append(s.tour.film, frame{s.Cells(), d}) }

// roll films the screen for a time.
func (s terminal) roll(d time.Duration) {
	const step = beat / 2
	for range d / step {
		time.Sleep(step)
		s.hold(step)
	}
}

// dictate films the typing of a line, and enters it.
func (s terminal) dictate(line string) {
	for letter := range strings.SplitSeq(line, "") {
		s.Type(letter)
		s.roll(beat / 2)
	}
	s.press(enter)
}
