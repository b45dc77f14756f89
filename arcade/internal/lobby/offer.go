package lobby

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

const (
	// maxOpen bounds a player's matches over days together with the offers that
	// they have made, and apart from those the challenges that they have been sent.
	maxOpen = 20
	// offerTime is how long an offer or a challenge waits for an answer.
	offerTime = 7 * 24 * time.Hour
	// offersListed is how many open offers the lobby shows.
	offersListed = 20
)

var errNoOffer = errors.New("that offer has been taken, withdrawn or has expired")

// notStarted refuses a visit to a room that is only an offer so far.
type notStarted struct{ store.Offer }

func (o notStarted) Error() string {
	return "the match in " + o.Room + " has not started: it is waiting for a second player"
}

// Withdraw takes back one of the player's offers or challenges.
func (l *Lobby) Withdraw(w *people.Window, roomName string) error {
	o, err := l.offerIn(roomName)
	if errors.Is(err, errNoOffer) || err == nil && o.Maker != w.Who().Account {
		return fmt.Errorf("you have no offer called %q: it may have been taken, and matches lists those", roomName)
	} else if err != nil {
		return err
	}
	return l.endOffer(o)
}

// CloseRoom closes a room or an offer, and returns its name. why is given that
// name, and words the news for the players. A match under way is void.
func (l *Lobby) CloseRoom(typed string, why func(roomName string) string) (roomName string, err error) {
	err = l.visit(nil, typed, func(r *room.Room) error {
		roomName = r.Name
		r.Close(why(r.Name))
		return nil
	})
	if o, ok := errors.AsType[notStarted](err); ok {
		return o.Room, l.endOffer(o.Offer, l.toMaker(o.Offer, 0, why(o.Room)))
	}
	return roomName, err
}

func (l *Lobby) endOffer(o store.Offer, with ...store.Effect) error {
	err := l.env.Disk.Apply("end an offer", append(with, o.Ending())...)
	if errors.Is(err, store.ErrNotFound) {
		return errNoOffer
	}
	l.offersChanged(o)
	return err
}

// toMaker tells the maker of an offer what has become of it.
func (l *Lobby) toMaker(o store.Offer, from int64, text string) store.Effect {
	return l.env.Disk.Posting(store.Item{To: o.Maker, From: from, Kind: store.ItemNews, Text: text})
}

// Title returns that of a game, or its ID if it is no longer on offer.
func (l *Lobby) Title(gameID string) string {
	if def, err := l.Game(gameID); err == nil {
		return def.Title
	}
	return gameID
}

func (l *Lobby) offerIn(roomName string) (store.Offer, error) {
	o, err := l.env.Disk.OfferIn(name.Fold(roomName))
	if errors.Is(err, store.ErrNotFound) {
		return o, errNoOffer
	}
	return o, err
}

// Offers returns those that an account has made or been sent, oldest first.
func (l *Lobby) Offers(account int64) ([]store.Offer, error) {
	return l.playable(l.env.Disk.OffersOf(account))
}

func (l *Lobby) openOffers(gameID string, limit int) ([]store.Offer, error) {
	return l.playable(l.env.Disk.OpenOffers(gameID, limit))
}

// playable leaves out of a reading the offers of games that the host has taken away.
func (l *Lobby) playable(offers []store.Offer, err error) ([]store.Offer, error) {
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(offers, func(o store.Offer) bool { return !l.offers(o.Game) }), nil
}

// offersChanged shows that offers have come or gone to those whom they concern.
func (l *Lobby) offersChanged(offers ...store.Offer) {
	for _, o := range offers {
		l.refresh(o.Maker, o.Invited)
	}
	if slices.ContainsFunc(offers, func(o store.Offer) bool { return o.Invited == 0 }) {
		l.listOffers()
	}
}

// listOffers puts the oldest open offers in the lobby: each maker's first, then
// their second and so on, so that a few players cannot fill the list.
func (l *Lobby) listOffers() {
	l.surveying.Lock()
	defer l.surveying.Unlock()
	offers, err := l.openOffers("", offersListed*maxOpen)
	if err != nil {
		return // The host has been told.
	}
	made, place := map[int64]int{}, map[int64]int{} // By maker, and by offer.
	for _, o := range offers {
		made[o.Maker]++
		place[o.ID] = made[o.Maker]
	}
	slices.SortStableFunc(offers, func(a, b store.Offer) int { return place[a.ID] - place[b.ID] })
	l.offered = l.offered[:0]
	for _, o := range offers[:min(len(offers), offersListed)] {
		l.offered = append(l.offered, l.listing(o))
	}
	l.bulletin.Touch()
}

// listing shows an offer of a game that is on offer as a room with one free seat.
func (l *Lobby) listing(o store.Offer) update.Listing {
	def, _ := l.Game(o.Game)
	listing := update.Listing{
		Name: o.Room, Game: o.Game, Options: option.ForRoom(def, o.Options), Phase: update.Waiting, Open: true, OverDays: true,
		Names: []string{o.MakerName}, Taken: option.Deal(def, o.Options), Seated: 1, Seats: 2,
	}
	if o.Program {
		listing.Programs = listing.Names
	}
	return listing
}
