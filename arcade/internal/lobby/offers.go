package lobby

import (
	"slices"
	"time"

	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/share"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

const (
	// offersListed is how many invitations to anyone the lobby shows.
	offersListed = 20
	// With more than fewOffers to choose from, a change shows after relistAfter.
	fewOffers, relistAfter = 200, 250 * time.Millisecond
)

// offersChanged lists the open offers again. If they are many, it does so a moment
// later and once for all the changes until then, so that no player waits for it.
func (l *Lobby) offersChanged() {
	if !l.manyOffers.Load() {
		l.listOffers()
	} else if l.relisting.CompareAndSwap(false, true) {
		l.env.Workers.Go(func() {
			if update.Sleep(l.env.Ctx, relistAfter) {
				l.relisting.Store(false)
				l.listOffers()
			}
		})
	}
}

// listOffers puts a fair choice of the open offers in the lobby.
func (l *Lobby) listOffers() {
	l.listingMu.Lock()
	defer l.listingMu.Unlock()
	offers, err := l.openOffers()
	if err != nil {
		return // The host has been told.
	}
	l.manyOffers.Store(len(offers) > fewOffers)
	var chosen []int64
	for _, inv := range share.Order(offers, store.Invitation.Holder)[:min(len(offers), offersListed)] {
		chosen = append(chosen, inv.ID)
	}
	if offers, err = l.env.Disk.Invitations(chosen...); err != nil {
		return
	}
	slices.SortFunc(offers, func(a, b store.Invitation) int { return slices.Index(chosen, a.ID) - slices.Index(chosen, b.ID) })
	l.offered = l.offered[:0]
	for _, inv := range offers {
		l.offered = append(l.offered, l.listing(inv))
	}
	l.bulletin.Touch()
}

// openOffers is [store.Store.OpenOffers] for the games on offer.
func (l *Lobby) openOffers() ([]store.Invitation, error) {
	ids := make([]string, len(l.games))
	for i, def := range l.games {
		ids[i] = def.ID
	}
	return l.env.Disk.OpenOffers(ids)
}

// listing shows an invitation to one of the arcade's games as a room with one free seat.
func (l *Lobby) listing(inv store.Invitation) update.Listing {
	def, _ := l.Game(inv.Game)
	listing := update.Listing{
		Name: inv.Room, Game: inv.Game, Options: option.ForRoom(def, inv.Options), Phase: update.Waiting, Open: true, OverDays: true,
		Names: []string{inv.From.Name}, Taken: option.Deal(def, inv.Options), Seated: 1, Seats: 2,
	}
	if inv.Program {
		listing.Programs = listing.Names
	}
	return listing
}
