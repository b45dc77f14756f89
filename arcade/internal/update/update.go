// Package update is the plain data that a player sees, and the small tools with
// which its makers pass it on.
package update

import (
	"slices"
	"time"

	"ssharcade/games/game"
)

// An Update is everything that a session can see at one moment. A newer one
// replaces it whole, so nothing is lost by skipping one. What it points to is
// never modified: a changed pointer means news.
type Update struct {
	Me *Me
	// Lobby is empty while the session is in a room.
	Lobby *Lobby
	Frame
	// Notices are the latest messages for this session alone, oldest first.
	Notices []Line
}

// Me is the session's own player.
type Me struct {
	// Name is only a suggestion until Named is true.
	Name  string
	Named bool
	// Guest is true for a player whom the arcade will not remember.
	Guest    bool
	Settings Settings
	// Ignored names those whose words and challenges the player never gets.
	Ignored []string
	// IgnoredIDs are their IDs, and those of any just deleted.
	IgnoredIDs []string
	// Challenges are those that await an answer, oldest first.
	Challenges []Challenge
	// Turns names the rooms of the matches over days that wait for the player,
	// the most urgent first.
	Turns []string
	// FriendIDs are the IDs of the player's friends, sorted.
	FriendIDs []string
}

// IsFriend reports whether the player has named p as a friend.
func (m *Me) IsFriend(p Person) bool {
	_, found := slices.BinarySearch(m.FriendIDs, p.ID)
	return found
}

// Hears reports whether the player wants to see l.
func (m *Me) Hears(l Line) bool { return !slices.Contains(m.IgnoredIDs, l.FromID) }

// Settings are a player's preferences. The arcade only keeps them.
// They are stored under their tags.
type Settings struct {
	// Colour and ASCII are empty to follow the terminal.
	Colour string `json:"colour,omitempty"`
	ASCII  string `json:"ascii,omitempty"`
	Bell   bool   `json:"bell,omitempty"`
	// Patterns asks for players to be told apart by more than colour.
	Patterns bool `json:"patterns,omitempty"`
	// Steer is the keys for up, left, down and right, or empty for a game's own.
	Steer string `json:"steer,omitempty"`
	// Plain asks for lines of text in place of the screen.
	Plain bool `json:"plain,omitempty"`
	// NoMouse leaves the mouse to the terminal.
	NoMouse bool `json:"no_mouse,omitempty"`
}

// A Challenge is an invitation to an unlisted match.
type Challenge struct {
	From    string
	Game    string
	Room    string
	Options game.Options
	// FromID tells the challenger apart from other players.
	FromID string
	// Program is true if the challenger has come in as a program.
	Program bool
	// OverDays marks a challenge to a match over days, which outlasts the session.
	OverDays bool
}

// A Frame is a room as one session sees it. Room is nil in the lobby.
type Frame struct {
	Room *Room
	Role Role
	// Seat is game.Watcher unless the session plays in the match on show.
	Seat game.Seat
	// View is nil while the room is waiting.
	View     game.View
	YourTurn bool
	// NextTick is when a real-time match moves on from View. It is zero for a watcher,
	// and while the clock is stopped.
	NextTick time.Time
}

// Role is someone's part in a room.
type Role string

// The roles.
const (
	RolePlayer  Role = "player"
	RoleAsking  Role = "asking"
	RoleWatcher Role = "watcher"
)

// Phase is how far a room has got.
type Phase string

// The phases. A room may go through them many times.
const (
	Waiting Phase = "waiting"
	Playing Phase = "playing"
	Over    Phase = "over"
)

// A Room is what everyone in a room sees alike.
type Room struct {
	Listing
	Plan  game.Plan
	Owner string
	// Private and Unlisted both keep a room off all lists. Only the players of a
	// Private match, and admins, can read it afterwards.
	Private, Unlisted bool
	// Contest is set if the room is for one match of a contest, and so offers no
	// rematch. It is the command that shows the player's place in that contest.
	Contest string
	// Players are those seated now, in order of arrival. A great crowd is cut
	// short: Seated counts it.
	Players []Occupant
	Asking  []Occupant
	// Invited names the player whose answer to a challenge is awaited.
	Invited string
	Wait    Wait
	// StartsAt, if not zero, is when the next match starts by itself, or a
	// stopped real-time one goes on.
	StartsAt time.Time
	// Match differs for each match in the arcade, and is 0 while waiting.
	Match uint64
	Clock Clock
	// Skippable is set while the owner or an admin can wipe and skip a turn.
	Skippable bool
	// Deadline is when whoever is to move in a match over days loses, or zero.
	Deadline time.Time
	// Unrated says why the match on show, or else the next, is not rated. It is
	// empty if players with keys are rated among themselves.
	Unrated string
	// RatedFor names the players whose ratings that match moves.
	RatedFor []string
	// Result is set when the phase is Over.
	Result *Result
	Chat   []Line
	// Series is the score across rematches, by seat of the match on show.
	Series []Wins
	// After a match with first-to, either MidSeries or SeriesWinner is set, unless
	// too few players are left.
	MidSeries    bool
	SeriesWinner string
	// HasLine is true if watchers can wait for a seat, and Line names those who do.
	HasLine bool
	Line    []string
}

// Wins counts the matches that a player has won in a room.
type Wins struct {
	Name string
	Wins int
}

// An Occupant is a player in a room.
type Occupant struct {
	Name    string
	Guest   bool
	Bot     bool
	Options game.Options
	// HeldUntil, if not zero, is when a player whose link dropped loses the seat.
	HeldUntil time.Time
	// Away marks a player of a match over days who is not in the room.
	Away bool
	// Again is true once the player has asked for a rematch.
	Again bool
	// Program marks a player that has come in as a program. Bot is the arcade's own.
	Program bool
	// Rating is the one that the room's matches move.
	Rating Rating
}

// A Rating is a player's strength at a game. Its Value is zero if there is none.
type Rating struct {
	Value       int
	Provisional bool
}

// A Result is how a match ended.
type Result struct {
	// ID finds the replay. It is 0 if the result could not be stored yet.
	ID      int64
	Summary string
	// Places is indexed by seat, and includes those who left.
	Places []Place
}

// A Place is one player's part of a Result.
type Place struct {
	Name    string
	Program bool
	Rank    int
	Detail  string
	// Before and After are ratings, if Rated.
	Rated         bool
	Provisional   bool
	Before, After float64
	// Best is the player's record in a game that keeps scores.
	Score, Best int
	NewBest     bool
	// Won, Drawn and Lost are the player's record against the other at this game,
	// this match included, if it was between two players with keys.
	Won, Drawn, Lost int
}

// A Lobby is the directory of the arcade.
type Lobby struct {
	// People is sorted by name.
	People []Person
	// Rooms holds the public ones, oldest first.
	Rooms []Listing
	// Playing counts the people seated at each game, by its ID.
	Playing map[string]int
	Chat    []Line
	// Feed tells of results and of people who wait for an opponent.
	Feed []Line
	// Version is higher in a later Lobby.
	Version uint64
}

// A Person is someone online. Its JSON is that of the command who.
type Person struct {
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
	// Game and Role are empty in the lobby, and Room also in a private room.
	Game string `json:"game,omitempty"`
	Room string `json:"room,omitempty"`
	Role Role   `json:"role,omitempty"`
	// ID tells players apart, and Program marks one that has come in as a program.
	ID      string `json:"-"`
	Program bool   `json:"bot,omitempty"`
}

// A Listing sums up a room. Its JSON is that of the command rooms.
type Listing struct {
	Name  string `json:"room"`
	Game  string `json:"game"`
	Phase Phase  `json:"phase"`
	// Quick marks a room made by quick play.
	Quick bool `json:"-"`
	// OverDays marks a match over days, which its players may leave and come back
	// to, or while it is waiting the offer of one.
	OverDays bool `json:"-"`
	// Open is true if one more person could join.
	Open bool `json:"open"`
	// Names are those of the first few players.
	Names []string `json:"players"`
	// Programs are those of Names that have come in as programs.
	Programs Programs `json:"bots,omitempty"`
	// Taken holds the personal options of the same players.
	Taken []game.Options `json:"-"`
	// Seated counts people and bots, out of Seats.
	Seated   int          `json:"seated"`
	Seats    int          `json:"seats"`
	Watchers int          `json:"watchers"`
	Options  game.Options `json:"options"`
}
