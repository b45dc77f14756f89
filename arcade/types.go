package arcade

import (
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/sanction"
	"ssharcade/arcade/internal/update"
)

type (
	// A Visitor is someone at a door.
	Visitor = people.Visitor
	// A Farewell is the cause of a session's context when the arcade ended it.
	// It is a whole sentence, for the player.
	Farewell = people.Farewell
	// A Sanction is a ban or a mute that is in force.
	Sanction = sanction.Sanction

	// An Update is everything that a session can see at one moment. A newer one
	// replaces it whole, and what it points to is never modified.
	Update = update.Update
	// Me is the session's own player.
	Me = update.Me
	// Settings are a player's preferences.
	Settings = update.Settings
	// A Challenge is an invitation to an unlisted match.
	Challenge = update.Challenge
	// A Frame is a room as one session sees it.
	Frame = update.Frame
	// Role is someone's part in a room.
	Role = update.Role
	// Phase is how far a room has got.
	Phase = update.Phase
	// A Room is what everyone in a room sees alike.
	Room = update.Room
	// An Occupant is a player in a room.
	Occupant = update.Occupant
	// A Clock tells match time.
	Clock = update.Clock
	// A Result is how a match ended.
	Result = update.Result
	// A Place is one player's part of a Result.
	Place = update.Place
	// A Lobby is the directory of the arcade.
	Lobby = update.Lobby
	// A Person is someone online.
	Person = update.Person
	// A Listing sums up a room.
	Listing = update.Listing
	// A Line is something said.
	Line = update.Line
	// LineKind says how much a Line matters.
	LineKind = update.LineKind
)

// The roles, the phases and the kinds of line.
const (
	RolePlayer   = update.RolePlayer
	RoleAsking   = update.RoleAsking
	RoleWatcher  = update.RoleWatcher
	Waiting      = update.Waiting
	Playing      = update.Playing
	Over         = update.Over
	Said         = update.Said
	News         = update.News
	Warning      = update.Warning
	Announcement = update.Announcement
	Missed       = update.Missed
)

const (
	// Goodbye is the farewell of a player who chose to leave.
	Goodbye Farewell = "Thanks for playing. Come back soon!"
	// LinkTime is how long a code from [Session.LinkCode] works.
	LinkTime = people.LinkTime
	// MaxChat is the longest line of chat, in characters.
	MaxChat = lobby.MaxChat
)
