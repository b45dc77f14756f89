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
func (l *Lobby) Say(w *people.Window, text string) error {
	if err := speak(w, text); err != nil {
		return err
	}
	if r := l.RoomOf(w); r != nil {
		if err := keepChat(w, r, text); err != nil {
			return err
		}
		return r.Say(w, text)
	}
	// In a crowded lobby others hear it a little later, but the speaker must not.
	w.ShowLobby(l.Post(w.Said(text)))
	l.mention(w, text)
	return nil
}

// keepChat stores what a player says in a match over days, and passes it on to
// an opponent who is not in the room.
func keepChat(w *people.Window, r *room.Room, text string) error {
	away, kept := r.KeepsChatOf(w)
	if !kept {
		return nil
	}
	return w.LeaveChat(r.Name, text, away, store.AddChat(name.Fold(r.Name), w.Who().Account, text, update.ChatKept))
}

// Tell speaks to one player, wherever they are. It returns their name, and
// whether they are online to hear it now.
func (l *Lobby) Tell(w *people.Window, typed, text string) (recipient string, online bool, err error) {
	to, err := l.env.People.Find(typed)
	switch {
	case err != nil:
		return "", false, err
	case to.ID == w.Who().ID:
		return "", false, errors.New("you cannot send a message to yourself")
	}
	if err := l.checkAside(w, to); err != nil {
		return "", false, err
	}
	if err := speak(w, text); err != nil {
		return "", false, err
	}
	_, offline := l.env.People.FindOnline(to.Name)
	return to.Name, offline == nil, w.Send(to, store.ItemMessage, text)
}

// speak counts a line against the limits on chat, or refuses it.
func speak(w *people.Window, text string) error {
	if err := w.EnsureNamed(); err != nil {
		return err
	}
	if text == "" {
		return errors.New("say what? Try: say hello")
	}
	if n := utf8.RuneCountInString(text); n > MaxChat {
		return fmt.Errorf("that is too long to say: %d characters, and the limit is %d", n, MaxChat)
	}
	if err := w.CheckVoice(); err != nil {
		return err
	}
	w.Spoke()
	return nil
}

// checkAside keeps a player from advising someone whose rated match they watch,
// in whichever window.
func (l *Lobby) checkAside(w *people.Window, to people.Identity) error {
	for _, own := range l.env.People.WindowsOf(w.Who().ID) {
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
func (l *Lobby) mention(w *people.Window, text string) {
	inLobby := func(theirs *people.Window) bool { return !theirs.Brief && theirs.Room() == 0 }
	told := []string{w.Who().ID}
	for _, typed := range mentioned(text) {
		to, err := l.env.People.Find(typed)
		if err != nil || slices.Contains(told, to.ID) || slices.ContainsFunc(l.env.People.WindowsOf(to.ID), inLobby) || l.checkAside(w, to) != nil {
			continue
		}
		told = append(told, to.ID)
		_ = w.Send(to, store.ItemMention, text) // The line has been said, whether or not it follows them.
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
