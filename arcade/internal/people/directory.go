// Package people knows who is in the arcade: their accounts and names, the
// sessions that they have open, and what waits for them. It knows a room only by
// its number.
//
// Directory.mu is held only briefly, and never across a call to the store.
// Locks nest in the order person.acting, person.delivering, Directory.mu, Session.mu.
package people

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/sanction"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// maxSessions bounds the connections of one player.
const maxSessions = 8

// ErrClosing refuses whatever is begun while the arcade shuts down.
var ErrClosing = errors.New("the arcade is about to shut down; come back in a moment")

// Config is what a Directory works with.
type Config struct {
	Disk      *disk.Disk
	Log       *slog.Logger
	Sanctions *sanction.List
	Bulletin  *update.Bulletin
	// IsAdmin, if not nil, reports whether a key from an address is an admin's just now.
	IsAdmin func(fingerprint string, from netip.Addr) bool
}

// A Directory holds everyone who has a session open. It is safe for concurrent use.
type Directory struct {
	Config
	newAccounts, linkGuesses *limit.Rate[netip.Prefix]
	chat                     chatLimits
	arrivals                 *limit.Rate[[2]int64] // Mentions of a friend's arrival, by both accounts.

	mu        sync.Mutex
	closed    bool
	sessions  map[*Session]struct{}
	byID      map[string]*person
	byName    map[string]*person // By skeleton, including names that are only reserved.
	newcomers map[string]*person // Those who came with a key that had no account, by fingerprint.
	departed  []trace            // Oldest first.
	linkCodes map[string]link
}

// NewDirectory returns an empty directory.
func NewDirectory(cfg Config) *Directory {
	return &Directory{
		Config:      cfg,
		newAccounts: limit.NewRate[netip.Prefix](20*time.Minute, 200),
		linkGuesses: limit.NewRate[netip.Prefix](2*time.Minute, 5),
		chat:        newChatLimits(),
		arrivals:    limit.NewRate[[2]int64](10*time.Minute, 2),
		sessions:    map[*Session]struct{}{},
		byID:        map[string]*person{},
		byName:      map[string]*person{},
		newcomers:   map[string]*person{},
		linkCodes:   map[string]link{},
	}
}

// An Identity is who a player is to the rest of the arcade.
type Identity struct {
	// ID outlives changes of name. A guest's lasts for one session, or while their place is held.
	ID string
	// Account is zero for a guest.
	Account int64
	Name    string

	skeleton string // Empty while Name is only a suggestion.
}

func identityOf(a store.Account) Identity {
	return Identity{ID: store.PlayerID(a.ID), Account: a.ID, Name: a.Name, skeleton: name.Skeleton(a.Name)}
}

// Said returns the line in which the player says text.
func (who Identity) Said(text string) update.Line {
	return update.Line{Kind: update.Said, From: who.Name, FromID: who.ID, Guest: who.Account == 0, Text: text}
}

// A person is one player, however many sessions they have open.
type person struct {
	acting   sync.Mutex
	identity atomic.Pointer[Identity] // Changed under acting and Directory.mu.
	// delivering is held from reading the inbox until what was told is marked as seen.
	delivering sync.Mutex

	// Directory.mu guards the rest.
	key      string // Its entry in Directory.newcomers, if any.
	settings store.Settings
	friends  []int64
	sessions []*Session
	awaited  Awaited
	live     []update.Challenge
	played   []int64  // A guest's matches, oldest first.
	away     *absence // Set for a guest whose place is held.
}

func (p *person) who() Identity { return *p.identity.Load() }

func (p *person) online() bool {
	return slices.ContainsFunc(p.sessions, func(sess *Session) bool { return !sess.OneShot })
}

// personFor finds or makes the person for an account, or failing that for a
// key, or failing that for a guest. d.mu must be held.
func (d *Directory) personFor(account store.Account, key, suggestion string) *person {
	who := Identity{ID: "g" + rand.Text(), Name: suggestion}
	p := d.newcomers[key]
	if account.ID != 0 {
		who, key = identityOf(account), ""
		p = d.byID[who.ID]
	}
	if p != nil {
		return p
	}
	p = &person{key: key, settings: account.Settings, friends: account.Friends}
	d.identify(p, who)
	if key != "" {
		d.newcomers[key] = p
	}
	return p
}

// identify lists p as who, in place of whoever it was. d.mu must be held.
func (d *Directory) identify(p *person, who Identity) {
	if was := p.identity.Swap(&who); was != nil {
		unlist(d.byID, was.ID, p)
		unlist(d.byName, was.skeleton, p)
		if was.ID != who.ID { // They were sent to the guest, so nothing would take them back.
			p.live = nil
		} else if was.skeleton != "" && was.Name != who.Name {
			d.renameIgnored(who.ID, who.Name)
		}
		for _, sess := range p.sessions {
			d.noteDeparture(sess, *was)
		}
	}
	d.byID[who.ID] = p
	if who.skeleton != "" {
		d.byName[who.skeleton] = p
	}
}

// attach makes sess a session of p. d.mu must be held.
func (d *Directory) attach(sess *Session, p *person) {
	sess.person.Store(p)
	p.sessions, p.away = append(p.sessions, sess), nil
	if open := slices.DeleteFunc(slices.Clone(p.sessions), (*Session).unattended); len(open) > maxSessions {
		open[0].End(Farewell(fmt.Sprintf("You have opened more than %d windows, so this one, the oldest, was closed.", maxSessions)))
	}
	d.showMe(p)
	if !sess.OneShot {
		d.Bulletin.Touch()
	}
}

// release forgets p, which has no session left. d.mu must be held.
func (d *Directory) release(p *person) {
	unlist(d.byID, p.who().ID, p)
	unlist(d.byName, p.who().skeleton, p)
	unlist(d.newcomers, p.key, p)
}

// unlist deletes an entry if it is still p's.
func unlist(m map[string]*person, key string, p *person) {
	if m[key] == p {
		delete(m, key)
	}
}

// showMe tells each of p's sessions who it is. d.mu must be held.
func (d *Directory) showMe(p *person) {
	who := p.who()
	named := who.skeleton != ""
	me := &update.Me{
		Name:     who.Name,
		Named:    named,
		Turns:    p.awaited.Turns,
		Guest:    who.Account == 0 && (named || p.key == ""),
		Settings: p.settings.Settings,
	}
	for _, x := range p.settings.Ignored {
		if me.IgnoredIDs = append(me.IgnoredIDs, x.ID); x.Name != "" {
			me.Ignored = append(me.Ignored, x.Name)
		}
	}
	for _, account := range p.friends {
		me.FriendIDs = append(me.FriendIDs, store.PlayerID(account))
	}
	slices.Sort(me.FriendIDs)
	me.Challenges = slices.DeleteFunc(slices.Concat(p.live, p.awaited.Challenges), func(c update.Challenge) bool {
		return slices.Contains(me.IgnoredIDs, c.FromID)
	})
	for _, sess := range p.sessions {
		sess.change(func(u *update.Update) bool {
			u.Me = me
			return true
		})
	}
}

// Close lets nobody else in, and ends every session with a farewell.
func (d *Directory) Close(why Farewell) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
	for sess := range d.sessions {
		sess.End(why)
	}
}

// Sessions returns all that are open.
func (d *Directory) Sessions() []*Session {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.AppendSeq(make([]*Session, 0, len(d.sessions)), maps.Keys(d.sessions))
}

// SessionsOf returns those of one player, oldest first.
func (d *Directory) SessionsOf(id string) []*Session {
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.byID[id]; p != nil {
		return slices.Clone(p.sessions)
	}
	return nil
}

// A Presence is a player who is online.
type Presence struct {
	Identity
	// Order is the name as it sorts.
	Order string
	// Room is the number of a room that one of their sessions shows, or zero.
	Room uint64
	// Program is true if one of their sessions is a program's.
	Program bool
}

// Online returns everyone who has a name and a session, in no order.
func (d *Directory) Online() []Presence {
	d.mu.Lock()
	defer d.mu.Unlock()
	all := make([]Presence, 0, len(d.byID))
	for _, p := range d.byID {
		if who := p.who(); d.byName[who.skeleton] == p && p.online() {
			here := Presence{Identity: who, Order: strings.ToLower(who.Name)}
			for _, sess := range p.sessions {
				here.Room, here.Program = cmp.Or(here.Room, sess.Room()), here.Program || sess.Program
			}
			all = append(all, here)
		}
	}
	return all
}

// FindOnline returns the player of that name, who has at least one session open.
func (d *Directory) FindOnline(typed string) (Identity, error) {
	skeleton := name.Skeleton(typed)
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.byName[skeleton]; p != nil && p.who().skeleton == skeleton && p.online() {
		return p.who(), nil
	}
	return Identity{}, fmt.Errorf("nobody called %q is online", typed)
}

// Find returns the player of that name, who is online or has an account.
func (d *Directory) Find(typed string) (Identity, error) {
	if who, err := d.FindOnline(typed); err == nil {
		return who, nil
	}
	switch account, err := d.Disk.AccountByName(name.Skeleton(typed)); {
	case errors.Is(err, store.ErrNotFound):
		return Identity{}, fmt.Errorf("there is no player called %q", typed)
	case err != nil:
		return Identity{}, err
	default:
		return identityOf(account), nil
	}
}
