package room

import (
	"errors"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// A chat is what has been said in a room. In a rated match the watchers' talk could
// help a player, so the players read it only afterwards.
type chat struct {
	lines []update.Line
	// watchers is the chat as watchers have heard it, or nil while that is lines.
	watchers []update.Line
	// unheard is what the players have yet to read.
	unheard []update.Line
	// shown is the room with the watchers' chat, and of is the players' that it was made from.
	shown, of *update.Room
}

// add adds a line that everyone hears.
func (c *chat) add(l update.Line) {
	c.lines = update.Append(c.lines, l, update.ChatToKeep(c.lines))
	if c.watchers != nil {
		c.watchers = update.Repeat(c.watchers, c.lines[len(c.lines)-1], update.ChatToKeep(c.watchers))
	}
}

// addAside adds a line that only watchers hear. The first of a match follows a note.
func (c *chat) addAside(l update.Line, note string) {
	if c.watchers == nil {
		c.watchers = c.lines
	}
	if len(c.unheard) == 0 {
		c.watchers = update.Append(c.watchers, update.Line{Kind: update.News, Text: note}, update.ChatToKeep(c.watchers))
	}
	c.watchers, c.of = update.Append(c.watchers, l, update.ChatToKeep(c.watchers)), nil
	c.unheard = update.Append(c.unheard, l, update.ChatKept-1)
}

// disclose lets the players read what was said during their match.
func (c *chat) disclose() {
	if len(c.unheard) > 0 {
		c.lines = update.Append(c.lines, update.Line{Kind: update.News, Text: "The watchers said:"}, update.ChatToKeep(c.lines))
	}
	for _, l := range c.unheard {
		c.lines = update.Append(c.lines, l, update.ChatToKeep(c.lines))
	}
	c.unheard = nil
}

// forWatchers returns the players' room as its watchers see it.
func (c *chat) forWatchers(players *update.Room) *update.Room {
	if c.watchers == nil {
		return players
	}
	if c.of != players {
		room := *players
		room.Chat = c.watchers
		c.shown, c.of = &room, players
	}
	return c.shown
}

// post adds the arcade's own line to the room's chat.
func (s *state) post(text string) {
	s.chat.add(update.Line{Kind: update.News, Text: text})
	s.stale = true
}

// keepsApart reports whether the players may not hear sess just now.
func (s *state) keepsApart(sess *people.Session) bool {
	_, unrated := s.stakes()
	return s.members[sess.Who().ID] == nil && s.midMatch() && unrated == ""
}

func (s *state) say(sess *people.Session, text string) {
	s.audience.hurry(sess)
	s.hurry(s.memberAt(sess))
	if s.keepsApart(sess) {
		s.chat.addAside(sess.Said(text), s.policy.asideNote)
		return
	}
	s.chat.add(sess.Said(text))
	s.stale = true
}

// CheckAside refuses a private word from sess to a player of the rated match that
// it watches, or to one who must not learn its secret.
func (r *Room) CheckAside(sess *people.Session, to people.Identity) (err error) {
	r.tell(func(s *state) {
		if s.members[to.ID] != nil && s.keepsApart(sess) {
			err = errors.New(to.Name + " is playing the rated match that you are watching: say it here, and they will read it afterwards")
		} else if s.knowsMore(s.members[sess.Who().ID], s.members[to.ID]) {
			err = errors.New("you know what " + to.Name + " is trying to guess: tell them afterwards")
		}
	})
	return err
}
