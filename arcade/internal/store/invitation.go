package store

import (
	"database/sql"
	"time"

	"ssharcade/arcade/internal/share"
	"ssharcade/games/game"
)

// An Invitation is a match that waits for its second player. Players call it a
// challenge if it is to someone, and an offer if anyone may take it. Only one to
// a match over days is stored, in the table offers.
type Invitation struct {
	// ID is larger for a later invitation. The store sets it on reading.
	ID int64
	// Folded is the name of the room, in the form by which it is looked up.
	Room, Folded string
	Game         string
	// Options are the room's, with the sender's personal ones.
	Options game.Options
	// To is zero if anyone may accept.
	From, To Person
	// Program is true if the sender came in as one.
	Program, Private bool
	Origin           share.Origin
	// Expires is zero for a live match, whose invitation lasts while its room waits.
	Expires time.Time
}

// A Person sends or gets an invitation. A guest's Account is zero.
type Person struct {
	ID, Name string
	Account  int64
}

// OverDays reports whether the invitation is to a match over days.
func (inv Invitation) OverDays() bool { return !inv.Expires.IsZero() }

// Holder returns whose share of a list the invitation is in.
func (inv Invitation) Holder() share.Holder {
	return share.Holder{Origin: inv.Origin, Account: inv.From.Account}
}

// Topic is that of the items that tell of the invitation. They are retracted when it ends.
func (inv Invitation) Topic() string { return "offer:" + inv.Folded }

// Inviting stores an invitation.
func (s *Store) Inviting(inv Invitation) Effect {
	return func(tx *sql.Tx) error {
		downtime, err := s.heartbeat(tx)
		if err == nil {
			_, err = tx.Exec(`
				INSERT INTO offers (room, folded, game, options, maker, program, invited, private, origin, due)
				VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?)`,
				inv.Room, inv.Folded, inv.Game, asJSON(&inv.Options), inv.From.Account, inv.Program, inv.To.Account, inv.Private,
				inv.Origin, inv.Expires.UnixMilli()-downtime)
		}
		return err
	}
}

// Ending removes the invitation, or fails with [ErrNotFound] if it has gone. So only
// one of those who take it, withdraw it or let it expire succeeds.
func (inv Invitation) Ending() Effect {
	return func(tx *sql.Tx) error { return changeOne(tx, `DELETE FROM offers WHERE id = ?`, inv.ID) }
}

// InvitationIn returns the invitation of a room, or [ErrNotFound].
func (s *Store) InvitationIn(folded string) (Invitation, error) {
	found, err := s.invitations(`folded = ?`, folded)
	switch {
	case err != nil:
		return Invitation{}, err
	case len(found) == 0:
		return Invitation{}, ErrNotFound
	}
	return found[0], nil
}

// InvitationsOf returns the invitations that an account has made or been sent, oldest first.
func (s *Store) InvitationsOf(account int64) ([]Invitation, error) {
	return s.invitations(`maker = ?1 OR invited = ?1 ORDER BY id`, account)
}

// isOpenOffer selects the invitations that anyone may find.
const isOpenOffer = `invited IS NULL AND private = 0`

// CountOpenOffers returns how many offers anyone may find, whatever their game.
func (s *Store) CountOpenOffers() (int, error) {
	return read(s, "count the offers", func(tx *sql.Tx) (int, error) {
		return selectOne[int](tx, `SELECT count(*) FROM offers WHERE `+isOpenOffer)
	})
}

// OpenOffers returns the offers of some games that anyone may find, oldest first. There can be
// thousands, so each has only its ID and its holder: [Store.Invitations] gives the rest.
func (s *Store) OpenOffers(gameIDs []string) ([]Invitation, error) {
	fields := func(inv *Invitation) []any { return []any{&inv.ID, &inv.Origin, &inv.From.Account} }
	return read(s, "list the offers", func(tx *sql.Tx) ([]Invitation, error) {
		return selectAll(tx, fields, `
			SELECT id, origin, maker FROM offers
			WHERE `+isOpenOffer+` AND game IN (SELECT value FROM json_each(?)) ORDER BY id`, asJSON(&gameIDs))
	})
}

// Invitations returns those with the given IDs that are still stored, oldest first.
func (s *Store) Invitations(ids ...int64) ([]Invitation, error) {
	return s.invitations(`id IN (SELECT value FROM json_each(?)) ORDER BY id`, asJSON(&ids))
}

// OffersOfEachKind returns the oldest open offer of a game for each set of options, oldest
// first. It passes over those of the players with the given IDs.
func (s *Store) OffersOfEachKind(gameID string, except []string) ([]Invitation, error) {
	accounts := make([]int64, len(except))
	for i, id := range except {
		accounts[i] = AccountOf(id)
	}
	return s.invitations(`id IN (`+oldestOffers+`) ORDER BY id`, gameID, asJSON(&accounts))
}

const oldestOffers = `
	SELECT min(id) FROM offers
	WHERE ` + isOpenOffer + ` AND game = ? AND maker NOT IN (SELECT value FROM json_each(?)) GROUP BY options, program`

func (s *Store) invitations(where string, args ...any) ([]Invitation, error) {
	return readDated(s, "read invitations", func(tx *sql.Tx, downtime int64) ([]Invitation, error) {
		return selectInvitations(tx, downtime, where, args...)
	})
}

func selectInvitations(tx *sql.Tx, downtime int64, where string, args ...any) ([]Invitation, error) {
	fields := func(inv *Invitation) []any {
		return []any{
			&inv.ID, &inv.Room, &inv.Folded, &inv.Game, asJSON(&inv.Options), &inv.From.Account, &inv.To.Account, &inv.Program, &inv.Private,
			&inv.Origin, asTime{&inv.Expires}, &inv.From.Name, &inv.To.Name,
		}
	}
	found, err := selectAll(tx, fields, `
		SELECT id, room, folded, game, options, maker, coalesce(invited, 0), program, private, origin, due,
			(SELECT name FROM accounts a WHERE a.id = maker), coalesce((SELECT name FROM accounts a WHERE a.id = invited), '')
		FROM offers WHERE `+where, args...)
	for i, inv := range found {
		found[i].From.ID = PlayerID(inv.From.Account)
		if inv.To.Account != 0 {
			found[i].To.ID = PlayerID(inv.To.Account)
		}
		found[i].Expires = inv.Expires.Add(time.Duration(downtime) * time.Millisecond)
	}
	return found, err
}
