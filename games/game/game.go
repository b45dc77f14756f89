// Package game is the contract between the arcade and the games in it.
//
// A game is a pure state machine: its rules use no clock, I/O, global
// randomness or map order. A match is therefore its [Setup] plus its events,
// which is all that a replay or a restart needs, and rules are tested without
// a server.
package game

import (
	"context"
	"io"
	"time"
)

// A Def declares a game. The funcs after New are optional.
type Def struct {
	// ID is the game's name in commands: one lower-case word.
	ID    string
	Title string
	// Blurb says what the game is in at most 32 characters.
	Blurb string
	// Rules is the game's help, one paragraph to an element.
	Rules []string
	// Version names the rules that stored matches need. Raising it makes them
	// all unplayable, so correct a rule under a new Revision instead.
	Version int
	// Revision rises with each release that corrects the rules. New matches get
	// it as [Setup].Revision, and New must still play every earlier one.
	Revision int
	// MoveSize is the bytes that a State keeps for each move, if more than a few.
	// They count against the memory of whoever plays or replays the match.
	MoveSize int
	// Lasting declares a game of one world, which everyone shares and which
	// never ends. Its State is a [World].
	Lasting bool
	// Options feeds forms, validation and help.
	Options []Option
	// Modes, if any, head the game's Play menu. One of them should have only defaults.
	Modes []Mode
	// Plan says how to run a room. It is given a value for every option that
	// is not personal.
	Plan func(Options) Plan
	// New starts a match.
	New func(Setup) (State, error)

	// Bot makes a computer player for one match.
	Bot func(level Level, seed uint64) Bot
	// BotNames are for the bots that fill a DropIn room, where they are many. Without
	// them, bots are named after their level.
	BotNames []string
	// Review comments on a finished match, returning what it has found by the
	// time ctx ends. One that takes long should call [Interim].
	Review func(ctx context.Context, r Replay) []Note
	// Analyse answers the positions in r on w, in the game's own notation. It
	// reports each faulty line to fault and carries on.
	Analyse func(ctx context.Context, r io.Reader, w io.Writer, fault func(error)) error
	// Export writes a finished match in the game's own notation.
	Export func(Report) (string, error)
	// Archive lets hosts export and import a lasting world.
	Archive *Archive
	// Study serves those who try their own moves in a replay.
	Study Study
	// Narrator lets the game be played in plain sentences, without a screen.
	Narrator *Narrator
	// Daily gives the game a daily challenge.
	Daily *Daily
	// Party gives the game a round at parties.
	Party *Party
	// Packs gives the game lists of words or prompts, to which a host can add.
	Packs *Packs
	// Trophies are what its players can win, the easiest first.
	Trophies []Trophy
}

// A Plan tells the arcade how to run a room with given options.
type Plan struct {
	// MinSeats must be filled to start. With MaxSeats filled, the match starts
	// by itself.
	MinSeats, MaxSeats int
	// Wait is how long quick play waits for more people before it starts,
	// seating bots if there are fewer than MinSeats.
	Wait time.Duration
	// Grace is how long the seat of a player whose link dropped is held.
	Grace time.Duration

	// Vetted makes the owner of a named room accept each joiner and start the
	// match.
	Vetted bool
	// Queue makes quick play a first-in, first-out queue of people only. Those
	// in it hear each match's result, and playing again rejoins it at the back.
	Queue bool
	// DropIn makes a match that starts with no players and never ends: players
	// come and go by Join and Leave events. It is not recorded.
	DropIn bool
	// Single makes a DropIn match the one room that everyone shares. Nobody can
	// create another, and options that would keep players apart are refused.
	Single bool
	// Name is that of the Single room.
	Name string
	// Fill is how many seats of a DropIn room bots keep occupied.
	Fill int
	// RealTime marks a game that moves on without its players. Its bots never
	// queue behind slow thinkers.
	RealTime bool
	// Together marks a game of timed steps in which everyone takes part at once.
	// Its clock stops for nobody while another person is there. Instead it gets a
	// Presence event whenever a seat's [Standing] changes.
	Together bool
	// Timed marks a match in which every move is charged to a clock. The arcade
	// then measures round trips, for [Event].Lag, and does not stop the clock for a
	// dropped link while another person waits.
	Timed bool
	// Durable stores each move before acknowledging it, so that the match
	// resumes after a restart.
	Durable bool
	// Speech, if set, turns a player's chat during a match into the move Speech+" "+text,
	// so that the game decides who hears it. Its State should be a [Speaker].
	Speech string

	// Rated matches move the ratings of players with keys.
	Rated bool
	// Rating names the rating that they move, for a mode that takes another
	// skill than the rest of the game. It is one lower-case word, and empty for
	// the game's own rating.
	Rating string
	// Unrated tells players why a Plan is not Rated, as in "it is a game of luck".
	Unrated string
	// Scores names the table of best scores that [Status].Scores feeds, if any.
	Scores string
}

// A Seat numbers a player within a match, from 0.
type Seat int

// Watcher is the seat of anyone who is not playing.
const Watcher Seat = -1

// A Player is whoever occupies a seat.
type Player struct {
	// ID tells players apart, and is not for showing. In a DropIn match it
	// outlives changes of name and is never given to anyone else, though a
	// guest's lasts for one connection. Elsewhere it means nothing outside the
	// match.
	ID string `json:"id"`
	// Name may differ in a replay, so no rule may depend on it.
	Name  string `json:"name"`
	Guest bool   `json:"guest,omitempty"`
	// Bot is empty for a person.
	Bot Level `json:"bot,omitempty"`
	// Program marks a player that has come in as a program of somebody's own.
	Program bool `json:"program,omitempty"`
	// Beginner marks someone who joins a DropIn match at a screen, and has yet to move in
	// any RealTime one. The clock stops for nobody there, so give them time to read.
	Beginner bool `json:"-"`
	// Options has a value for each personal option.
	Options Options `json:"options,omitempty"`
	// Turns counts those that they had in the room's earlier matches of a [TurnTaker].
	Turns int `json:"turns,omitempty"`
}

// A Setup is all that decides a match before its first event.
type Setup struct {
	// Revision is the [Def].Revision under which the match began, and so the one
	// whose rules it keeps. A lasting world is always opened under the latest.
	Revision int `json:"revision,omitempty"`
	// Seed is the only source of chance. No view may reveal it.
	Seed    uint64  `json:"seed"`
	Options Options `json:"options"`
	// Players is indexed by seat. A rematch rotates it by one.
	Players []Player `json:"players"`
	// Dealt holds the match's entries from one of the game's [Packs]. It is stored
	// with the match, and no view may show an entry before its time.
	Dealt []string `json:"dealt,omitempty"`
	// Records is what a lasting world has stored; it is empty for a new world.
	Records []Record `json:"-"`
	// Space, unless it is zero, is the [Changes].Size past which a lasting world
	// must not let its players make it larger. It opens whole at any size.
	Space int64 `json:"-"`
}

// A State is a match in progress. It is used by one goroutine at a time.
type State interface {
	// Apply advances the match. An error changes nothing, and its text is
	// shown to the player. Only an Act may be refused while the match runs.
	Apply(Event) error
	// View returns all that a seat, or a Watcher, may know.
	View(Seat) View
	// Status is called after every event, so it must be cheap.
	Status() Status
}

// A Tracker is a State that names the seats whose view has changed, so that a
// move costs the same however many are seated. Of any other State, every seat's
// view is taken after every event.
type Tracker interface {
	State
	// Changed returns the seats, Watcher among them, whose view has changed
	// since the last call. No one else is woken.
	Changed() []Seat
}

// A Speaker is a State in which a move can carry a player's own words to
// others. Such a move counts against the limits on chat.
type Speaker interface {
	State
	// Heard reports whether others heard words of the latest Act's author. The
	// State must let none be heard while [Event].Hush is set.
	Heard() bool
}

// A View is a pointer to a struct of the game's own that marshals to JSON and
// is never modified. Viewers are woken when the pointer changes, so a State
// should return the same one until there is news, and the same one to all who
// know the same.
type View any

// A Filtered is a View that holds what players have typed.
type Filtered interface {
	// Without returns the view with the words of the named players taken out.
	Without(ignored []string) View
}

// Filter returns v as it is shown to someone who ignores the named players.
func Filter(v View, ignored []string) View {
	if f, ok := v.(Filtered); ok && len(ignored) > 0 {
		return f.Without(ignored)
	}
	return v
}

// Status is what a room needs to know about its match.
type Status struct {
	// WakeAt is the match time of the next Timer event; zero asks for none.
	WakeAt time.Duration
	// Turn lists the seats whose move the match is waiting for.
	Turn []Seat
	// InSecret lists the seats that know what the others are trying to find out.
	// They cannot send those others private messages.
	InSecret []Seat
	// Moves counts the moves made, in a game where one event can bring the turn
	// back to the same seat. A change in it begins a new turn, as one in Turn does.
	Moves int
	// Ranks is nil until the match is over, and then indexed by seat. First
	// place is 1 and ties share a rank. Nobody need be first.
	Ranks []int
	// Scores is indexed by seat. Higher is better. In a DropIn match it is the
	// best finished run of the seat's latest occupant, and leaving ends a run.
	Scores []int
	// Summary tells a finished match's outcome to an outsider, in one line.
	Summary string
	// Details has a few words on how each seat of a finished match fared.
	Details []string
	// Early marks a finished match that did not get far enough to be rated. It
	// adds to the arcade's own rule: unless a game is RealTime, two seats must
	// have made an Act, and one that loses the match at once does not count.
	Early bool
	// Assisted marks a finished match in which a player had help, such as a move
	// taken back. It wins no trophy for beating a bot.
	Assisted bool
}

// Over reports whether the match has ended.
func (s Status) Over() bool { return s.Ranks != nil }
