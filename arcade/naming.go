package arcade

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"ssharcade/arcade/internal/name"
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

var errTooManyAccounts = errors.New("too many new players have come from your address today")

// Rename gives the player a name, or a new one. With a key, the first name
// makes an account, and the name is theirs from then on.
func (s *Session) Rename(typed string) error {
	p, done := s.act()
	defer done()
	wanted, err := name.Player(typed)
	if err != nil {
		return err
	}
	if s.Now().Me.Named {
		if s.a.seatOf(p) != nil {
			return errors.New("leave your room before you change your name")
		}
		if err := s.checkMute(); err != nil {
			return err
		}
	}
	return s.takeName(p, wanted)
}

// TakeSuggestedName names a player who has no name yet after their SSH user,
// with a suffix if that is taken.
func (s *Session) TakeSuggestedName() error {
	p, done := s.act()
	defer done()
	return s.ensureNamed(p)
}

func (s *Session) ensureNamed(p *player) error {
	me := s.Now().Me
	if me.Named {
		return nil
	}
	const tries = 20 // Others may be taking the same suggestions.
	err := s.takeName(p, me.Name)
	for try := 0; try < tries && errors.As(err, new(takenError)); try++ {
		err = s.takeName(p, s.a.freeName(s.visitor.User))
	}
	return err
}

// freeName returns a name after user that is free at the moment.
func (a *Arcade) freeName(user string) string {
	const tries = 20
	suggestion := name.Suggest(user, "")
	for n := 2; n < tries && !a.isFree(suggestion); n++ {
		suffix := n
		if n > 9 { // Counting on would make a crowd of one name cost N².
			suffix = 10 + rand.IntN(99990)
		}
		suggestion = name.Suggest(user, strconv.Itoa(suffix))
	}
	return suggestion
}

func (a *Arcade) isFree(wanted string) bool {
	skeleton := name.Skeleton(wanted)
	a.mu.Lock()
	inUse := a.names[skeleton] != nil
	a.mu.Unlock()
	return !inUse && a.checkUnregistered(wanted, 0) == nil
}

// checkUnregistered refuses a name that is banned or belongs to an account
// other than self.
func (a *Arcade) checkUnregistered(wanted string, self int64) error {
	skeleton := name.Skeleton(wanted)
	if _, banned := a.sanctions.find(ban, []string{nameTarget(skeleton)}); banned {
		return takenError{wanted: wanted}
	}
	holder, err := a.store.AccountByName(skeleton)
	if err == nil && holder.ID != self {
		return takenError{wanted, holder.Name}
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		// Guests are marked as such, so it is safe to let them in unchecked.
		a.diskFailed("look up a name", err)
	}
	return nil
}

// takeName reserves the name in memory first, so that no lock is held while the
// store is consulted.
func (s *Session) takeName(p *player, wanted string) error {
	a, skeleton := s.a, name.Skeleton(wanted)
	a.mu.Lock()
	if holder := a.names[skeleton]; holder != nil && holder != p {
		err := takenError{wanted: wanted}
		if holder.skeleton == skeleton {
			err.holder = holder.name
		}
		a.mu.Unlock()
		return err
	}
	a.names[skeleton] = p
	a.mu.Unlock()

	next, err := s.storeName(p, wanted, skeleton)

	a.mu.Lock()
	defer a.mu.Unlock()
	if err != nil {
		if skeleton != p.skeleton {
			unlist(a.names, skeleton, p)
		}
		return err
	}
	if skeleton != p.skeleton {
		unlist(a.names, p.skeleton, p)
	}
	p.identity, p.named = next, true
	if p.account != 0 {
		// It stays a newcomer too, for a window that looked its key up a moment ago.
		a.accounts[p.account] = p
	}
	p.showMe()
	a.lobby.touch()
	return nil
}

// storeName returns the identity that p has under the wanted name.
func (s *Session) storeName(p *player, wanted, skeleton string) (identity, error) {
	a := s.a
	next, _ := a.who(p)
	next.name, next.skeleton = wanted, skeleton
	if err := a.checkUnregistered(wanted, next.account); err != nil {
		return next, err
	}
	if next.account != 0 {
		return next, a.saved("rename account", a.store.Rename(next.account, wanted, skeleton))
	}
	if s.visitor.Key == "" {
		return next, nil
	}

	account, err := s.register(wanted, skeleton)
	switch {
	case err == nil:
		return accountIdentity(account), nil
	case s.Now().Me.Named:
		return next, err
	}
	// Nobody is kept from playing for want of an account.
	s.tell(a.line(Warning, "You are a guest for this visit, because "+err.Error()+"."))
	return next, nil
}

func (s *Session) register(wanted, skeleton string) (store.Account, error) {
	a, refund := s.a, func() {}
	if _, muted := s.sanctioned(mute, 0, skeleton); muted { // An account would shed a guest's mute.
		return store.Account{}, errors.New("guests from your address are muted")
	}
	if !s.visitor.Trusted {
		var ok bool
		if refund, ok = a.newAccounts.take(s.visitor.Addr); !ok {
			return store.Account{}, errTooManyAccounts
		}
	}
	account, err := a.store.CreateAccount(wanted, skeleton, s.visitor.Key)
	if errors.Is(err, store.ErrKeyInUse) {
		refund()
		return account, errors.New("your key got an account in another window just now (connect again to use it)")
	} else if err != nil {
		refund()
		return account, a.saved("create account", err)
	}
	a.log.Info("account created", "player", wanted, "key", s.visitor.Key)
	return account, nil
}
