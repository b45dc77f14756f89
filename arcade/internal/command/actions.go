package command

import (
	"errors"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// Play takes the best open seat, or opens a room.
func Play(def *game.Def, options game.Options) Action {
	return with(propose, lobby.Proposal{Game: def.ID, Options: options})
}

// PlayBots starts a match at once, against bots of a level.
func PlayBots(def *game.Def, options game.Options, level game.Level) Action {
	return with(propose, lobby.Proposal{Game: def.ID, Options: options, Bots: level})
}

// Create opens a room.
func Create(def *game.Def, room string, options game.Options, private bool) Action {
	if room = tidy(room); room == "" { // It would be quick play.
		return refused("give the room a name")
	}
	return with(propose, lobby.Proposal{Game: def.ID, Options: options, Room: room, Private: private})
}

// Join takes a seat, or changes the player's own options in it. Without
// options it also enters a tournament or a party.
func Join(room string, options game.Options) Action {
	sit := func(env Env) (Result, error) { return joinRoom(env, room, options) }
	if len(options) > 0 {
		return sit
	}
	return roomOrContest(room, sit, JoinTournament(room))
}

// Challenge invites a player to a match.
func Challenge(player string, def *game.Def, options game.Options) Action {
	if player = tidy(player); player == "" { // It would be quick play.
		return refused("say whom you challenge")
	}
	return with(propose, lobby.Proposal{Game: def.ID, Options: options, Opponent: player})
}

func refused(why string) Action {
	return func(Env) (Result, error) { return nil, errors.New(why) }
}

// PlayDaily starts today's challenge of a game.
func PlayDaily(def *game.Def) Action {
	return func(env Env) (Result, error) { return entered(env, env.Session.Dailies().Play(def)) }
}

// Watch enters a room without a seat, or follows a tournament or a party.
func Watch(room string) Action {
	return roomOrContest(room, func(env Env) (Result, error) { return entered(env, env.Session.Watch(room)) }, WatchTournament(room))
}

// Next goes to the next match over days that waits for the player.
func Next() Action {
	return func(env Env) (Result, error) { return entered(env, env.Session.Next()) }
}

// Forfeit gives up a match over days.
func Forfeit(room string) Action {
	return effect((*arcade.Session).Forfeit, room, "You have given up the match.")
}

// Withdraw takes back an offer or a challenge.
func Withdraw(room string) Action {
	return effect((*arcade.Session).Withdraw, room, "You have withdrawn the offer.")
}

// Do makes a move.
func Do(move string) Action { return with(do, tidy(move)) }

// Accept lets a player join, or takes the challenge of a player or a room.
func Accept(whom string) Action { return with(accept, whom) }

// Reject is the opposite of [Accept]. It also removes a bot.
func Reject(whom string) Action { return effect((*arcade.Session).Reject, whom, "") }

// AddBot seats a bot.
func AddBot(level game.Level) Action { return effect((*arcade.Session).AddBot, level, "") }

// Start starts the match now.
func Start() Action { return simply((*arcade.Session).Start) }

// Wait waits longer for people in quick play.
func Wait() Action { return simply((*arcade.Session).Wait) }

// Again asks for a rematch.
func Again() Action { return simply((*arcade.Session).Again) }

// Line queues for a seat, or lets the next in.
func Line() Action { return simply((*arcade.Session).Line) }

// Leave goes back to the lobby.
func Leave() Action { return simply((*arcade.Session).Leave) }

// Say chats where the player is.
func Say(words string) Action { return effect((*arcade.Session).Say, tidy(words), "") }

// Befriend adds a friend.
func Befriend(player string) Action { return with(friend, player) }

// Unfriend removes a friend.
func Unfriend(player string) Action { return with(unfriend, player) }

// Ignore stops a player's words from reaching this one.
func Ignore(player string) Action { return with(ignore, player) }

// Unignore undoes [Ignore].
func Unignore(player string) Action {
	return effect((*arcade.Session).Unignore, player, "You will hear from "+player+" again.")
}

// Rename changes the player's name.
func Rename(wanted string) Action {
	return func(env Env) (Result, error) {
		err := env.Session.Rename(unquote(tidy(wanted)))
		return done(err, "You are now %s.", env.Session.Now().Me.Name)
	}
}

// Set changes one of the [Choices].
func Set(setting, value string) Query[Settings] {
	return with(change, game.Options{setting: value})
}

// NewLinkCode makes a code for a second device.
func NewLinkCode() Query[LinkCode] { return linkCode }

// Link uses a code from another device.
func Link(code string) Action { return with(link, text.Digits(tidy(code))) }

// Unlink removes the key with a fingerprint.
func Unlink(key string) Action { return with(unlink, key) }

// DeleteAccount deletes the player's account, if they have typed its name.
func DeleteAccount(typed string) Action { return with(deleteAccount, tidy(typed)) }

// Quit signs out.
func Quit() Action {
	return simply(func(s *arcade.Session) error {
		s.Quit()
		return nil
	})
}

// CreateTournament makes one, with its own options and its matches' in one list.
func CreateTournament(name string, def *game.Def, options game.Options) Query[Tournament] {
	return with(createTournament, tournament.Spec{Name: tidy(name), Game: def, Options: options})
}

// JoinTournament enters the player in one.
func JoinTournament(name string) Query[Tournament] {
	return changeTournament(tournament.Session.Join, name)
}

// LeaveTournament takes the player out of one.
func LeaveTournament(name string) Query[Tournament] {
	return changeTournament(tournament.Session.Leave, name)
}

// StartTournament starts one that the player organises.
func StartTournament(name string) Query[Tournament] {
	return changeTournament(tournament.Session.Start, name)
}

// RemoveEntrant takes someone out of a tournament that the player organises.
func RemoveEntrant(name, player string) Query[Tournament] {
	return changeTournament(func(s tournament.Session, name string) error { return s.Remove(name, player) }, name)
}

// ClearTournament takes the largest crowd from one address out of a tournament that the player organises.
func ClearTournament(name string) Query[Tournament] {
	return changeTournament(tournament.Session.Clear, name)
}

// CancelTournament cancels one that the player organises, without asking.
func CancelTournament(name string) Action {
	return func(env Env) (Result, error) {
		return done(env.Session.Tournaments().Cancel(name), cancelled, name)
	}
}

// changeTournament does something to a tournament, and answers with how it then stands.
func changeTournament(act func(tournament.Session, string) error, name string) Query[Tournament] {
	return func(env Env) (Tournament, error) {
		return showTournament(env, name, act(env.Session.Tournaments(), name))
	}
}
