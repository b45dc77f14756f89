package command

import (
	"errors"
	"strings"
	"sync"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// A Runner is a command that is ready to run: a [Request] or any [Query].
type Runner interface {
	Run(Env) (Result, error)
}

// A Query is a command made of Go values instead of a line. Its answer is an R.
// Doors run it with Ask or Run, which charge for it.
type Query[R Result] func(Env) (R, error)

// An Action is a query that is run for its effect.
type Action = Query[Result]

// Ask runs the command within the budget of the player's address. An error is
// worded for the player, and the answer that comes with one means nothing.
func (q Query[R]) Ask(env Env) (answer R, err error) {
	env.Session.Touch()
	done, err := env.Session.Meter().Work(env.Session.Context())
	if err != nil {
		return answer, err
	}
	env.stopMeter = sync.OnceFunc(done)
	defer env.stopMeter()
	return q(env)
}

// AskInTurn is Ask for a caller that already holds a turn of the address's budget,
// and would wait for itself if it asked for another.
func (q Query[R]) AskInTurn(env Env) (R, error) {
	env.Session.Touch()
	env.stopMeter = func() {}
	return q(env)
}

// Run is Ask for a caller that shows any answer.
func (q Query[R]) Run(env Env) (Result, error) { return q.Ask(env) }

// with makes a query of a command and its one argument.
func with[A any, R Result](run func(Env, A) (R, error), arg A) Query[R] {
	return func(env Env) (R, error) { return run(env, arg) }
}

// simply makes an action of a method that takes nothing and returns no answer.
func simply(method func(*arcade.Session) error) Action {
	return func(env Env) (Result, error) { return Done{}, method(env.Session) }
}

// effect is simply for a method with one argument, whose success may be worded.
func effect[A any](method func(*arcade.Session, A) error, arg A, said string) Action {
	return func(env Env) (Result, error) { return Done{said}, method(env.Session, arg) }
}

// tidy does to text from a form what [Env.Run] does to a line.
func tidy(typed string) string { return strings.Join(strings.Fields(text.Clean(typed)), " ") }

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

// ShowProfile reads the player's own profile.
func ShowProfile() Query[Profile] { return ownProfile }

// ShowPlayer reads what anyone may see of a player.
func ShowPlayer(player string) Query[Player] { return with(publicProfile, tidy(player)) }

// ShowHistory reads a player's recent matches, or with no name this one's.
func ShowHistory(player string) Query[History] { return with(history, player) }

// ShowMatches reads a player's matches over days, or with no name this one's.
func ShowMatches(player string) Query[OpenMatches] { return with(openMatches, player) }

// ShowBoard reads the position and moves of a match over days.
func ShowBoard(room string) Query[Board] { return with(board, room) }

// ShowOffers reads the player's offers and challenges.
func ShowOffers() Query[Offers] { return offers }

// ShowInbox reads the inbox, and marks it as seen.
func ShowInbox() Query[Inbox] { return inbox }

// ShowFriends reads the player's friends.
func ShowFriends() Query[Friends] { return friends }

// ShowDailies reads today's challenges.
func ShowDailies() Query[Dailies] { return dailies }

// ShowTrophies reads what the player has won, and what is left.
func ShowTrophies() Query[Trophies] { return trophies }

// ShowTop reads one of a game's tables, such as [DailyTable], or with no name all of them.
func ShowTop(def *game.Def, table string) Query[Top] {
	return func(env Env) (Top, error) { return standings(env, def, table) }
}

// ShowReplay reads a finished match.
func ShowReplay(id int64) Query[Replay] { return with(replay, id) }

// ShowReview lists a finished match's mistakes.
func ShowReview(id int64) Query[Review] { return with(review, id) }

// ShowExport writes a finished match in its game's notation.
func ShowExport(id int64) Query[Export] { return with(export, id) }

// ShowExports is [ShowExport] for all of a player's matches.
func ShowExports(player string) Query[Exports] { return with(exports, selection{player: player}) }

// ShowHelp lists the commands that the player may give.
func ShowHelp() Query[Help] { return allHelp }

// ShowRules describes a game.
func ShowRules(def *game.Def) Query[GameHelp] {
	return func(Env) (GameHelp, error) { return describeGame(def), nil }
}

// ShowTournaments lists those that the player can see.
func ShowTournaments() Query[Tournaments] {
	return func(env Env) (Tournaments, error) { return env.Tournaments(), nil }
}

// ShowTournament reads one.
func ShowTournament(name string) Query[Tournament] {
	return func(env Env) (Tournament, error) { return showTournament(env, name, nil) }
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

// CancelTournament cancels one that the player organises.
func CancelTournament(name string) Action {
	return func(env Env) (Result, error) {
		return done(env.Session.Tournaments().Cancel(name), "The tournament %s is cancelled.", name)
	}
}

// changeTournament does something to a tournament, and answers with how it then stands.
func changeTournament(act func(tournament.Session, string) error, name string) Query[Tournament] {
	return func(env Env) (Tournament, error) {
		return showTournament(env, name, act(env.Session.Tournaments(), name))
	}
}
