package people

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// An Item is something in a player's inbox.
type Item struct{ store.PostedItem }

// Sentence words the item as a notice.
func (x Item) Sentence() string {
	from := x.Name
	if x.Guest != "" {
		from += " (guest)"
	}
	switch from = update.Labelled(from, x.Program); x.Kind {
	case store.ItemMessage:
		return from + " tells you: " + x.Text
	case store.ItemMention:
		return from + " said in the lobby: " + x.Text
	case store.ItemChat:
		return from + " said in " + x.Room + ": " + x.Text
	default:
		return x.Text
	}
}

func (x Item) line(kind update.LineKind) update.Line {
	l := update.Line{Kind: kind, Text: x.Sentence(), Item: string(x.Kind), About: x.Room}
	if x.Standing() {
		l.Room = x.Room
	}
	if x.Kind.Spoken() {
		l.From, l.Guest, l.Program = x.Name, x.Guest != "", x.Program
	}
	return l
}

// Inbox returns the player's items, oldest first, and marks them as seen.
func (sess *Session) Inbox() ([]Item, error) {
	var all []Item
	err := sess.readInbox(func(items []Item) []Item {
		all = items
		return items
	})
	return all, err
}

// readInbox passes the player's items to show, without what those whom they
// ignore have said or proposed. The items that show returns are marked as seen.
func (sess *Session) readInbox(show func([]Item) (shown []Item)) error {
	d, p := sess.d, sess.person.Load()
	p.delivering.Lock()
	defer p.delivering.Unlock()
	stored, err := d.Disk.Inbox(p.who().Account)
	if err != nil {
		return err
	}
	var items []Item
	var seen []int64
	ignored := sess.Now().Me.IgnoredIDs
	for _, x := range stored {
		if personal := x.Kind.Spoken() || x.Kind == store.ItemChallenge; !personal || !slices.Contains(ignored, store.PlayerID(x.From)) {
			items = append(items, Item{x})
		} else if !x.Seen { // Or it would take the room of an unread message for ever.
			seen = append(seen, x.ID)
		}
	}
	for _, x := range show(items) {
		if !x.Seen {
			seen = append(seen, x.ID)
		}
	}
	if len(seen) > 0 {
		_ = d.Disk.MarkSeen(seen) // At worst they are told twice.
	}
	return nil
}

// tellMissed gives a session that has just opened the "since you left".
func (sess *Session) tellMissed() {
	const most = 5
	_ = sess.readInbox(func(items []Item) []Item { // If it cannot be read, it keeps for the next session.
		var standing, unseen []Item
		for _, x := range items {
			if x.Standing() {
				standing = append(standing, x)
			} else if !x.Seen {
				unseen = append(unseen, x)
			}
		}
		// Neither sort crowds out the other, and of the news the latest is told.
		waiting := len(standing) + len(unseen)
		standing = standing[:min(len(standing), max(most-2, most-len(unseen)))]
		told := slices.Concat(standing, unseen[max(0, len(standing)+len(unseen)-most):])
		if waiting > 0 {
			sess.Tell(update.Missed, "Since you left:")
		}
		for _, x := range told {
			sess.notify(x.line(update.Missed))
		}
		if more := waiting - len(told); more > 0 {
			sess.Tell(update.Missed, fmt.Sprintf("And %d more: inbox lists them.", more))
		}
		return items
	})
}

// Deliver tells players who are online of each item that is stored after the one
// with the ID after, whoever posts it. It returns when ctx ends.
func (d *Directory) Deliver(ctx context.Context, after int64) {
	const retryEvery = 500 * time.Millisecond
	held := map[int64]bool{} // The accounts whose news waits for a match to end.
	for ctx.Err() == nil {
		next := d.Disk.NextPost()
		posted, _ := d.Disk.PostedAfter(after) // If it fails, the next post tries again.
		due := map[int64]bool{}
		for _, x := range posted {
			due[x.To], after = true, x.ID
		}
		for account := range held {
			if !slices.ContainsFunc(d.attended(store.PlayerID(account)), (*Session).inLiveMatch) {
				due[account] = true
			}
		}
		for account := range due {
			if held[account] = d.deliver(account); !held[account] {
				delete(held, account)
			}
		}
		var retry <-chan time.Time
		if len(held) > 0 {
			retry = time.After(retryEvery)
		}
		select {
		case <-next:
		case <-retry:
		case <-ctx.Done():
		}
	}
}

// deliver tells an account's open sessions what they have not seen. During a live
// match only other players' words get through, and it reports whether it held
// anything back.
func (d *Directory) deliver(account int64) (held bool) {
	sessions := d.attended(store.PlayerID(account))
	if len(sessions) == 0 {
		return false
	}
	_ = sessions[0].readInbox(func(items []Item) (told []Item) { // If it cannot be read, it keeps for the next session.
		playing := slices.ContainsFunc(sessions, (*Session).inLiveMatch)
		for _, x := range items {
			switch {
			case x.Seen:
			case x.Kind == store.ItemChallenge: // Their sessions show it as they do a live one.
				told = append(told, x)
			case playing && !x.Kind.Spoken():
				held = true
			default:
				told = append(told, x)
				for _, sess := range sessions {
					if r := sess.Now().Room; r == nil || r.Name != x.Room { // In that room they can see it for themselves.
						sess.notify(x.line(update.News))
					}
				}
			}
		}
		return told
	})
	return held
}

// attended returns the sessions of a player in which a notice would be read.
func (d *Directory) attended(id string) []*Session {
	return slices.DeleteFunc(d.SessionsOf(id), (*Session).unattended)
}

// inLiveMatch reports whether the session's player is in a match that needs
// their attention until it ends.
func (sess *Session) inLiveMatch() bool {
	f := sess.Now().Frame
	return f.Role == update.RolePlayer && f.Room.Phase == update.Playing && !f.Room.Plan.DropIn && !f.Room.OverDays
}
