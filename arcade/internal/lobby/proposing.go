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
	"ssharcade/games/game"
)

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
	def, chosen, err := l.choose(w, p.Game, p.Options)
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
	if err := l.env.Disk.Apply("store an offer", append(with, l.env.Disk.Offering(o))...); err != nil {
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
	if o.Program && !option.TakesPrograms(def, chosen) {
		return false
	}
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
	account, err := l.env.Disk.Account(who.Account)
	if err != nil {
		return 0, nil, err
	}
	toAnswer := 0
	for _, o := range offers {
		if o.Maker == me && o.Game == def.ID {
			return 0, nil, fmt.Errorf("your challenge to %s at %s is waiting already: withdraw %s takes it back", who.Name, def.Title, o.Room)
		}
		// They never see a challenge from someone they ignore, so they could not clear it.
		if o.Invited == who.Account && !account.Settings.Ignores(store.PlayerID(o.Maker)) {
			toAnswer++
		}
	}
	if toAnswer >= maxOpen {
		return 0, nil, fmt.Errorf("%s has %d challenges to answer already", who.Name, maxOpen)
	}
	w.Spoke()
	return who.Account, slices.DeleteFunc(offers, func(o store.Offer) bool { return o.Invited != me }), nil
}

// take starts the match of an offer.
func (l *Lobby) take(w *people.Window, o store.Offer, chosen game.Options) error {
	def, err := l.Game(o.Game)
	if err != nil {
		return err
	}
	who, personal := w.Who(), option.Deal(def, o.Options, chosen)
	spec := match.Spec{
		Game: def, Options: option.WithoutSide(def, option.ForRoom(def, o.Options)), Venue: store.Venue{Room: o.Room, Private: o.Private},
		Entrants: []match.Entrant{
			{Player: game.Player{ID: store.PlayerID(o.Maker), Name: o.MakerName, Program: o.Program, Options: personal[0]}, Account: o.Maker},
			{Player: game.Player{ID: who.ID, Name: who.Name, Program: w.Program, Options: personal[1]}, Account: who.Account},
		},
		With: []store.Effect{o.Ending()},
	}
	if l.env.Sides.LaterFirst(def, room.WishOf(l.env.Disk, def, o.Maker, o.Options), room.WishOf(l.env.Disk, def, who.Account, chosen)) {
		slices.Reverse(spec.Entrants)
		spec.Venue.Owner = 1
	}
	err = l.arrange(spec)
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
	def, err := l.Game(o.Game)
	if err == nil {
		chosen, err = option.Check(def, chosen)
	}
	switch account := w.Who().Account; {
	case err != nil:
		return err
	case o.Maker == account:
		return fmt.Errorf("that offer is your own, and nobody has taken it yet: withdraw %s takes it back", o.Room)
	case o.Invited != 0 && o.Invited != account:
		return fmt.Errorf("%s is a challenge to somebody else", o.Room)
	case w.Program && o.Invited == 0 && !o.Private && !o.Program && !option.TakesPrograms(def, o.Options):
		return room.ErrForPeople
	}
	planned := room.New(def, o.Options)
	planned.Name = o.Room
	if err := cmp.Or(planned.Conflict(chosen), l.checkMayOpen(w)); err != nil {
		return err
	}
	return l.take(w, o, chosen)
}
