package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/keys"
)

// Profile is the result of profile without a name: the player's own.
type Profile struct {
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
	Admin bool   `json:"admin"`
	// Key is the fingerprint of this connection's key, and Keys of the account's.
	Key      string   `json:"key,omitempty"`
	Keys     []string `json:"keys"`
	Settings Settings `json:"settings"`
	Career
	advice string // For a guest.
}

func profile(env Env, args []string) (Result, error) {
	if len(args) > 0 {
		return publicProfile(env, args[0])
	}
	return ownProfile(env)
}

func ownProfile(env Env) (Profile, error) {
	s := env.Session
	if err := s.TakeSuggestedName(); err != nil {
		return Profile{}, err
	}
	me := s.Now().Me
	p := Profile{
		Name: me.Name, Guest: me.Guest, Admin: s.IsAdmin(), Key: s.Key(),
		Keys: []string{}, Settings: settingsOf(me.Settings), advice: s.Advice().Guest,
	}
	var account store.Account
	var err error
	if !me.Guest {
		if account, err = env.Store.AccountByKey(p.Key); err != nil {
			return Profile{}, err
		}
		p.Keys = account.Keys
	}
	p.Career, err = career(env, account.ID)
	return p, err
}

// Answer sets out the profile.
func (p Profile) Answer() Answer {
	var t Table
	t.add("name", marked(p.Name, p.Guest))
	for i, key := range p.Keys {
		if key == p.Key {
			key += " (this one)"
		}
		t.add(fmt.Sprint("key ", i+1), key)
	}
	p.addTo(&t)
	t.add("settings", p.Settings.String())
	if p.Guest {
		return Answer{t, Prose(p.advice)}
	}
	return Answer{t}
}

// LinkCode is the result of link without a code.
type LinkCode struct {
	Code string `json:"code"`
	// Line is what to run on the other device.
	Line    string `json:"line"`
	Minutes int    `json:"minutes"`
	// Site is where a browser takes the code. No link carries one, or anyone could
	// send a link that moves a browser to their own account.
	Site string `json:"site,omitempty"`
}

// Answer says what to do with the code.
func (c LinkCode) Answer() Answer {
	a := Answer{prose("Within %d minutes, run this on your other device:", c.Minutes), Prose(c.Line)}
	if c.Site != "" {
		a = append(a, prose("Or open %s there, and type: /link %s", c.Site, c.Code))
	}
	return a
}

func link(env Env, code string) (Result, error) {
	if code == "" {
		return linkCode(env)
	}
	s := env.Session
	was, dropped := s.Now().Me, ""
	if was.Named && !was.Guest {
		dropped = " The unused name " + was.Name + " is given up."
	}
	err := s.Link(code)
	return done(err, "This device is linked: you are %s here too.%s", s.Now().Me.Name, dropped)
}

func linkCode(env Env) (LinkCode, error) {
	s := env.Session
	if err := s.TakeSuggestedName(); err != nil {
		return LinkCode{}, err
	}
	code, err := s.LinkCode()
	return LinkCode{Code: code, Line: env.Address.Line("link " + code), Minutes: int(people.LinkTime.Minutes()), Site: env.Address.Web}, err
}

func unlink(env Env, typed string) (Result, error) {
	account, err := env.Store.AccountByKey(env.Session.Key())
	if errors.Is(err, store.ErrNotFound) {
		return nil, errors.New("you have no account, so there is no key to unlink")
	} else if err != nil {
		return nil, err
	}
	key, err := chooseKey(account.Keys, typed)
	if err != nil {
		return nil, err
	}
	return done(env.Session.Unlink(key), "The key %s is unlinked.", key)
}

// chooseKey finds a key by its number in the profile or the start of its fingerprint.
func chooseKey(own []string, typed string) (string, error) {
	if n, err := strconv.Atoi(typed); err == nil && 1 <= n && n <= len(own) {
		return own[n-1], nil
	}
	const shortest = 4
	_, start := keys.Cut(typed)
	matches := slices.DeleteFunc(slices.Clone(own), func(key string) bool {
		_, digest := keys.Cut(key)
		return !strings.HasPrefix(digest, start)
	})
	if len(matches) != 1 || len(start) < shortest {
		return "", fmt.Errorf("%s does not pick out one of your keys: give its number or fingerprint from profile", quote(typed))
	}
	return matches[0], nil
}

func deleteAccount(env Env, typed string) (Result, error) {
	me := env.Session.Now().Me
	if me.Named && !me.Guest && name.Fold(typed) != name.Fold(me.Name) {
		return nil, fmt.Errorf("this erases your name, ratings, scores and messages for good; if you are sure, type: delete %s", me.Name)
	}
	return done(env.Session.DeleteAccount(), "Your account is deleted.")
}
