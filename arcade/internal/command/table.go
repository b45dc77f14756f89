package command

import "errors"

// A group is a heading in the help.
type group string

const (
	playing    group = "Playing"
	overDays   group = "Matches over days"
	inRoom     group = "In a room"
	social     group = "People"
	records    group = "Records"
	account    group = "Your account"
	moderation group = "Admins"
	other      group = "More"
)

// API is the name of the command that opens the JSON door.
const API = "api"

// Plain is the name of the command that opens the door of plain lines.
const Plain = "plain"

var table []command

// The table is filled in here because help, one of its rows, reads it.
func init() {
	table = []command{
		{group: playing, name: "play", args: "GAME [option=value...]", needs: screenUnlessDays, run: play,
			summary: "quick play; the game's name alone works too"},
		{group: playing, name: "create", args: "GAME ROOM [option=value...]", needs: screenUnlessDays, run: create,
			summary: "open a room; private=yes hides it"},
		{group: playing, name: "join", args: "ROOM [option=value...]", needs: screenUnlessOffer, run: join,
			summary: "enter a room, a party or a tournament"},
		{group: playing, name: "watch", args: "ROOM...", needs: screen, run: phrase(Watch),
			summary: "watch a room, a party or a tournament"},
		{group: playing, name: "challenge", args: "NAME GAME [option=value...]", needs: screenUnlessDays, run: challenge,
			summary: "invite someone; with days=3 they may be away"},
		{group: playing, name: "today", run: bare(ShowToday()),
			summary: "what waits for you, and what is on"},
		{group: playing, name: "rooms", run: rooms,
			summary: "list the public rooms"},
		{group: playing, name: "daily", args: "[GAME...]", needs: screenWithArgs, run: runDaily,
			summary: "list today's challenges, or play one"},
		{group: playing, name: "practice", aliases: []string{"practise"}, args: "GAME...", needs: screen, run: runPractice,
			summary: "solve puzzles, each harder than the last"},
		{group: playing, name: "party", args: "[games=GAME,GAME...]", run: runParty, more: partyUsage,
			summary: "host rounds of games for up to 40"},
		{group: playing, name: "tournaments", run: bare(ShowTournaments()),
			summary: "list the tournaments"},
		{group: playing, name: "tournament", args: "[VERB] [CUP...]", run: runTournament, more: tournamentUsage,
			summary: "create, join, leave, start or show one"},

		{group: overDays, name: "matches", aliases: []string{"games"}, args: "[NAME]", run: matches,
			summary: "your matches over days, or someone else's"},
		{group: overDays, name: "board", args: "ROOM", run: phrase(ShowBoard),
			summary: "the position and moves of one"},
		{group: overDays, name: "move", args: "ROOM TEXT...", run: move,
			summary: "make a move in one, from anywhere"},
		{group: overDays, name: "next", needs: screen, run: bare(Next()),
			summary: "go to the next one that waits for you"},
		{group: overDays, name: "forfeit", args: "ROOM", run: phrase(Forfeit),
			summary: "give one up"},
		{group: overDays, name: "offers", run: bare(ShowOffers()),
			summary: "your offers and challenges that wait"},
		{group: overDays, name: "withdraw", args: "ROOM", run: phrase(Withdraw),
			summary: "take back an offer or a challenge"},

		{group: inRoom, name: "do", args: "TEXT...", run: verbatim(Do),
			summary: "make a move: do 4, do left, do take lamp"},
		{group: inRoom, name: "accept", args: "[NAME]", run: phrase(Accept),
			summary: "let someone join, or take a challenge"},
		{group: inRoom, name: "reject", aliases: []string{"decline"}, args: "[NAME]", run: phrase(Reject),
			summary: "turn someone, or a bot, away"},
		{group: inRoom, name: "bot", args: "[easy|medium|hard]", run: addBot,
			summary: "seat a bot"},
		{group: inRoom, name: "start", run: bare(Start()),
			summary: "start the match now"},
		{group: inRoom, name: "wait", run: bare(Wait()),
			summary: "wait longer for people in quick play"},
		{group: inRoom, name: "again", aliases: []string{"rematch"}, run: bare(Again()),
			summary: "play again after a match"},
		{group: inRoom, name: "line", run: bare(Line()),
			summary: "wait for a seat, or let the next in"},
		{group: inRoom, name: "skip", args: "[ROOM]", run: phrase(Skip),
			summary: "wipe a drawing and skip its turn"},
		{group: inRoom, name: "invite", run: invite,
			summary: "show the line that brings a friend here"},
		{group: inRoom, name: "leave", run: bare(Leave()),
			summary: "go back to the lobby, forfeiting a match"},

		{group: social, name: "who", run: who,
			summary: "list who is online"},
		{group: social, name: "say", args: "TEXT...", run: verbatim(Say),
			summary: "chat where you are"},
		{group: social, name: "tell", aliases: []string{"msg"}, args: "NAME TEXT...", run: tell,
			summary: "message someone, here or away"},
		{group: social, name: "inbox", run: bare(ShowInbox()),
			summary: "your messages and news"},
		{group: social, name: "friends", run: bare(ShowFriends()),
			summary: "list your friends, and who is here"},
		{group: social, name: "friend", args: "NAME", run: phrase(Befriend),
			summary: "hear when someone arrives"},
		{group: social, name: "unfriend", args: "NAME", run: phrase(Unfriend),
			summary: "take someone off your friends"},
		{group: social, name: "ignore", args: "[NAME]", run: phrase(Ignore),
			summary: "stop hearing from someone"},
		{group: social, name: "unignore", args: "NAME", run: phrase(Unignore),
			summary: "hear from them again"},

		{group: records, name: "top", args: "GAME [TABLE...]", run: top,
			summary: "ratings and best scores"},
		{group: records, name: "trophies", run: bare(ShowTrophies()),
			summary: "what you have won, and what is left"},
		{group: records, name: "history", args: "[NAME]", run: phrase(ShowHistory),
			summary: "recent matches"},
		{group: records, name: "versus", aliases: []string{"vs"}, args: "NAME", run: versus,
			summary: "your record against someone"},
		{group: records, name: "replay", args: "ID", run: numbered(ShowReplay),
			summary: "go through a finished match"},
		{group: records, name: "review", args: "ID", run: numbered(ShowReview),
			summary: "list a finished match's mistakes"},
		{group: records, name: "export", args: "ID|NAME [GAME...]", run: runExport, more: exportUsage,
			summary: "a match, or all of a player's, as text"},

		{group: account, name: "profile", args: "[NAME]", run: profile,
			summary: "your keys and settings, or anyone's ratings"},
		{group: account, name: "name", aliases: []string{"nick"}, args: "NAME...", run: verbatim(Rename),
			summary: "change your name"},
		{group: account, name: "set", aliases: []string{"settings"}, args: "[SETTING] [VALUE...]", run: set,
			summary: "show or change your settings"},
		{group: account, name: "notify", args: "[on|off]", run: notify,
			summary: "alerts on your phone while you are away"},
		{group: account, name: "link", args: "[CODE...]", run: phrase(Link),
			summary: "get a code for a second device, or use one"},
		{group: account, name: "unlink", args: "KEY", run: phrase(Unlink),
			summary: "remove a key, by number or fingerprint"},
		{group: account, name: "delete", args: "[NAME]", run: phrase(DeleteAccount),
			summary: "delete your account; give its name"},

		{group: moderation, name: "whois", args: "NAME", run: asAdmin(whois),
			summary: "someone's keys, addresses and bans"},
		{group: moderation, name: "kick", args: "NAME [REASON...]", run: asAdmin(kick),
			summary: "disconnect someone"},
		{group: moderation, name: "mute", args: "WHO [TIME] [REASON...]", run: asAdmin(mute),
			summary: "silence a name, key or address"},
		{group: moderation, name: "unmute", args: "WHO", run: asAdmin(unmute),
			summary: "lift a mute"},
		{group: moderation, name: "ban", args: "WHO [TIME] [REASON...]", run: asAdmin(ban),
			summary: "keep out a name, key or address"},
		{group: moderation, name: "unban", args: "WHO", run: asAdmin(unban),
			summary: "lift a ban"},
		{group: moderation, name: "bans", run: asAdmin(bans),
			summary: "list the bans and mutes in force"},
		{group: moderation, name: "rename", args: "NAME NEW-NAME", run: asAdmin(renamePlayer),
			summary: "change someone's name"},
		{group: moderation, name: "erase", args: "NAME [confirm=yes]", run: asAdmin(erase),
			summary: "delete someone's account"},
		{group: moderation, name: "recover", args: "NAME", run: recoverAccount,
			summary: "get a code for someone who lost their key"},
		{group: moderation, name: "admit", run: admit,
			summary: "get a one-use code for a private arcade"},
		{group: moderation, name: "unadmit", args: "WHO", run: asAdmin(unadmit),
			summary: "take back a code, or what it gave"},
		{group: moderation, name: "close", args: "ROOM [REASON...]", run: asAdmin(closeRoom),
			summary: "close a room, voiding its match"},
		{group: moderation, name: "wipe", args: "ID", run: asAdmin(wipe),
			summary: "delete a match's drawings and words"},
		{group: moderation, name: "announce", args: "TEXT...", run: asAdmin(announce),
			summary: "tell everyone something"},

		{group: other, name: "help", aliases: []string{"?", "--help", "-h"}, args: "[COMMAND|GAME...]", run: help,
			summary: "this list, or a game's rules and options"},
		{group: other, name: Plain, args: "[COMMAND...]", run: plainElsewhere,
			summary: "play in plain lines, for screen readers"},
		{group: other, name: API, args: "[bot]", run: apiElsewhere,
			summary: "play by JSON lines; bot declares a program"},
		{group: other, name: "quit", aliases: []string{"exit", "logout"}, run: bare(Quit()),
			summary: "sign out"},
	}
}

func apiElsewhere(env Env, _ []string) (Result, error) {
	return nil, errors.New("the API is a connection of its own: " + env.Address.Line(API))
}

func plainElsewhere(env Env, _ []string) (Result, error) {
	return done(nil, "For plain lines, connect with %s, or make them your default with: set plain on", env.Address.Line(Plain))
}
