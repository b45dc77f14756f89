package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
)

// An Admin is a session's power to moderate. Everything it does is logged.
type Admin struct {
	a    *Arcade
	name string
	key  string
}

// A Sanction is a ban or a mute that is in force.
type Sanction struct {
	// Kind is "ban" or "mute".
	Kind, Target, Reason, By string
	// Until is zero for one that never lapses.
	Until time.Time
}

// Admin returns the session's powers, for one command, if its key is an admin's.
func (s *Session) Admin() (Admin, error) {
	if !s.IsAdmin() {
		return Admin{}, errors.New("only the arcade's admins can do that")
	}
	return Admin{a: s.a, name: s.Now().Me.Name, key: s.visitor.Key}, nil
}

func (ad Admin) audit(action, target, reason string, more ...any) {
	details := []any{"action", action, "target", target, "reason", reason, "admin", ad.name, "key", ad.key}
	ad.a.log.Info("moderation", append(details, more...)...)
}

// Kick disconnects a player, who forfeits any match but may come back.
func (ad Admin) Kick(player, reason string) error {
	p, who, err := ad.a.findOnline(player)
	if err != nil {
		return err
	}
	ad.audit("kick", who.name, reason)
	for _, s := range ad.a.windowsOf(p) {
		s.dismiss(Farewell("An admin kicked you out" + because(reason) + "."))
	}
	return nil
}

// Ban keeps out a player, a key's fingerprint, an address or a network, for d or
// for ever if d is zero. Banning a guest also keeps out other guests from the
// same address, since a guest can take any name.
func (ad Admin) Ban(target string, d time.Duration, reason string) error {
	return ad.impose(ban, target, d, reason, func(s *Session, x store.Sanction) { s.dismiss(banFarewell(x)) })
}

// Mute silences the same kinds of target as Ban.
func (ad Admin) Mute(target string, d time.Duration, reason string) error {
	return ad.impose(mute, target, d, reason, func(s *Session, x store.Sanction) {
		s.tell(ad.a.line(Warning, "An admin muted "+x.Label+terms(x)+". That applies to you."))
	})
}

// Unban lifts a ban, named as [Admin.Sanctions] lists it.
func (ad Admin) Unban(target string) error { return ad.lift(ban, target) }

// Unmute lifts a mute.
func (ad Admin) Unmute(target string) error { return ad.lift(mute, target) }

func (ad Admin) impose(kind, typed string, d time.Duration, reason string, enforce func(*Session, store.Sanction)) error {
	a := ad.a
	label, targets, err := a.resolve(typed)
	if err != nil {
		return err
	}
	if slices.Contains(targets, keyTarget(ad.key)) {
		return fmt.Errorf("you cannot %s yourself", kind)
	}
	x := store.Sanction{Kind: kind, Label: label, Reason: reason, By: ad.name}
	term := "ever"
	if d > 0 {
		x.Until, term = time.Now().Add(d), d.String()
	}
	for _, x.Target = range targets {
		// Guests share an address, and one's short ban must not cut another's long one.
		if old, ok := a.sanctions.find(kind, []string{x.Target}); ok && old.Label != label && isGuests(x.Target) && outlasts(old, x) {
			continue
		}
		if err := a.saved("save a "+kind, a.store.PutSanction(x)); err != nil {
			return err
		}
		a.sanctions.put(x)
	}
	ad.audit(kind, label, reason, "for", term)

	// Other guests who are in already are not thrown out with the one named.
	if kind == ban {
		targets = slices.DeleteFunc(targets, isGuests)
	}
	for _, s := range a.allSessions() {
		who, _ := a.who(s.player.Load())
		hit := slices.ContainsFunc(a.sanctions.targetsOf(s.visitor, who.account, who.skeleton), func(t string) bool {
			return slices.Contains(targets, t)
		})
		if hit && !s.IsAdmin() {
			enforce(s, x)
		}
	}
	return nil
}

// resolve returns how to list what an admin typed, and the targets it stands for.
func (a *Arcade) resolve(typed string) (label string, targets []string, err error) {
	const prefix, digestLength = "SHA256:", 43
	if len(typed) >= len(prefix) && strings.EqualFold(typed[:len(prefix)], prefix) {
		if len(typed) != len(prefix)+digestLength {
			return "", nil, fmt.Errorf("%q is not a whole fingerprint: %d characters follow %s", typed, digestLength, prefix)
		}
		label = prefix + typed[len(prefix):]
		return label, []string{keyTarget(label)}, nil
	}
	if p, err := netip.ParsePrefix(typed); err == nil {
		return p.Masked().String(), []string{networkTarget(p)}, nil
	}
	if addr, err := netip.ParseAddr(typed); err == nil {
		return addr.String(), []string{networkTarget(network(addr.Unmap()))}, nil
	}

	if account, err := a.store.AccountByName(name.Skeleton(typed)); err == nil {
		targets = []string{accountTarget(account.ID)}
		for _, key := range account.Keys {
			targets = append(targets, keyTarget(key))
		}
		return account.Name, targets, nil
	}
	p, who, err := a.findOnline(typed)
	if err != nil {
		return "", nil, fmt.Errorf("%q is not a player, a key's fingerprint or an address", typed)
	}
	targets = []string{nameTarget(who.skeleton)}
	for _, s := range a.windowsOf(p) {
		if !s.visitor.Trusted { // A trusted address may be a tunnel that everyone shares.
			targets = append(targets, guestsTarget(s.visitor.Addr))
		}
	}
	return who.name, targets, nil
}

func (ad Admin) lift(kind, typed string) error {
	a := ad.a
	_, targets, _ := a.resolve(typed) // Someone who has gone is still found by label.
	lifted := false
	for _, x := range a.sanctions.list() {
		if x.Kind != kind || name.Fold(x.Label) != name.Fold(typed) && !slices.Contains(targets, x.Target) {
			continue
		}
		if err := a.saved("lift a "+kind, a.store.DeleteSanction(kind, x.Target)); err != nil {
			return err
		}
		a.sanctions.remove(x)
		lifted = true
	}
	if !lifted {
		return fmt.Errorf("there is no %s on %q: bans lists them", kind, typed)
	}
	ad.audit("un"+kind, typed, "")
	return nil
}

// Sanctions lists the bans and mutes in force.
func (ad Admin) Sanctions() []Sanction {
	var all []Sanction
	for _, x := range ad.a.sanctions.list() {
		all = append(all, Sanction{Kind: x.Kind, Target: x.Label, Reason: x.Reason, By: x.By, Until: x.Until})
	}
	order := func(x, y Sanction) int { return cmp.Or(cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Target, y.Target)) }
	slices.SortFunc(all, order)
	return slices.CompactFunc(all, func(x, y Sanction) bool { return order(x, y) == 0 })
}

// CloseRoom sends everyone in a room to the lobby. Its match is void.
func (ad Admin) CloseRoom(roomName, reason string) error {
	r, err := ad.a.findRoom(roomName)
	if err != nil {
		return err
	}
	ad.audit("close", r.name, reason)
	return r.call(request{op: opClose, text: "An admin closed " + r.name + because(reason) + "."})
}

// Announce tells everyone something, wherever they are.
func (ad Admin) Announce(text string) {
	ad.audit("announce", "everyone", text)
	l := ad.a.line(Announcement, text)
	ad.a.mu.Lock()
	ad.a.lobby.chat = appendLine(ad.a.lobby.chat, l, chatKept)
	ad.a.mu.Unlock()
	ad.a.lobby.touch()
	ad.a.tellAll(l)
}
