package people

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/sanction"
	"ssharcade/arcade/internal/store"
)

// A takenError refuses a name that is, or looks like, someone else's.
type takenError struct{ wanted, holder string }

func (e takenError) Error() string {
	if e.holder == "" || name.Fold(e.wanted) == name.Fold(e.holder) {
		return fmt.Sprintf("the name %s is taken", e.wanted)
	}
	return fmt.Sprintf("the name %s is taken: it looks too much like %s", e.wanted, e.holder)
}

// Rename gives the player a name, or a new one. With a key, the first name
// makes an account.
func (sess *Session) Rename(typed string) error {
	wanted, err := name.Player(typed)
	if err == nil && sess.Now().Me.Named && !sess.standIn {
		err = sess.CheckMute()
	}
	if err != nil {
		return err
	}
	return sess.takeName(wanted)
}

// EnsureNamed names a player who has no name yet after their SSH user, with a
// suffix if that is taken.
func (sess *Session) EnsureNamed() error {
	me := sess.Now().Me
	if me.Named {
		return nil
	}
	const tries = 20 // Others may be taking the same suggestions.
	err := sess.takeName(me.Name)
	for try := 0; try < tries && errors.As(err, new(takenError)); try++ {
		err = sess.takeName(sess.freeName())
	}
	return err
}

// freeName returns a name after the session's user that it could take at the moment.
func (sess *Session) freeName() string {
	const tries = 20
	user := sess.User
	suggestion := name.Suggest(user, "")
	for n := 2; n < tries && !sess.isFree(suggestion); n++ {
		suffix := n
		if n > 9 { // Counting on would make a crowd of one name cost N².
			suffix = 10 + rand.IntN(99990)
		}
		suggestion = name.Suggest(user, strconv.Itoa(suffix))
	}
	return suggestion
}

func (sess *Session) isFree(wanted string) bool {
	d, skeleton := sess.d, name.Skeleton(wanted)
	d.mu.Lock()
	inUse := d.byName[skeleton] != nil && !d.byName[skeleton].yieldsTo(sess)
	d.mu.Unlock()
	return !inUse && d.checkUnregistered(wanted, 0) == nil
}

// checkUnregistered refuses a name that is banned or belongs to an account
// other than self.
func (d *Directory) checkUnregistered(wanted string, self int64) error {
	skeleton := name.Skeleton(wanted)
	if _, banned := d.Sanctions.Find(sanction.Ban, sanction.Subject{Skeleton: skeleton}); banned {
		return takenError{wanted: wanted}
	}
	holder, err := d.Disk.AccountByName(skeleton)
	if err == nil && holder.ID != self {
		return takenError{wanted, holder.Name}
	}
	// If the store fails, guests are let in unchecked: they are marked as guests.
	return nil
}

// takeName reserves the name in memory first, so that no lock is held while the
// store is consulted.
func (sess *Session) takeName(wanted string) error {
	d, p, skeleton := sess.d, sess.person.Load(), name.Skeleton(wanted)
	d.mu.Lock()
	holder := d.byName[skeleton]
	returning := holder != nil && holder.yieldsTo(sess)
	if holder != nil && holder != p && !returning {
		err := takenError{wanted: wanted}
		if holder.who().skeleton == skeleton {
			err.holder = holder.who().Name
		}
		d.mu.Unlock()
		return err
	}
	d.byName[skeleton] = p
	d.mu.Unlock()

	next, err := sess.storeName(wanted, skeleton)

	d.mu.Lock()
	defer d.mu.Unlock()
	if err != nil {
		if skeleton != p.who().skeleton {
			unlist(d.byName, skeleton, p)
		}
		return err
	}
	if returning {
		if next.Account == 0 {
			next.ID, p.settings, p.played = holder.who().ID, holder.settings, holder.played
		}
		d.forget(holder)
	}
	d.identify(p, next) // It stays a newcomer too, for a session that looked its key up a moment ago.
	d.showMe(p)
	d.Bulletin.Touch()
	return nil
}

// storeName returns the identity that the player has under the wanted name.
func (sess *Session) storeName(wanted, skeleton string) (Identity, error) {
	next := sess.Who()
	next.Name, next.skeleton = wanted, skeleton
	if err := sess.d.checkUnregistered(wanted, next.Account); err != nil {
		return next, err
	}
	if next.Account != 0 {
		return next, sess.d.Disk.Rename(next.Account, wanted, skeleton)
	}
	if sess.Key == "" {
		return next, nil
	}

	account, err := sess.register(wanted, skeleton)
	switch {
	case err == nil:
		return identityOf(account), nil
	case sess.Now().Me.Named:
		return next, err
	}
	sess.tellGuest(err) // Nobody is kept from playing for want of an account.
	return next, nil
}

func (sess *Session) register(wanted, skeleton string) (store.Account, error) {
	d, refund := sess.d, func() {}
	if _, muted := sess.sanctioned(sanction.Mute, Identity{skeleton: skeleton}); muted { // An account would shed a guest's mute.
		return store.Account{}, errors.New("guests from your address are muted")
	}
	if !sess.Trusted {
		var ok bool
		if refund, ok = d.newAccounts.Take(limit.Site(sess.Addr)); !ok {
			return store.Account{}, errors.New("too many new players have come from your address today")
		}
	}
	account, err := d.Disk.CreateAccount(wanted, skeleton, sess.Key)
	if errors.Is(err, store.ErrKeyInUse) {
		refund()
		return account, errors.New("your key got an account in another window just now (connect again to use it)")
	} else if err != nil {
		refund()
		return account, err
	}
	d.Log.Info("account created", "player", wanted, "key", sess.Key)
	return account, nil
}

// TakeSuggestedName is [Session.EnsureNamed] for a caller who does not hold [Session.Act].
func (sess *Session) TakeSuggestedName() error {
	defer sess.Act()()
	return sess.EnsureNamed()
}
