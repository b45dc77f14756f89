package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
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

// A Proposal asks for a match over days.
type Proposal struct {
	Game    string
	Options game.Options
	// Opponent, if not empty, makes it a challenge to the player of that name.
	Opponent string
	// Room, if not empty, names the room, which Private keeps off all lists.
	Room    string
	Private bool
}

// Propose starts a match over days if a like offer is waiting: the opponent's
// own challenge or, failing an opponent, anyone's open offer. Otherwise, and
// always if it names a room, it leaves an offer. It returns the room's name.
func (l *Lobby) Propose(w *people.Window, p Proposal) (roomName string, started bool, err error) {
	def, chosen, err := l.choose(p.Game, p.Options)
	if err != nil {
		return "", false, err
	}
	if option.MoveTime(def, chosen) == 0 {
		return "", false, errors.New("say how many days each move may take, such as days=3")
	}
	if err := l.checkMayOpen(w); err != nil {
		return "", false, err
	}
	o := store.Offer{Game: def.ID, Options: maps.Clone(chosen), Maker: w.Who().Account, Program: w.Program, Private: p.Private}
	maps.Copy(o.Options, option.ForRoom(def, chosen))

	l.naming.Lock() // It also lets two who propose at once meet.
	defer l.naming.Unlock()
	var waiting []store.Offer
	var with []store.Effect
	switch {
	case p.Room != "":
		if o.Room, err = l.roomName(w, p.Room, p.Private); err == nil {
			err = l.checkName(o.Room)
		}
	case p.Opponent != "":
		o.Invited, waiting, err = l.challengeable(w, def, p.Opponent)
	default:
		waiting, err = l.openOffers(def.ID, 1000)
	}
	if err != nil {
		return "", false, err
	}
	for _, other := range waiting {
		if other.Maker != o.Maker && suits(def, chosen, other) && !slices.Contains(w.Now().Me.IgnoredIDs, store.PlayerID(other.Maker)) {
			if err := l.take(w, other, chosen); !errors.Is(err, errNoOffer) {
				return other.Room, err == nil, err
			}
		}
	}
	if o.Room, err = l.freeName(def, o.Room); err != nil {
		return "", false, err
	}
	o.Folded, o.Expires = name.Fold(o.Room), time.Now().Add(offerTime)
	if o.Invited != 0 {
		with = append(with, l.env.Disk.Posting(store.Item{
			To: o.Invited, From: o.Maker, Kind: store.ItemChallenge, Topic: o.Topic(), Room: o.Room,
			Text: fmt.Sprintf("%[1]s challenges you to %[2]s, with %[3]s for each move: accept %[1]s, or reject %[1]s",
				store.Sender, def.Title, option.SpellMoveTime(chosen)),
		}))
	}
	if err := l.env.Disk.Saved("store an offer", l.env.Disk.Apply("store an offer", append(with, l.env.Disk.Offering(o))...)); err != nil {
		return "", false, err
	}
	l.offersChanged(o)
	return o.Room, false, nil
}

func (l *Lobby) propose(w *people.Window, p Proposal) error {
	_, _, err := l.Propose(w, p)
	return err
}

// suits reports whether an offer is what quick play would pick for the chosen options.
func suits(def *game.Def, chosen game.Options, o store.Offer) bool {
	return o.Game == def.ID && room.New(def, o.Options).Conflict(exact(def, chosen)) == nil
}

// checkMayOpen refuses a player who may not have one more match over days.
func (l *Lobby) checkMayOpen(w *people.Window) error {
	if err := w.EnsureNamed(); err != nil {
		return err
	}
	account := w.Who().Account
	if account == 0 {
		return errors.New("a match over days needs a key, so that you can come back to it: run ssh-keygen, then connect again")
	}
	matches, err := l.Matches(account)
	if err != nil {
		return err
	}
	offers, err := l.Offers(account)
	if err != nil {
		return err
	}
	if len(matches)+len(slices.DeleteFunc(offers, func(o store.Offer) bool { return o.Maker != account })) >= maxOpen {
		return fmt.Errorf("you have %d matches and offers over days, which is the limit: finish or withdraw one first", maxOpen)
	}
	return l.CheckPace(w)
}

// challengeable returns the account of a player whom w may challenge, and the
// challenges that they have sent w.
func (l *Lobby) challengeable(w *people.Window, def *game.Def, opponent string) (int64, []store.Offer, error) {
	me := w.Who().Account
	who, err := l.env.People.Find(opponent)
	switch {
	case err != nil:
		return 0, nil, err
	case who.Account == me:
		return 0, nil, errors.New("you cannot challenge yourself")
	case who.Account == 0:
		return 0, nil, fmt.Errorf("%s is a guest, who could not come back to a match over days", who.Name)
	}
	offers, err := l.Offers(who.Account)
	if err = cmp.Or(err, w.CheckVoice()); err != nil {
		return 0, nil, err
	}
	if received := slices.DeleteFunc(slices.Clone(offers), func(o store.Offer) bool { return o.Invited != who.Account }); len(received) >= maxOpen {
		return 0, nil, fmt.Errorf("%s has %d challenges to answer already", who.Name, maxOpen)
	} else if i := slices.IndexFunc(received, func(o store.Offer) bool { return o.Maker == me && o.Game == def.ID }); i >= 0 {
		return 0, nil, fmt.Errorf("your challenge to %s at %s is waiting already: withdraw %s takes it back", who.Name, def.Title, received[i].Room)
	}
	w.Spoke()
	return who.Account, slices.DeleteFunc(offers, func(o store.Offer) bool { return o.Invited != me }), nil
}

// take starts the match of an offer. Its maker has the first seat.
func (l *Lobby) take(w *people.Window, o store.Offer, chosen game.Options) error {
	def, err := l.Game(o.Game)
	if err != nil {
		return err
	}
	who, personal := w.Who(), option.Deal(def, o.Options, chosen)
	err = l.arrange(match.Spec{
		Game: def, Options: option.ForRoom(def, o.Options), Venue: store.Venue{Room: o.Room, Private: o.Private},
		Entrants: []match.Entrant{
			{Player: game.Player{ID: store.PlayerID(o.Maker), Name: o.MakerName, Program: o.Program, Options: personal[0]}, Account: o.Maker},
			{Player: game.Player{ID: who.ID, Name: who.Name, Program: w.Program, Options: personal[1]}, Account: who.Account},
		},
		With: []store.Effect{o.Ending()},
	})
	if errors.Is(err, store.ErrNotFound) {
		return errNoOffer
	} else if err == nil {
		l.offersChanged(o)
		l.show(w, o.Room)
	}
	return err
}

// answer takes an offer that the player has picked.
func (l *Lobby) answer(w *people.Window, o store.Offer, chosen game.Options) error {
	def, chosen, err := l.choose(o.Game, chosen)
	switch account := w.Who().Account; {
	case err != nil:
		return err
	case o.Maker == account:
		return fmt.Errorf("that offer is your own, and nobody has taken it yet: withdraw %s takes it back", o.Room)
	case o.Invited != 0 && o.Invited != account:
		return fmt.Errorf("%s is a challenge to somebody else", o.Room)
	}
	planned := room.New(def, o.Options)
	planned.Name = o.Room
	if err := cmp.Or(planned.Conflict(chosen), l.checkMayOpen(w)); err != nil {
		return err
	}
	return l.take(w, o, chosen)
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
	err = l.Visit(typed, func(r *room.Room) error {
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
	const what = "end an offer"
	err := l.env.Disk.Apply(what, append(with, o.Ending())...)
	if errors.Is(err, store.ErrNotFound) {
		return errNoOffer
	}
	l.offersChanged(o)
	return l.env.Disk.Saved(what, err)
}

// toMaker tells the maker of an offer what has become of it.
func (l *Lobby) toMaker(o store.Offer, from int64, text string) store.Effect {
	return l.env.Disk.Posting(store.Item{To: o.Maker, From: from, Kind: store.ItemNews, Text: text})
}

func (l *Lobby) title(gameID string) string {
	if def, err := l.Game(gameID); err == nil {
		return def.Title
	}
	return gameID
}

func (l *Lobby) offerIn(roomName string) (store.Offer, error) {
	o, err := l.env.Disk.OfferIn(name.Fold(roomName))
	if errors.Is(err, store.ErrNotFound) {
		return o, errNoOffer
	} else if err != nil {
		return o, l.env.Disk.ReadFailed("read an offer", err)
	}
	return o, nil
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
		return nil, l.env.Disk.ReadFailed("read offers", err)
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

// listOffers puts the oldest open offers in the lobby.
func (l *Lobby) listOffers() {
	l.surveying.Lock()
	defer l.surveying.Unlock()
	offers, err := l.openOffers("", offersListed)
	if err != nil {
		return // The host has been told.
	}
	l.offered = l.offered[:0]
	for _, o := range offers {
		l.offered = append(l.offered, l.listing(o))
	}
	l.bulletin.Touch()
}

// listing shows an offer of a game that is on offer as a room with one free seat.
func (l *Lobby) listing(o store.Offer) update.Listing {
	def, _ := l.Game(o.Game)
	return update.Listing{
		Name: o.Room, Game: o.Game, Options: option.ForRoom(def, o.Options), Phase: update.Waiting, Open: true, OverDays: true,
		Names: []string{o.MakerName}, Taken: option.Deal(def, o.Options), Seated: 1, Seats: 2,
	}
}
