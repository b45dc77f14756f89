package arcade

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/sanction"
	"ssharcade/arcade/internal/store"
)

// How long the codes that admins give out work.
const (
	admissionTime = 7 * 24 * time.Hour
	recoveryTime  = 24 * time.Hour
)

// Whois returns what is known of a player.
func (ad Admin) Whois(player string) (people.Record, error) {
	record, err := ad.a.people.Whois(player)
	if err == nil {
		ad.audit("whois", record.Name, "")
	}
	return record, err
}

// actFor runs do with a session that stands in for a player.
func (ad Admin) actFor(player string, do func(*people.Session) error) error {
	ps, err := ad.a.people.StandIn(player)
	if err != nil {
		return err
	}
	defer ps.Act()()
	defer ps.Close()
	return do(ps)
}

// Rename gives a player another name, which it returns, and tells them. It takes
// them out of a match that has no end, which would go on showing the old one.
func (ad Admin) Rename(player, typed string) (renamed string, err error) {
	err = ad.actFor(player, func(ps *people.Session) error {
		was := ps.Who()
		if err := ps.Rename(typed); err != nil {
			return err
		}
		a, who := ad.a, ps.Who()
		if r, _ := a.lobby.SeatOf(who.ID); r != nil && r.Plan.DropIn {
			_ = r.Leave(ps) // It fails only if there is nothing to leave.
		} else if r != nil {
			r.Rename(who)
		}
		a.lobby.Renamed(who)
		a.tournaments.Changed(who.Account)
		a.people.LeaveWord(who.ID, "An admin changed your name to "+who.Name+".")
		renamed = who.Name
		ad.audit("rename", was.Name, "", "to", renamed)
		return nil
	})
	return renamed, err
}

// Erasable returns the account that [Admin.Erase] would delete, or why it would not.
func (ad Admin) Erasable(player string) (store.Account, error) {
	account, err := ad.account(player)
	if err == nil && slices.Contains(account.Keys, ad.key) {
		err = errors.New("you cannot erase yourself: delete does that")
	}
	return account, err
}

// Erase deletes a player's account as they could themselves, and withdraws the
// admission of its keys. They forfeit their matches. A ban on them stays.
func (ad Admin) Erase(player string) error {
	account, err := ad.Erasable(player)
	if err != nil {
		return err
	}
	return ad.actFor(account.Name, func(ps *people.Session) error {
		a, who := ad.a, ps.Who()
		if r, _ := a.lobby.SeatOf(who.ID); r != nil {
			_ = r.Leave(ps) // It fails only if there is nothing to leave.
		}
		for _, own := range a.people.SessionsOf(who.ID) {
			if own != ps {
				a.dismiss(own, "An admin erased your account.")
			}
		}
		if err := a.deleteAccount(ps); err != nil {
			return err
		}
		ad.audit("erase", who.Name, "")
		_, err := ad.withdraw(account.Keys)
		return err
	})
}

func (ad Admin) account(player string) (store.Account, error) {
	who, err := ad.a.people.Find(player)
	if err != nil {
		return store.Account{}, err
	}
	if who.Account == 0 {
		return store.Account{}, fmt.Errorf("%s is a guest, and has no account", who.Name)
	}
	return ad.a.disk.Account(who.Account)
}

// A Pass holds the codes that an admin hands to someone. Each works once.
type Pass struct {
	// Admission lets a key into a private arcade, and Link adds one to an account.
	Admission, Link string
	Expires         time.Time
}

// Admit returns a pass with which one more key gets into a private arcade, for good.
func (ad Admin) Admit() (Pass, error) {
	if !ad.a.cfg.Private {
		return Pass{}, errors.New("this arcade is public, so nobody needs a code: the setting allowed-keys makes it private")
	}
	pass, err := ad.newPass(admissionTime)
	if err == nil {
		ad.audit("admit", "a new key", "")
	}
	return pass, err
}

// Recover returns a pass with which a new key gets in and joins a player's account.
func (ad Admin) Recover(player string) (Pass, error) {
	account, err := ad.account(player)
	if err != nil {
		return Pass{}, err
	}
	pass, err := ad.newPass(recoveryTime)
	if err != nil {
		return Pass{}, err
	}
	pass.Link = ad.a.people.NewLinkCode(account.ID, recoveryTime)
	ad.a.people.LeaveWord(store.PlayerID(account.ID), "An admin gave out a code that adds a key to your account. Your profile lists its keys.")
	ad.audit("recover", account.Name, "")
	return pass, nil
}

func (ad Admin) newPass(lasts time.Duration) (pass Pass, err error) {
	if pass.Expires = time.Now().Add(lasts); ad.a.cfg.Private {
		pass.Admission, err = ad.a.disk.NewAdmission(ad.name, pass.Expires)
	}
	return pass, err
}

// Unadmit withdraws an unused code, or what a code gave to a key or a player's keys.
func (ad Admin) Unadmit(typed string) error {
	key, err := sanction.Parse(typed)
	if err != nil {
		return err
	}
	admitted := []string{typed}
	if key.Label != "" {
		admitted[0] = key.Label
	} else if !store.IsAdmissionCode(typed) {
		record, err := ad.a.people.Whois(typed)
		if err != nil {
			return err
		}
		admitted = record.Keys
	}
	found, err := ad.withdraw(admitted)
	if found {
		ad.audit("unadmit", typed, "")
	} else if err == nil {
		return fmt.Errorf("%q is neither an unused code nor admitted by one: a key in allowed-keys is taken out of that file", typed)
	}
	return err
}

func (ad Admin) withdraw(keysOrCodes []string) (found bool, err error) {
	for _, x := range keysOrCodes {
		if err := ad.a.disk.Unadmit(x); err == nil {
			found = true
		} else if !errors.Is(err, store.ErrNotFound) {
			return found, err
		}
	}
	return found, nil
}
