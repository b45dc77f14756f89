package room

import (
	"errors"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// A gallery is the watchers' talk. In a rated match it could help a player, so
// the players read it only afterwards.
type gallery struct {
	// chat is the room's chat as watchers have heard it, or nil while that is
	// what the players have heard.
	chat []update.Line
	// unheard is what the players have yet to read.
	unheard []update.Line
	// shown is the room with that chat, and of is the players' that it was made from.
	shown, of *update.Room
}

// keepsApart reports whether the players may not hear w just now.
func (t *table) keepsApart(w *people.Window) bool {
	_, unrated := t.stakes()
	return t.members[w.Who().ID] == nil && t.midMatch() && unrated == ""
}

func (t *table) say(w *people.Window, text string) {
	g, line := &t.gallery, w.Said(text)
	t.audience.hurry(w)
	t.hurry(t.memberAt(w))
	if !t.keepsApart(w) {
		t.addChat(line)
		return
	}
	if g.chat == nil {
		g.chat = t.chat
	}
	if len(g.unheard) == 0 {
		note := update.Line{Kind: update.News, Text: "The match is rated, so its players will read watchers' talk afterwards."}
		if t.OverDays { // The room will have slept by then.
			note.Text = "The match is rated, so its players do not hear watchers, whose talk is not kept."
		}
		g.chat = update.Append(g.chat, note, update.ChatKept)
	}
	g.chat, g.of = update.Append(g.chat, line, update.ChatKept), nil
	g.unheard = update.Append(g.unheard, line, update.ChatKept-1)
}

// openGallery lets the players read what was said during their match.
func (t *table) openGallery() {
	g := &t.gallery
	if len(g.unheard) > 0 {
		t.chat = update.Append(t.chat, update.Line{Kind: update.News, Text: "The watchers said:"}, update.ChatKept)
	}
	for _, line := range g.unheard {
		t.chat = update.Append(t.chat, line, update.ChatKept)
	}
	g.unheard = nil
}

// shownToWatchers returns the room as its watchers see it.
func (t *table) shownToWatchers() *update.Room {
	g := &t.gallery
	if g.chat == nil {
		return t.shown
	}
	if g.of != t.shown {
		room := *t.shown
		room.Chat = g.chat
		g.shown, g.of = &room, t.shown
	}
	return g.shown
}

// CheckAside refuses a private word from w to a player of the rated match that
// it watches. It is the one function here that runs on the caller's goroutine.
func (r *Room) CheckAside(w *people.Window, to people.Identity) (err error) {
	r.tell(func(t *table) {
		if t.members[to.ID] != nil && t.keepsApart(w) {
			err = errors.New(to.Name + " is playing the rated match that you are watching: say it here, and they will read it afterwards")
		}
	})
	return err
}
