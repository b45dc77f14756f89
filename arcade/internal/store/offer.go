package store

import (
	"database/sql"
	"time"

	"ssharcade/games/game"
)

// An Offer is a match over days that waits for its second player.
type Offer struct {
	// Folded is the name of the room, in the form by which it is looked up.
	Room, Folded string
	Game         string
	// Options are the room's, with the maker's personal ones.
	Options game.Options
	// Maker is an account, and so is Invited, which makes the offer a challenge.
	// It is zero if anyone may take the offer.
	Maker, Invited int64
	// Program is true if the maker came in as one.
	Program, Private bool
	Expires          time.Time

	// These are filled in on reading.
	ID                     int64
	MakerName, InvitedName string
}

// Topic is that of the items that tell of the offer. They are retracted when it ends.
func (o Offer) Topic() string { return "offer:" + o.Folded }

// Offering stores an offer.
func (s *Store) Offering(o Offer) Effect {
	return func(tx *sql.Tx) error {
		downtime, err := s.beat(tx)
		if err == nil {
			_, err = tx.Exec(`
				INSERT INTO offers (room, folded, game, options, maker, program, invited, private, due)
				VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)`,
				o.Room, o.Folded, o.Game, asJSON(&o.Options), o.Maker, o.Program, o.Invited, o.Private, o.Expires.UnixMilli()-downtime)
		}
		return err
	}
}

// Ending removes the offer, or fails with [ErrNotFound] if it has gone. So only
// one of those who take it, withdraw it or let it expire succeeds.
func (o Offer) Ending() Effect {
	return func(tx *sql.Tx) error { return changeOne(tx, `DELETE FROM offers WHERE id = ?`, o.ID) }
}

// OfferIn returns the offer of a room, or [ErrNotFound].
func (s *Store) OfferIn(folded string) (Offer, error) {
	found, err := s.offers(`folded = ?`, folded)
	switch {
	case err != nil:
		return Offer{}, err
	case len(found) == 0:
		return Offer{}, ErrNotFound
	}
	return found[0], nil
}

// OffersOf returns the offers that an account has made or been sent, oldest first.
func (s *Store) OffersOf(account int64) ([]Offer, error) {
	return s.offers(`maker = ?1 OR invited = ?1 ORDER BY id`, account)
}

// OpenOffers returns the oldest offers that anyone may find, up to limit. A game
// that is not empty leaves out the others.
func (s *Store) OpenOffers(gameID string, limit int) ([]Offer, error) {
	return s.offers(`invited IS NULL AND private = 0 AND ? IN (game, '') ORDER BY id LIMIT ?`, gameID, limit)
}

func (s *Store) offers(where string, args ...any) ([]Offer, error) {
	return readDated(s, "read offers", func(tx *sql.Tx, downtime int64) ([]Offer, error) {
		return selectOffers(tx, downtime, where, args...)
	})
}

func selectOffers(tx *sql.Tx, downtime int64, where string, args ...any) ([]Offer, error) {
	fields := func(o *Offer) []any {
		return []any{
			&o.ID, &o.Room, &o.Folded, &o.Game, asJSON(&o.Options), &o.Maker, &o.Invited, &o.Program, &o.Private,
			asTime{&o.Expires}, &o.MakerName, &o.InvitedName,
		}
	}
	offers, err := selectAll(tx, fields, `
		SELECT id, room, folded, game, options, maker, coalesce(invited, 0), program, private, due,
			(SELECT name FROM accounts a WHERE a.id = maker), coalesce((SELECT name FROM accounts a WHERE a.id = invited), '')
		FROM offers WHERE `+where, args...)
	for i, o := range offers {
		offers[i].Expires = o.Expires.Add(time.Duration(downtime) * time.Millisecond)
	}
	return offers, err
}
