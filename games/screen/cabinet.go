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
	// view, on a canvas of the layout's size. It runs once for each view,
	// however many look on, and Table.Draw adds each viewer's few cells.
	Board func(*Canvas, game.View)
	// NewTable returns one viewer's screen for one match or replay.
	NewTable func() Table
}

// A Table is one viewer's side of a match. It draws views and turns keys into
// moves; the arcade supplies the waiting room, chat, help and result around it.
type Table interface {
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
	// Seat is the viewer's, or game.Watcher. A replay is shown to a watcher.
	Seat game.Seat
	// Now is the match time.
	Now time.Duration
	// Stopped is set while Now stands still, as in a paused replay. Whatever is
	// in motion should be drawn at rest.
	Stopped bool
	// Note is the review's comment on the move just shown in a replay, or nil.
	Note *game.Note
	// Ignored lists the names of players whose words the viewer does not want.
	Ignored []string
}

// A Layout is the room that a Table needs.
type Layout struct {
	// Width and Height are the size of the canvas, at most TableWidth by
	// TableHeight. A window too small for it is told what it needs.
	Width, Height int
	// Stretch makes that size a minimum: the canvas fills the window. It cannot
	// be combined with Cabinet.Board.
	Stretch bool
	// Result is the point of the canvas on which the result card is centred.
	Result image.Point
	// Prompt marks a table that takes typed text, so that letters never reach
	// the arcade. It shows its own refusals: see [Prompter].
	Prompt bool
}

// A Prompter is a Table with Layout.Prompt set.
type Prompter interface {
	// Refused reports that a move which Input returned was refused.
	Refused(move, reason string, s Scene)
}

// A Hint names a key and what it does.
type Hint struct{ Key, Does string }
