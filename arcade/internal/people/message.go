package people

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/share"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// The bounds on the unread messages in an inbox, which leave room for its other
// items. The guests of an address count as one sender, since each session makes a new one.
const (
	maxUnread        = store.InboxSize * 3 / 5
	maxUnreadFromOne = 20
)

// rowSize is the bytes that a stored message or friend takes, besides any text.
const rowSize = 100

// Send passes the player's words to another: through their inbox or, for a
// guest, straight to their sessions. If they ignore the player, nothing happens,
// and the player cannot tell.
func (sess *Session) Send(to Identity, kind store.ItemKind, text string) error {
	d, me := sess.d, sess.Who()
	item := store.Item{To: to.Account, Kind: kind, From: me.Account, Program: sess.Program, Text: text}
	if me.Account == 0 {
		item.Guest = me.Name
	}
	if to.Account == 0 {
		line := Item{store.PostedItem{Item: item, Name: me.Name}}.line(update.News)
		for _, theirs := range d.attended(to.ID) {
			if theirs.Now().Me.Hears(me.Said(text)) {
				theirs.notify(line)
			}
		}
		return nil
	}

	posting, err := sess.posting(to, item)
	if len(posting) == 0 || err != nil {
		return err
	}
	return d.Disk.Apply("post to an inbox", posting...)
}

// LeaveChat stores the effect that keeps a line of a room's chat, and with it posts
// the line to those of the room's players who are away and do not ignore sess.
func (sess *Session) LeaveChat(roomName, text string, away []Identity, keep store.Effect) error {
	if err := sess.Meter.Store(rowSize + len(text)); err != nil {
		return err
	}
	effects := []store.Effect{keep}
	for _, to := range away {
		posting, err := sess.posting(to, store.Item{To: to.Account, Kind: store.ItemChat, From: sess.Who().Account, Program: sess.Program, Room: roomName, Text: text})
		if err != nil {
			return err
		}
		effects = append(effects, posting...)
	}
	return sess.d.Disk.Apply("store chat", effects...)
}

// posting returns what puts the player's words in an inbox: nothing, if its
// owner ignores them.
func (sess *Session) posting(to Identity, item store.Item) ([]store.Effect, error) {
	d := sess.d
	if err := sess.Meter.Store(rowSize + len(item.Text)); err != nil {
		return nil, err
	}
	account, err := d.Disk.Account(to.Account)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fmt.Errorf("%s has just deleted their account", to.Name)
	} else if err != nil {
		return nil, err
	}
	if account.Settings.Ignores(sess.Who().ID) {
		return nil, nil
	}
	item.Origin = sess.Origin
	effects, err := d.makeRoomFor(item, account)
	return append(effects, d.Disk.Posting(item)), err
}

// makeRoomFor returns what gives a message a place among the unread ones, or refuses it.
func (d *Directory) makeRoomFor(message store.Item, to store.Account) ([]store.Effect, error) {
	items, err := d.Disk.Inbox(to.ID)
	if err != nil {
		return nil, err
	}
	unread := slices.DeleteFunc(items, func(x store.PostedItem) bool { return x.Seen || !x.Kind.Spoken() })
	holder := func(x store.PostedItem) share.Holder {
		return to.Favouring(share.Holder{Origin: x.Origin, Account: x.From})
	}
	var effects []store.Effect
	if len(unread) >= maxUnread {
		i := share.Displaced(unread, holder, holder(store.PostedItem{Item: message}), nil)
		if i < 0 {
			return nil, fmt.Errorf("the inbox of %s is full: try again when they have read it", to.Name)
		}
		effects = append(effects, store.DropItem(unread[i].ID))
		if dropped := unread[i]; dropped.Kind == store.ItemMessage { // Other words stay in the chat where they were said.
			effects = append(effects, d.Disk.Posting(lossOf(dropped)))
		}
	}
	fromOne := slices.DeleteFunc(unread, func(x store.PostedItem) bool {
		return x.From != message.From || x.From == 0 && x.Origin != message.Origin
	})
	if len(fromOne) >= maxUnreadFromOne {
		from := "you"
		if message.From == 0 {
			from = "guests at your address"
		}
		return nil, fmt.Errorf("%s has %d unread messages from %s, which is the limit: wait until they have read them", to.Name, maxUnreadFromOne, from)
	}
	return effects, nil
}

// lossOf tells the sender of a message that it was dropped. A guest has no inbox,
// so then the one it was meant for is told.
func lossOf(message store.PostedItem) store.Item {
	if message.From == 0 {
		return store.Item{
			To: message.To, Kind: store.ItemNews, Topic: "dropped",
			Text: "Your inbox was full, so messages from guests were dropped unread. The last was from " + message.Guest + ".",
		}
	}
	return store.Item{
		To: message.From, Kind: store.ItemNews, From: message.To,
		Text: "Your message to " + store.Sender + " was dropped unread, since their inbox was full and your address had sent most: " + message.Text,
	}
}
