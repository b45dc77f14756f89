package arcade

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/sanction"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// An Admin is a session's power to moderate. Everything it does is logged.
type Admin struct {
	a    *Arcade
	name string
	key  string
}

// Admin returns the session's powers, for one command, if its key is an admin's.
func (s *Session) Admin() (Admin, error) {
	if !s.IsAdmin() {
		return Admin{}, notAdmin(s.player.Key, s.player.Advice)
	}
	return Admin{a: s.a, name: s.player.Who().Name, key: s.player.Key}, nil
}

// notAdmin says which key was seen, since an admin's client may offer another first.
func notAdmin(key string, advice people.Advice) error {
	seen := "no key"
	if key != "" {
		seen = "the key " + key
	}
	return fmt.Errorf("only the arcade's admins can do that, and you came with %s: "+
		"if you have an admin's key, %s", seen, advice.ChooseKey)
}

func (ad Admin) audit(action, target, reason string, more ...any) {
	details := []any{"action", action, "target", target, "reason", reason, "admin", ad.name, "key", ad.key}
	ad.a.log.Info("moderation", append(details, more...)...)
}

// Kick disconnects a player, who forfeits any match but may come back.
func (ad Admin) Kick(player, reason string) error {
	who, err := ad.a.people.FindOnline(player)
	if err != nil {
		return err
	}
	ad.audit("kick", who.Name, reason)
	for _, ps := range ad.a.people.SessionsOf(who.ID) {
		ad.a.dismiss(ps, people.Farewell("An admin kicked you out"+sanction.Because(reason)+"."))
	}
	return nil
}

// A Reach says whom a new ban or mute affects.
type Reach struct {
	// Covers words all whom it applies to.
	Covers []string
	// Spared lists a guest's addresses that are left out because others use them.
	Spared []string
}

// Ban keeps out a player, a key's fingerprint, an address or a network, for d or
// for ever if d is zero. Banning a guest also keeps out other guests from the
// same address, since a guest can take any name, unless others are using it.
func (ad Admin) Ban(target string, d time.Duration, reason string) (Reach, error) {
	return ad.impose(sanction.Ban, target, d, reason, func(ps *people.Session, x sanction.Sanction) { ad.a.dismiss(ps, people.Banned(x)) })
}

// Mute silences the same kinds of target as Ban.
func (ad Admin) Mute(target string, d time.Duration, reason string) (Reach, error) {
	return ad.impose(sanction.Mute, target, d, reason, func(ps *people.Session, x sanction.Sanction) {
		ps.Tell(update.Warning, "An admin muted "+x.Target+sanction.Terms(x)+". That applies to you.")
	})
}

func (ad Admin) impose(kind, typed string, d time.Duration, reason string, enforce func(*people.Session, sanction.Sanction)) (Reach, error) {
	target, err := ad.a.people.Target(typed)
	if err != nil {
		return Reach{}, err
	}
	x, term := sanction.Sanction{Kind: kind, Target: target.Label, Reason: reason, By: ad.name}, "ever"
	if d > 0 {
		x.Until, term = time.Now().Add(d), d.String()
	}
	if err := ad.a.sanctions.Impose(x, target, ad.key); err != nil {
		return Reach{}, err
	}
	reach := Reach{Covers: target.Covers(), Spared: target.Spared}
	ad.audit(kind, x.Target, reason, "for", term, "covers", strings.Join(reach.Covers, ", "))
	for _, ps := range ad.a.people.HitBy(target) {
		enforce(ps, x)
	}
	return reach, nil
}

// Unban lifts a ban, named as [Admin.Sanctions] lists it.
func (ad Admin) Unban(target string) error { return ad.lift(sanction.Ban, target) }

// Unmute lifts a mute.
func (ad Admin) Unmute(target string) error { return ad.lift(sanction.Mute, target) }

func (ad Admin) lift(kind, typed string) error {
	target, _ := ad.a.people.Target(typed) // Someone who has gone is still found by label.
	if err := ad.a.sanctions.Lift(kind, typed, target); err != nil {
		return err
	}
	ad.audit("un"+kind, typed, "")
	return nil
}

// Sanctions lists the bans and mutes in force.
func (ad Admin) Sanctions() []sanction.Sanction { return ad.a.sanctions.All() }

// CloseRoom sends everyone in a room to the lobby. Its match is void.
func (ad Admin) CloseRoom(roomName, reason string) error {
	closed, err := ad.a.lobby.CloseRoom(roomName, func(name string) string { return "An admin closed " + name + sanction.Because(reason) + "." })
	if err == nil {
		ad.audit("close", closed, reason)
	}
	return err
}

// Wipe takes all that was drawn or typed in a finished match out of sight: its replay is
// deleted, and a room that still shows it is closed. The result stays.
func (ad Admin) Wipe(match int64) error {
	err := ad.a.disk.DeleteReplay(match)
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("there is no replay of match %d: history NAME lists a player's matches", match)
	} else if err != nil {
		return err
	}
	for _, r := range ad.a.lobby.RoomsAtResult() {
		r.CloseIfShowing(match, "An admin wiped that match.")
	}
	ad.audit("wipe", fmt.Sprint("match ", match), "")
	return nil
}

// Announce tells everyone something, wherever they are.
func (ad Admin) Announce(text string) {
	ad.audit("announce", "everyone", text)
	ad.a.lobby.Post(update.Line{Kind: update.Announcement, Text: text})
	ad.a.people.TellAll(update.Announcement, text)
}
