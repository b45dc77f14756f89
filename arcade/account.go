package arcade

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/store"
)

// LinkTime is how long a code from [Session.LinkCode] works.
const LinkTime = 10 * time.Minute

var errGuest = errors.New("guests have no account: run ssh-keygen, then connect again, and your name is yours to keep")

// Key returns the fingerprint of the key that this window came in with, if any.
func (s *Session) Key() string { return s.visitor.Key }

// SetSettings replaces the player's settings. A guest's last for the visit.
func (s *Session) SetSettings(to Settings) error {
	p, done := s.act()
	defer done()
	_, settings := s.a.who(p)
	settings.Colour, settings.ASCII, settings.Bell = to.Colour, to.ASCII, to.Bell
	return s.a.saveSettings(p, settings)
}

func (a *Arcade) saveSettings(p *player, settings store.Settings) error {
	if who, _ := a.who(p); who.account != 0 {
		if err := a.saved("save settings", a.store.SaveSettings(who.account, settings)); err != nil {
			return err
		}
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	p.settings = settings
	p.showMe()
	return nil
}

// LinkCode returns a code with which one more key can join the player's
// account. It replaces any earlier code.
func (s *Session) LinkCode() (string, error) {
	p, done := s.act()
	defer done()
	a := s.a
	a.mu.Lock()
	defer a.mu.Unlock()
	if p.account == 0 {
		return "", errGuest
	}
	// The code must outlive a brief visit, so it is kept apart from the player.
	for code, l := range a.linkCodes {
		if l.account == p.account || time.Now().After(l.until) {
			delete(a.linkCodes, code)
		}
	}
	code := rand.Text()[:8]
	a.linkCodes[code] = link{account: p.account, until: time.Now().Add(LinkTime)}
	return code[:4] + "-" + code[4:], nil
}

// A link is the account that a code leads to.
type link struct {
	account int64
	until   time.Time
}

// codeSpelling undoes the ways in which a code is miscopied. Its alphabet has
// no 0, 1 or 8.
var codeSpelling = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B")

// Link adds this window's key to the account that gave out the code, and makes
// the session that player's.
func (s *Session) Link(code string) error {
	p, done := s.act()
	defer done()
	a, key := s.a, s.visitor.Key
	if key == "" {
		return errors.New("this device has no key to link: run ssh-keygen, then connect again")
	}
	windows := a.windowsOf(p)
	if a.seatOf(p) != nil || slices.ContainsFunc(windows, func(w *Session) bool { return w.inRoom() != nil }) {
		return errors.New("leave your room before you link this device")
	}
	refund, ok := a.linkGuesses.take(s.visitor.Addr)
	if !ok {
		return errors.New("too many wrong codes: try again in a few minutes")
	}
	code = codeSpelling.Replace(strings.ToUpper(code))
	a.mu.Lock()
	l, was := a.linkCodes[code], p.identity
	delete(a.linkCodes, code)
	a.mu.Unlock()
	if !time.Now().Before(l.until) {
		return errors.New("that code is wrong or has expired: get a new one with link on your first device")
	}
	refund()

	account, err := a.linkKey(l.account, was, key)
	a.mu.Lock()
	defer a.mu.Unlock()
	if err != nil {
		a.linkCodes[code] = l
		return err
	}
	owner := a.playerFor(account, key, "")
	for _, w := range p.sessions {
		a.attach(w, owner)
	}
	p.sessions = nil
	a.release(p)
	return nil
}

func (a *Arcade) linkKey(account int64, was identity, key string) (store.Account, error) {
	if account == was.account {
		return store.Account{}, errors.New("this key is on that account already: use the code on your other device")
	}
	err := a.store.LinkKey(account, key)
	switch {
	case errors.Is(err, store.ErrKeyInUse):
		return store.Account{}, fmt.Errorf("this key belongs to %s, who has played: unlink it there, or delete that account, first", was.name)
	case errors.Is(err, store.ErrNotFound):
		return store.Account{}, errors.New("the account that gave out that code has been deleted")
	case err != nil:
		return store.Account{}, a.saved("link key", err)
	}
	linked, err := a.store.AccountByKey(key)
	if err != nil {
		a.diskFailed("read account", err)
		return linked, errors.New("this key is linked: connect again to use it")
	}
	a.log.Info("key linked", "player", linked.Name, "key", key)
	return linked, nil
}

// Unlink takes a key off the player's account and signs out its windows.
func (s *Session) Unlink(fingerprint string) error {
	p, done := s.act()
	defer done()
	a := s.a
	who, _ := a.who(p)
	if who.account == 0 {
		return errGuest
	}
	switch err := a.store.UnlinkKey(who.account, fingerprint); {
	case errors.Is(err, store.ErrLastKey):
		return errors.New("that is your only key: link another first, or delete the account")
	case errors.Is(err, store.ErrNotFound):
		return errors.New("that key is not on your account")
	case err != nil:
		return a.saved("unlink key", err)
	}
	a.log.Info("key unlinked", "player", who.name, "key", fingerprint)
	a.mu.Lock()
	defer a.mu.Unlock()
	unlist(a.newcomers, fingerprint, p)
	for code, l := range a.linkCodes { // The key's holder may know them.
		if l.account == who.account {
			delete(a.linkCodes, code)
		}
	}
	for _, w := range p.sessions {
		if w.visitor.Key == fingerprint {
			w.end(Farewell("This key is no longer linked to " + who.name + "."))
		}
	}
	return nil
}

// DeleteAccount erases the player and signs out all their windows.
func (s *Session) DeleteAccount() error {
	p, done := s.act()
	defer done()
	a := s.a
	who, _ := a.who(p)
	if who.account == 0 {
		return errGuest
	}
	if a.seatOf(p) != nil {
		return errors.New("leave your room before you delete your account")
	}
	if err := a.saved("delete account", a.store.DeleteAccount(who.account)); err != nil {
		return err
	}
	a.log.Info("account deleted", "account", who.account)
	a.mu.Lock()
	defer a.mu.Unlock()
	unlist(a.names, who.skeleton, p)
	unlist(a.newcomers, p.key, p)
	a.forgetInWorlds(who)
	for _, w := range p.sessions {
		w.end(Farewell("Your account is deleted. Thanks for playing."))
	}
	return nil
}
