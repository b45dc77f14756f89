package plain

import (
	"strings"
	"time"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// chatOnArrival is how many earlier lines of chat are told to someone who arrives.
const chatOnArrival = 3

// told is what the player has been told so far.
type told struct {
	update.Cursor
	// arrived is when the player came to where they are. It is zero until they are told.
	arrived time.Time
	// waiting is the last word on what the room waits for.
	waiting string
	// movesOf is the last game whose way of moving was explained.
	movesOf string
}

// catchUp tells whatever is news to the player.
func (v *session) catchUp() {
	if v.env.Session.Context().Err() != nil {
		return // The farewell says it all.
	}
	u, t := v.env.Session.Now(), &v.told
	news := t.Advance(u)
	for _, l := range news.Notices {
		v.say(l.Text)
	}
	if news.Moved || t.arrived.IsZero() {
		t.arrived, t.waiting, news.Was = time.Now(), "", update.Frame{}
		v.tellPlace(u.Frame)
	}
	if u.Room != nil {
		v.tellRoom(news.Was, u.Frame)
	}
	v.tellChat(u.Me, news.Chat)
	for _, l := range news.Feed {
		if l.At.After(t.arrived) {
			v.say("News: " + l.Text)
		}
	}
	for _, c := range news.Challenges {
		if !c.OverDays { // That is in the inbox, so it comes as a notice.
			v.sayf("%s challenges you to %s%s. Type accept %s or reject %[4]s.",
				update.Labelled(c.From, c.Program), v.gameByID(c.Game).Title, with(c.Options), c.From)
		}
	}
	v.setAlarm(u.Frame)
}

// tellPlace says where the player has just come.
func (v *session) tellPlace(f update.Frame) {
	switch {
	case f.Room == nil:
		if party := v.env.Session.Tournaments().Party(); party != "" {
			v.sayf("You are at the party %s. Stay here, and it takes you to the next round.", party)
			return
		}
		var games []string
		for _, def := range v.env.Arcade.Games() {
			if !isRealTime(def) {
				games = append(games, def.ID)
			}
		}
		v.sayf("You are in the lobby. Type a game's name to play it: %s.", strings.Join(games, ", "))
	case tournament.PartyOf(f.Room) != "" && f.Role == update.RoleWatcher: // Its room's name is a jumble.
		v.sayf("You are watching a match of %s.", v.game().Title)
	case tournament.PartyOf(f.Room) != "":
		v.sayf("Your match of %s begins.", v.game().Title)
	case f.Role == update.RoleWatcher:
		v.sayf("You are watching %s in the room %s. Type leave for the lobby.", v.game().Title, f.Room.Name)
	case option.IsPractice(f.Room.Options):
		v.sayf("You are practising %s. Type leave to stop.", v.game().Title)
	case f.Room.Options[game.TaskOption] != "": // Its room's name is a jumble that nobody needs.
		v.sayf("You are in the daily challenge of %s. Typing leave ends your try.", v.game().Title)
	case f.Room.OverDays:
		v.sayf("You are in the room %s, for %s over days. It goes on if you type leave, or next for your next match.", f.Room.Name, v.game().Title)
	default:
		v.sayf("You are in the room %s, for %s. Type leave for the lobby.", f.Room.Name, v.game().Title)
	}
}

func (v *session) tellChat(me *update.Me, lines []update.Line) {
	for i, l := range lines {
		earlier := l.At.Before(v.told.arrived)
		switch {
		case earlier && (l.From == "" || i < len(lines)-chatOnArrival):
		case l.From == "":
			v.say(l.Text)
		case earlier:
			v.sayf("Earlier, %s said: %s", update.Labelled(l.From, l.Program), l.Text)
		case l.From == me.Name:
			v.sayf("You say: %s", l.Text)
		default:
			v.sayf("%s says: %s", update.Labelled(l.From, l.Program), l.Text)
		}
	}
}

// with words options, to follow the name of a game.
func with(options game.Options) string {
	if len(options) == 0 {
		return ""
	}
	return ", with " + text.List(strings.Fields(options.String()))
}

// game returns the game of the room that the player is in.
func (v *session) game() *game.Def { return v.gameByID(v.told.Frame.Room.Game) }

func (v *session) gameByID(id string) *game.Def { return game.Find(v.env.Arcade.Games(), id) }

// sentence gives words a full stop if they lack one.
func sentence(words string) string { return strings.TrimSuffix(words, ".") + "." }
