package people

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/store"
)

// LinkTime is how long a code from [Session.LinkCode] works.
const LinkTime = 10 * time.Minute

// A link is the account that a code leads to. It is kept apart from the person,
// because the code must outlive a one-shot session.
type link struct {
	account int64
	until   time.Time
}

// LinkCode returns a code with which one more key can join the player's
// account. It replaces any earlier code.
func (sess *Session) LinkCode() (string, error) {
	defer sess.Act()()
	d, account := sess.d, sess.Who().Account
	if account == 0 {
		return "", sess.Advice.NeedsAccount()
	}
	return d.NewLinkCode(account, LinkTime), nil
}

// NewLinkCode is [Session.LinkCode] for any account, and any time.
func (d *Directory) NewLinkCode(account int64, lasts time.Duration) string {
	code := rand.Text()[:8]
	d.mu.Lock()
	defer d.mu.Unlock()
	d.revokeCodes(account)
	d.linkCodes[code] = link{account: account, until: time.Now().Add(lasts)}
	return code[:4] + "-" + code[4:]
}

// revokeCodes drops an account's codes, and any that have expired. d.mu must be held.
func (d *Directory) revokeCodes(account int64) {
	maps.DeleteFunc(d.linkCodes, func(_ string, l link) bool { return l.account == account || time.Now().After(l.until) })
}

// codeSpelling undoes the ways in which a code is miscopied. Its alphabet has
// no 0, 1 or 8.
var codeSpelling = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B")

// Link adds this session's key to the account that gave out the code, and makes
// the key's sessions that player's.
func (sess *Session) Link(code string) error {
	d, p := sess.d, sess.person.Load()
	if sess.Key == "" {
		return sess.Advice.NeedsKey("this device has no key to link")
	}
	refund, ok := d.linkGuesses.Take(limit.Site(sess.Addr))
	if !ok {
		return errors.New("too many wrong codes: try again in a few minutes")
	}
	code = codeSpelling.Replace(strings.ToUpper(code))
	d.mu.Lock()
	l := d.linkCodes[code]
	delete(d.linkCodes, code)
	d.mu.Unlock()
	if !time.Now().Before(l.until) {
		return errors.New("that code is wrong or has expired: get a new one with link on your first device")
	}
	refund()

	account, err := d.linkKey(l.account, p.who(), sess.Key)
	if err == nil {
		defer d.deliver(account.ID) // Once the sessions are that account's, and the lock is released.
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if err != nil {
		d.linkCodes[code] = l
		return err
	}
	owner := d.personFor(account, sess.Key, "")
	for _, own := range p.sessions {
		d.attach(own, owner)
	}
	p.sessions = nil
	d.release(p)
	return nil
}

func (d *Directory) linkKey(account int64, was Identity, key string) (store.Account, error) {
	if account == was.Account {
		return store.Account{}, errors.New("this key is on that account already: use the code on your other device")
	}
	switch err := d.Disk.LinkKey(account, key); {
	case errors.Is(err, store.ErrKeyInUse):
		return store.Account{}, fmt.Errorf("this key belongs to %s, who has played: unlink it there, or delete that account, first", was.Name)
	case errors.Is(err, store.ErrNotFound):
		return store.Account{}, errors.New("the account that gave out that code has been deleted")
	case err != nil:
		return store.Account{}, err
	}
	linked, err := d.Disk.Account(account)
	if err != nil {
		return linked, fmt.Errorf("this key is linked, but %w: connect again to use it", err)
	}
	d.Log.Info("key linked", "player", linked.Name, "key", key)
	return linked, nil
}

// Unlink takes a key off the player's account and signs out its sessions.
func (sess *Session) Unlink(fingerprint string) error {
	defer sess.Act()()
	d, p, who := sess.d, sess.person.Load(), sess.Who()
	if who.Account == 0 {
		return sess.Advice.NeedsAccount()
	}
	switch err := d.Disk.UnlinkKey(who.Account, fingerprint); {
	case errors.Is(err, store.ErrLastKey):
		return errors.New("that is your only key: link another first, or delete the account")
	case errors.Is(err, store.ErrNotFound):
		return errors.New("that key is not on your account")
	case err != nil:
		return err
	}
	d.Log.Info("key unlinked", "player", who.Name, "key", fingerprint)
	d.mu.Lock()
	defer d.mu.Unlock()
	unlist(d.newcomers, fingerprint, p)
	d.revokeCodes(who.Account) // The key's holder may know them.
	for _, own := range p.sessions {
		if own.Key == fingerprint {
			own.End(Farewell("This key is no longer linked to " + who.Name + "."))
		}
	}
	return nil
}

// DeleteAccount erases the player and signs out all their sessions.
func (sess *Session) DeleteAccount() error {
	d, p, who := sess.d, sess.person.Load(), sess.Who()
	if who.Account == 0 {
		return sess.Advice.NeedsAccount()
	}
	if err := d.Disk.DeleteAccount(who.Account); err != nil {
		return err
	}
	d.Log.Info("account deleted", "account", who.Account)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.release(p)
	d.renameIgnored(who.ID, "") // What they said lately stays hidden.
	for _, own := range p.sessions {
		own.End(Farewell("Your account is deleted. Thanks for playing."))
	}
	return nil
}
