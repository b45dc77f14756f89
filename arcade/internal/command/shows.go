package command

import (
	"ssharcade/games/game"
)

// ShowProfile reads the player's own profile.
func ShowProfile() Query[Profile] { return ownProfile }

// ShowPlayer reads what anyone may see of a player.
func ShowPlayer(player string) Query[Player] { return with(publicProfile, tidy(player)) }

// ShowHistory reads a player's recent matches, or with no name this one's.
func ShowHistory(player string) Query[History] { return with(history, player) }

// ShowMatches reads a player's matches over days, or with no name this one's.
func ShowMatches(player string) Query[OpenMatches] { return with(matchesAndOffers, player) }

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
