package tournament

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/share"
	"ssharcade/arcade/internal/store"
)

// minCrowd is the fewest entries from one address that Clear removes. With fewer, it
// would tell an organiser who lives with whom.
const minCrowd = 5

// holder returns whose share an entry is in. The organiser's own address may have
// every place, so that an office can fill its tournament.
func (t *tournament) holder(e store.Entry) share.Holder {
	if e.Origin == t.Origin || isOut(e) {
		return share.Holder{}
	}
	return share.Holder{Origin: e.Origin}
}

// displaced returns the index of the entry that gives way to a newcomer's in a full
// tournament, or -1. Nobody who has been paired does.
func (t *tournament) displaced(newcomer store.Entry) int {
	paired := map[store.Entry]bool{}
	note := func(players []int) {
		for _, p := range players {
			paired[t.Entries[p]] = true
		}
	}
	for _, b := range t.Bouts {
		note(b.Players)
	}
	for _, c := range t.pending {
		note(c.Players)
	}
	return share.Displaced(t.Entries, t.holder, t.holder(newcomer), func(e store.Entry) bool { return paired[e] })
}

// Clear removes all the players from the address that has most, other than the organiser's,
// and lets nobody else join from there. Only the organiser or an admin may.
func (sess Session) Clear(typed string) error {
	return sess.organise(typed, "clear it", unlessOver(func(t *tournament) error {
		origin, held := share.Largest(t.Entries, t.holder)
		if held < minCrowd {
			return fmt.Errorf("no address but the organiser's has %d players in %s: tournament remove takes out one", minCrowd, t.Name)
		}
		effects := []store.Effect{store.BarFromTournament(t.ID, append(slices.Clone(t.Barred), origin))}
		var crowd []int
		for p, e := range t.Entries {
			if t.holder(e).Origin == origin {
				crowd, effects = append(crowd, p), append(effects, t.marking(p, removed))
			}
		}
		if err := t.change(effects...); err != nil {
			return err
		}
		for _, p := range crowd {
			t.tell(p, "The organiser has removed everyone at your address from the tournament "+t.Name+".")
		}
		return nil
	}))
}
