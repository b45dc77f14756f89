package lobby

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/share"
	"ssharcade/arcade/internal/store"
)

// makeRoomFor sees that the list which an invitation would join has a place for it: the
// open offers, or its player's challenges. l.naming must be held.
func (l *Lobby) makeRoomFor(inv store.Invitation) error {
	if inv.To.Account != 0 {
		return l.makeRoomForChallenge(inv)
	}
	if inv.Private {
		return nil
	}
	if n, err := l.env.Disk.CountOpenOffers(); err != nil || n < maxOffers { // It is far quicker than to read them.
		return err
	}
	offers, err := l.openOffers()
	if err != nil || len(offers) < maxOffers {
		return err
	}
	i := share.Displaced(offers, store.Invitation.Holder, inv.Holder(), nil)
	if i < 0 {
		return fmt.Errorf("there are %d offers already, which is the limit: take one, or challenge someone", maxOffers)
	}
	return l.displace(offers[i].ID)
}

func (l *Lobby) makeRoomForChallenge(inv store.Invitation) error {
	theirs, err := l.Invitations(inv.To.Account)
	if err != nil {
		return err
	}
	account, err := l.env.Disk.Account(inv.To.Account)
	if err != nil {
		return err
	}
	// They never see a challenge from someone they ignore, so it takes no place.
	hidden := func(c store.Invitation) bool { return c.To.ID != inv.To.ID || account.Settings.Ignores(c.From.ID) }
	if theirs = slices.DeleteFunc(theirs, hidden); len(theirs) < maxOpen {
		return nil
	}
	holder := func(c store.Invitation) share.Holder { return account.Favouring(c.Holder()) }
	i := share.Displaced(theirs, holder, holder(inv), nil)
	if i < 0 {
		return fmt.Errorf("%s has %d challenges to answer already", inv.To.Name, maxOpen)
	}
	if hidden(inv) {
		return nil
	}
	return l.displace(theirs[i].ID)
}

// displace ends a stored invitation whose place another needs.
func (l *Lobby) displace(id int64) error {
	found, err := l.env.Disk.Invitations(id)
	if len(found) == 0 {
		return err
	}
	inv := found[0]
	text := fmt.Sprintf("Your invitation to %s in %s has ended: too many were waiting, and your address had made most.", l.Title(inv.Game), inv.Room)
	if err := l.end(inv, store.Item{Text: text}); !errors.Is(err, errGone) {
		return err
	}
	return nil
}
