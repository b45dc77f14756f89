package screen

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
)

// Sizes that a game's screen can count on, in columns and rows.
const (
	// TableWidth by TableHeight is what an 80×24 window leaves for a game.
	TableWidth  = 80
	TableHeight = 21
	// SmallWidth by SmallHeight is what a 40×16 window leaves, the smallest in
	// which every game of the catalogue can be played.
	SmallWidth  = 40
	SmallHeight = 13
	// ArtWidth by ArtHeight is the picture on a cabinet's card.
	ArtWidth  = 16
	ArtHeight = 4
	// ResultWidth is the width of the card that shows a match's result. Its
	// height is at most 7 rows plus one for each player.
	ResultWidth = 38
)

// A Cabinet is a game together with its looks: one line of the catalogue.
type Cabinet struct {
	Game   *game.Def
	Accent Color
	// Art draws the picture on the game's card in the lobby.
	Art func(*Canvas)
	// Board, if set, draws the layer that is the same for all who share a
	// view, on a canvas of the layout's size. It runs once for each view and
	// layout, however many look on, and Table.Draw adds each viewer's few cells.
	Board func(*Canvas, game.View)
	// BoardVariant takes the place of Board in a game that has to know the
	// Variant of the layout that it draws.
	BoardVariant func(c *Canvas, v game.View, variant int)
	// Paint takes the place of both in a game whose views are an [Edition], and
	// come too often to draw whole. It is given a layer that shows the view was,
	// or a blank one and nil, and draws only what differs in now. Views may have
	// been skipped between the two. Only such a game can have a [Camera].
	Paint func(on Surface, was, now game.View, variant int)
	// NewTable returns one viewer's screen for one match or replay.
	NewTable func() Table
}

// Picture draws both layers of a scene on a new canvas. The canvas is larger than
// the scene's Space if no layout fits there.
func (cab Cabinet) Picture(t Table, s Scene) *Canvas {
	layout := t.Layout(s)
	size := s.Size(layout)
	c := NewCanvas(size.X, size.Y)
	cab.DrawShared(c, s.View, layout)
	t.Draw(c, s)
	return c
}

// Thumbnail draws a scene at rest in the game's smallest layout.
func (cab Cabinet) Thumbnail(s Scene) *Canvas {
	s.Space, s.Stopped, s.Preview = image.Pt(1, 1), true, true
	return cab.Picture(cab.NewTable(), s)
}

// A Table is one viewer's side of a match. It draws views and turns keys into
// moves; the arcade supplies the waiting room, chat, help and result around it.
type Table interface {
	// Layout returns the best of the table's layouts for the scene's Space, or
	// its smallest if none fits: see [Scene.Best]. It is asked before each Draw,
	// with the same scene, so the picture follows the window as it is resized.
	Layout(Scene) Layout
	// Draw draws the viewer's own layer. It returns how soon the picture will
	// change though the view does not, as a clock's does, or zero for never.
	Draw(*Canvas, Scene) time.Duration
	// Input receives a seated player's tea.KeyPressMsg or tea.PasteMsg while
	// the match runs. It returns the move to make, if any, and whether it had a
	// use for the input. The arcade's own keys (Esc, '/', '?', 't') work when
	// it had none.
	Input(tea.Msg, Scene) (move string, used bool)
	// Hints lists the keys that Input has a use for.
	Hints(Scene) []Hint
}

// A Scene is what a Table is asked to show.
type Scene struct {
	View game.View
	// Seat is the viewer's, or game.Watcher. A replay is shown to a watcher,
	// except while they try moves of their own in it.
	Seat game.Seat
	// Now is the match time.
	Now time.Duration
	// Stopped is set while Now stands still, as in a paused replay. Whatever is
	// in motion should be drawn at rest.
	Stopped bool
	// Earlier is set while View is a past position of the match: see [game.Rewinder].
	Earlier bool
	// Preview is set in a thumbnail. It takes no keys, so it should show no controls.
	Preview bool
	// Note is the review's comment on the move just shown in a replay, or nil.
	Note *game.Note
	// Review holds all the game's notes on a replay, once they are ready.
	Review []game.Note
	// Viewer names whoever is looking at a replay, who may have played in it.
	Viewer string
	// Ignored lists the names of players whose words the viewer does not want.
	Ignored []string
	// Space is the most columns and rows that the window has for the table. Zero
	// stands for TableWidth by TableHeight.
	Space image.Point
	// Settings are the viewer's own.
	Settings Settings
}

// Settings say what a viewer's terminal can show, and what they have asked for.
// A table whose shared layer depends on them says so in [Layout.Variant].
type Settings struct {
	// NoColour and ASCII are set if the picture will lose its colours, or have its
	// glyphs replaced, on the way to the terminal.
	NoColour, ASCII bool
	// Patterns is set if players must be told apart by more than their colours:
	// because the viewer asked for that, or has no colours.
	Patterns bool
}

func (s Scene) space() image.Point {
	if s.Space == (image.Point{}) {
		return image.Pt(TableWidth, TableHeight)
	}
	return s.Space
}

// Fits reports whether the scene has the space for a layout.
func (s Scene) Fits(l Layout) bool {
	space := s.space()
	return l.Width <= space.X && l.Height <= space.Y
}

// Best returns the first of the layouts that fits, or else the last. List them
// from the largest to the smallest.
func (s Scene) Best(layouts ...Layout) Layout {
	for _, l := range layouts {
		if s.Fits(l) {
			return l
		}
	}
	return layouts[len(layouts)-1]
}

// Size returns the size of the canvas on which a layout is drawn.
func (s Scene) Size(l Layout) image.Point {
	if l.Stretch && s.Fits(l) {
		return s.space()
	}
	return image.Pt(l.Width, l.Height)
}

// A Layout is the room that a Table needs.
type Layout struct {
	// Width and Height are the size of the canvas. A table's smallest layout is
	// at most TableWidth by TableHeight, and a window too small for that is told
	// what it needs.
	Width, Height int
	// Variant is the table's own number for this way of drawing, such as a scale
	// or which side is up. Viewers with the same size and Variant share a layer.
	Variant int
	// Stretch makes that size a minimum: the canvas fills the window. It cannot
	// be combined with a shared layer.
	Stretch bool
	// Camera, unless it is zero, makes the shared layer larger than the canvas.
	// Viewers with the same Variant then share it, whatever their windows' sizes.
	Camera Camera
	// Result is the point of the canvas on which the result card is centred.
	Result image.Point
	// ResultArea, unless it is empty, is the part of the canvas that the card may
	// cover. The card shrinks to fit, and needs 34 columns and 5 rows.
	ResultArea image.Rectangle
	// Prompt marks a table that takes typed text, so that letters never reach
	// the arcade. It shows its own refusals: see [Prompter].
	Prompt bool
}

// A Prompter is a Table with Layout.Prompt set.
type Prompter interface {
	// Refused reports that a move which Input returned was refused.
	Refused(move, reason string, s Scene)
}

// A Steady is a Table whose own layer seldom changes. It is spared a Draw, and the
// arcade the drawing of all around it, while only the shared layer moves.
type Steady interface {
	// Unchanged reports whether Draw and Hints would do as they did for the scene
	// that was last drawn. It is asked after Layout.
	Unchanged(Scene) bool
}

// A Spectator is a Table that has keys for watchers.
type Spectator interface {
	// Watch receives a watcher's key, and reports whether it had a use for it.
	Watch(tea.KeyPressMsg, Scene) (used bool)
	// WatchHints lists those keys.
	WatchHints(Scene) []Hint
}

// A Hint names a key and what it does.
type Hint struct{ Key, Does string }
