package update

import "slices"

// A Cursor is how far a door that only appends has got through a session's updates.
type Cursor struct {
	// Frame is that of the last update.
	Frame Frame
	// The Seq of the last line of each kind.
	notice, lobbyChat, roomChat, feed uint64
	challenges                        []Challenge
}

// A Delta is what an update has that those before it had not.
type Delta struct {
	// Was is the frame before. Moved is true if it was of another place.
	Was   Frame
	Moved bool
	// Chat is what the player may hear where they are. Announcements are in Notices.
	Notices, Chat, Feed []Line
	Challenges          []Challenge
}

// Advance moves the cursor on to u, and returns what is new in it.
func (c *Cursor) Advance(u Update) Delta {
	d := Delta{Was: c.Frame, Moved: c.Frame.RoomName() != u.RoomName(), Notices: Unseen(u.Notices, &c.notice)}
	if d.Moved {
		c.roomChat = 0
	}
	var chat []Line
	if u.Room != nil {
		chat = Unseen(u.Room.Chat, &c.roomChat)
	} else {
		chat, d.Feed = Unseen(u.Lobby.Chat, &c.lobbyChat), Unseen(u.Lobby.Feed, &c.feed)
	}
	for _, l := range chat {
		if u.Me.Hears(l) && l.Kind != Announcement {
			d.Chat = append(d.Chat, l)
		}
	}
	for _, x := range u.Me.Challenges {
		if !slices.ContainsFunc(c.challenges, func(old Challenge) bool { return old.Room == x.Room }) {
			d.Challenges = append(d.Challenges, x)
		}
	}
	c.Frame, c.challenges = u.Frame, u.Me.Challenges
	return d
}

// RoomName returns the name of the frame's room, or "" in the lobby.
func (f Frame) RoomName() string {
	if f.Room == nil {
		return ""
	}
	return f.Room.Name
}
