package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// MaxChat is the longest line of chat, in characters.
const MaxChat = 300

// maxMentions is how many of the @names in one line are looked up.
const maxMentions = 3

// Say speaks to the player's room, or else to the lobby.
func (s Session) Say(text string) error {
	defer s.player.Act()()
	if err := speak(s.player, text); err != nil {
		return err
	}
	if r := s.l.RoomOf(s.player); r != nil {
		if err := keepChat(s.player, r, text); err != nil {
			return err
		}
		return r.Say(s.player, text)
	}
	// In a crowded lobby others hear it a little later, but the speaker must not.
	s.player.ShowLobby(s.l.Post(s.player.Said(text)))
	s.l.mention(s.player, text)
	return nil
}

// keepChat stores what a player says in a match over days, and passes it on to
// an opponent who is not in the room.
func keepChat(sess *people.Session, r *room.Room, text string) error {
	away, kept := r.KeepsChatOf(sess)
	if !kept {
		return nil
	}
	return sess.LeaveChat(r.Name, text, away, store.AddChat(name.Fold(r.Name), sess.Who().Account, text, update.ChatKept))
}

// Tell speaks to one player, wherever they are. It returns their name, and
// whether they are online to hear it now.
func (s Session) Tell(typed, text string) (recipient string, online bool, err error) {
	defer s.player.Act()()
	to, err := s.l.env.People.Find(typed)
	switch {
	case err != nil:
		return "", false, err
	case to.ID == s.player.Who().ID:
		return "", false, errors.New("you cannot send a message to yourself")
	}
	if err := s.l.checkAside(s.player, to); err != nil {
		return "", false, err
	}
	if err := speak(s.player, text); err != nil {
		return "", false, err
	}
	_, offline := s.l.env.People.FindOnline(to.Name)
	return to.Name, offline == nil, s.player.Send(to, store.ItemMessage, text)
}

// speak counts a line against the limits on chat, or refuses it.
func speak(sess *people.Session, text string) error {
	if err := sess.EnsureNamed(); err != nil {
		return err
	}
	if text == "" {
		return errors.New("say what? Try: say hello")
	}
	if n := utf8.RuneCountInString(text); n > MaxChat {
		return fmt.Errorf("that is too long to say: %d characters, and the limit is %d", n, MaxChat)
	}
	if err := sess.CheckVoice(); err != nil {
		return err
	}
	sess.Spoke()
	return nil
}

// checkAside keeps a player from advising someone whose rated match they watch,
// in whichever session.
func (l *Lobby) checkAside(sess *people.Session, to people.Identity) error {
	for _, own := range l.env.People.SessionsOf(sess.Who().ID) {
		if r := l.RoomOf(own); r != nil {
			if err := r.CheckAside(own, to); err != nil {
				return err
			}
		}
	}
	return nil
}

// mention passes a line of the lobby's chat to those it names with an @, unless
// they are in the lobby to read it.
func (l *Lobby) mention(sess *people.Session, text string) {
	inLobby := func(theirs *people.Session) bool { return !theirs.OneShot && theirs.Room() == 0 }
	told := []string{sess.Who().ID}
	for _, typed := range mentioned(text) {
		to, err := l.env.People.Find(typed)
		if err != nil || slices.Contains(told, to.ID) || slices.ContainsFunc(l.env.People.SessionsOf(to.ID), inLobby) || l.checkAside(sess, to) != nil {
			continue
		}
		told = append(told, to.ID)
		_ = sess.Send(to, store.ItemMention, text) // The line has been said, whether or not it follows them.
	}
}

// mentioned returns the first few names that text marks with an @.
func mentioned(text string) (names []string) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(` ,:;!?()"'’`, r) }) {
		if typed, ok := strings.CutPrefix(strings.TrimRight(word, "."), "@"); ok && typed != "" && len(names) < maxMentions {
			names = append(names, typed)
		}
	}
	return names
}
