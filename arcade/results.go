package arcade

import (
	"fmt"
	"math"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/store"
)

// postResults puts each result in the inboxes of the players who were not there
// to see it, until the arcade closes.
func (a *Arcade) postResults() {
	a.disk.Follow(a.ctx, disk.Reader{Name: "inbox", Read: func(m store.Match) (posts []store.Effect, _ error) {
		for seat, p := range m.Players {
			if p.Absent && p.Account != 0 {
				posts = append(posts, a.disk.Posting(resultItem(m, seat, a.lobby.Title(m.Game))))
			}
		}
		return posts, nil
	}})
}

// resultItem words a match for the player in a seat. It holds no account's name,
// which may change or be erased.
func resultItem(m store.Match, seat int, title string) store.Item {
	me := m.Players[seat]
	item := store.Item{To: me.Account, Kind: store.ItemResult, Match: m.ID}
	outcome := fmt.Sprintf("took place %d of %d in %s", me.Rank, len(m.Players), title)
	switch len(m.Players) {
	case 1:
		outcome = fmt.Sprintf("scored %d in %s", me.Score, title)
	case 2:
		other, verb := m.Players[1-seat], "drew with"
		if me.Rank < other.Rank {
			verb = "won against"
		} else if me.Rank > other.Rank {
			verb = "lost to"
		}
		if item.From = other.Account; item.From != 0 {
			other.Name = store.Sender
		}
		outcome = fmt.Sprintf("%s %s at %s", verb, other.Name, title)
	}
	if before, after := math.Round(me.Before), math.Round(me.After); me.Rated {
		outcome += fmt.Sprintf(", and your rating went from %.0f to %.0f", before, after)
	}
	start := "While you were away, you"
	if m.Options["days"] != "" { // Its players are mostly away, even the one who made the last move.
		start = "You"
	}
	item.Text = fmt.Sprintf("%s %s. See it with replay %d.", start, outcome, m.ID)
	return item
}
