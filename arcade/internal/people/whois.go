package people

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"slices"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/sanction"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A Record is what an admin may know of a player. Its lists are never nil.
type Record struct {
	Name   string `json:"name"`
	Guest  bool   `json:"guest"`
	Online bool   `json:"online"`
	// Created is when the account was made.
	Created time.Time `json:"created,omitzero"`
	Keys    []string  `json:"keys"`
	// AdmittedBy is the admin whose code let one of the keys in.
	AdmittedBy string `json:"admitted_by,omitempty"`
	// Addresses are those of the player's sessions, or of the last within the hour.
	Addresses []netip.Addr `json:"addresses"`
	// Left is when that last one ended.
	Left time.Time `json:"left,omitzero"`
	// Neighbours are the others who are online from those addresses.
	Neighbours []string            `json:"neighbours"`
	Sanctions  []sanction.Sanction `json:"sanctions"`
}

// Whois returns the record of an account, a guest, or someone who left within the hour.
func (d *Directory) Whois(typed string) (Record, error) {
	traces := d.traces(name.Skeleton(typed))
	r := Record{Keys: []string{}, Addresses: []netip.Addr{}, Neighbours: []string{}}
	who, err := d.Find(typed)
	switch {
	case err != nil && len(traces) == 0:
		return r, err
	case err != nil:
		who = Identity{ID: traces[0].id, Name: traces[0].name, skeleton: traces[0].skeleton}
	case who.Account != 0:
		account, err := d.Disk.Account(who.Account)
		if err != nil {
			return r, err
		}
		r.Created, r.Keys = account.Created.UTC().Truncate(time.Second), account.Keys
	}
	_, offline := d.FindOnline(who.Name)
	r.Name, r.Guest, r.Online = who.Name, who.Account == 0, offline == nil

	subjects := []sanction.Subject{{Account: who.Account, Skeleton: who.skeleton}}
	for _, t := range traces {
		if t.id != who.ID { // Someone else had the name before.
			continue
		}
		subjects = append(subjects, sanction.Subject{Account: who.Account, Addr: t.addr})
		r.note(t, d.Sessions())
	}
	for _, key := range r.Keys {
		subjects = append(subjects, sanction.Subject{Account: who.Account, Key: key})
		admin, err := d.Disk.AdmittedBy(key)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return r, err
		}
		r.AdmittedBy = cmp.Or(r.AdmittedBy, admin)
	}
	r.Sanctions = append([]sanction.Sanction{}, d.Sanctions.Against(subjects...)...)
	slices.Sort(r.Neighbours)
	r.Neighbours = slices.Compact(r.Neighbours)
	return r, nil
}

// note adds what one trace shows, given all the open sessions.
func (r *Record) note(t trace, open []*Session) {
	if !r.Online {
		r.Left = t.at.UTC().Truncate(time.Second)
	}
	if t.key != "" && r.Guest && !slices.Contains(r.Keys, t.key) {
		r.Keys = append(r.Keys, t.key)
	}
	if !t.addr.IsValid() || slices.Contains(r.Addresses, t.addr) {
		return
	}
	r.Addresses = append(r.Addresses, t.addr)
	for _, sess := range open {
		if u := traceOf(sess, sess.Who()); !sess.OneShot && u.skeleton != "" && t.isNeighbour(u) {
			r.Neighbours = append(r.Neighbours, u.name)
		}
	}
}

// StandIn opens a one-shot session as another player, who need not be online unless
// they are a guest. Through it an admin does what they could do themselves. The
// caller must Close it.
func (d *Directory) StandIn(typed string) (*Session, error) {
	who, err := d.Find(typed)
	var account store.Account
	if err == nil && who.Account != 0 {
		account, err = d.Disk.Account(who.Account)
	}
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	p := d.byID[who.ID]
	if who.Account != 0 {
		p = d.personFor(account, "", "")
	} else if p == nil || len(p.sessions) == 0 {
		return nil, errors.New(who.Name + " has just left")
	}
	sess := &Session{Visitor: Visitor{OneShot: true}, d: d, standIn: true, updates: make(chan update.Update, 1)}
	sess.now.Lobby = d.Bulletin.Latest.Load()
	sess.ctx, sess.end = context.WithCancelCause(context.Background())
	d.attach(sess, p)
	return sess, nil
}
