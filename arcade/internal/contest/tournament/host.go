package tournament

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// What a party can have. docs/players/party.md lists these.
const maxInParty, maxRounds = 40, 20

var errNoPrograms = errors.New("a party is for people: a program can only watch")

// Host opens a party with a round of each game, or with none the default
// programme, and returns its name. The player hosts it and plays.
func (sess Session) Host(rounds []Round) (string, error) {
	if err := sess.player.TakeSuggestedName(); err != nil {
		return "", err
	}
	who := sess.player.Who()
	stored := store.Tournament{
		Name: newCode(), Format: string(pairing.Party), Options: game.Options{}, Private: true, Organiser: who.Account, Created: time.Now(),
		Programme: store.Programme{Named: len(rounds) > 0},
	}
	for _, r := range rounds {
		if _, err := r.Options(2); err != nil {
			return "", err
		}
		stored.Programme.Games, stored.Programme.Packs = append(stored.Programme.Games, r.Game.ID), append(stored.Programme.Packs, r.Pack)
	}
	switch {
	case len(rounds) > maxRounds:
		return "", fmt.Errorf("a party has at most %d rounds", maxRounds)
	case len(rounds) == 0 && !slices.ContainsFunc(sess.svc.lobby.Games(), func(def *game.Def) bool { return def.Party != nil && !def.Party.OnRequest }):
		return "", errors.New("this arcade has no games for the default programme: name some, as in party games=GAME,GAME")
	case sess.player.Program:
		return "", errNoPrograms
	case who.Account == 0 && sess.player.OneShot:
		return "", errors.New("a guest has to stay connected to host: " + sess.player.Advice.Stay)
	case who.Account == 0:
		stored.Programme.GuestHost = who.Name
	}
	for t, _ := sess.svc.find(stored.Name); t != nil; t, _ = sess.svc.find(stored.Name) {
		stored.Name = newCode()
	}
	code, err := sess.create(stored)
	if err != nil {
		return "", err
	}
	return code, sess.Join(code)
}

// hostID returns the ID of the guest who hosts a party, or "".
func (t *tournament) hostID() string { return t.guests[t.Programme.GuestHost] }

// checkPartyEntry is checkEntry's last word on a party.
func (sess Session) checkPartyEntry(t *tournament, p int) error {
	in := 0
	for other, e := range t.Entries {
		if other != p && !isOut(e) && (e.Account != 0 || t.isOnline(other)) {
			in++
		}
	}
	switch {
	case sess.player.Program:
		return errNoPrograms
	case in >= maxInParty && (p < 0 || isOut(t.Entries[p])):
		return fmt.Errorf("%s is full: it takes %d players, but you can watch it", t.Name, maxInParty)
	}
	return nil
}

// attend makes the session one that a party carries along.
func (sess Session) attend(t *tournament, watching bool) {
	if t.party == nil {
		return
	}
	if !sess.player.OneShot {
		f := t.party.follow(sess.player)
		f.watching, f.joined, t.snapshot = watching, time.Now(), nil
	}
	t.callRoll(time.Now())
	update.Nudge(sess.svc.wake)
}

// Watch has a party take the session to each round as a watcher, and never to a
// seat. It does nothing in any other tournament.
func (sess Session) Watch(typed string) error {
	return sess.change(typed, func(t *tournament) error {
		sess.attend(t, true)
		return nil
	})
}

// Watches reports whether the session is a watcher of a party.
func (sess Session) Watches(t *Snapshot) bool { return t.watchers[sess.player] }

// hostOnly is organise for what only a party can do.
func (sess Session) hostOnly(typed, toDo string, phase update.Phase, do func(*tournament) error) error {
	return sess.organise(typed, toDo, func(t *tournament) error {
		switch {
		case t.party == nil:
			return fmt.Errorf("%s is not a party, so you cannot %s", t.Name, toDo)
		case t.phase() == phase:
			t.callRoll(time.Now())
			return do(t)
		case t.phase() == update.Over:
			return fmt.Errorf("the party %s is over", t.Name)
		case t.phase() == update.Waiting:
			return fmt.Errorf("%s has not started", t.Name)
		}
		return fmt.Errorf("%s is still under way", t.Name)
	})
}

// Skip gives up a party's round, or between two the next. Only its host or an admin may.
func (sess Session) Skip(typed string) error {
	return sess.hostOnly(typed, "skip a round", update.Playing, func(t *tournament) error {
		return t.skip(time.Now(), "the host chose to")
	})
}

// Again starts a party that is over afresh, with the same people and name. Only its
// host or an admin may.
func (sess Session) Again(typed string) error {
	return sess.hostOnly(typed, "run it again", update.Over, func(t *tournament) error {
		if len(t.Bouts) >= maxBouts || !slices.Contains(sess.svc.list(), t) || len(sess.svc.places(false)) >= maxInAll {
			return fmt.Errorf("%s cannot be run again: open another party", t.Name)
		}
		if err := sess.svc.checkShare(t.Tournament); err != nil {
			return err
		}
		next := store.Programme{Named: t.Programme.Named, GuestHost: t.Programme.GuestHost, FirstBout: len(t.Bouts)}
		if next.Named {
			next.Games, next.Packs = t.Programme.Games, t.Programme.Packs
		}
		t.party.seen = time.Now()
		err := t.change(store.SetProgramme(t.ID, next), store.StartTournament(t.ID, time.Now()))
		t.callRoll(time.Now())
		return err
	})
}

// A Party is what a [Snapshot] adds for that format.
type Party struct {
	// Games has the ID of each round's. Those to come may change with who is there.
	Games []string `json:"games"`
	// Round is the one at hand, from 1. At the table it is the one that has ended.
	Round int   `json:"round"`
	Stage Stage `json:"stage,omitempty"`
	// Until is when the party goes on from a card, the table or a wait for players.
	Until time.Time `json:"until,omitzero"`
	// Decider is set once the party is over.
	Decider pairing.Decider `json:"decided_by,omitempty"`
}

// describeParty adds to a snapshot what only a party has.
func (t *tournament) describeParty(s *Snapshot, f pairing.Field) {
	p := t.party
	s.Party = &Party{Games: p.games, Round: t.round(), Stage: p.stage}
	if s.Phase == update.Over {
		s.Party.Games, s.Party.Decider = t.Programme.Games, f.Decider()
	}
	if p.stage == StageTable || s.Phase == update.Over {
		s.Party.Round--
	}
	if p.stage != StageRound {
		s.Party.Until = p.until.UTC()
	}
	if t.Programme.GuestHost != "" {
		s.Organiser, s.host = t.Programme.GuestHost, t.hostID()
	}
	s.watchers = map[*people.Session]bool{}
	for ps, follower := range p.followers {
		s.watchers[ps] = follower.watching
	}
	before := make([]pairing.Standing, f.Players)
	for _, was := range f.Before(s.Party.Round).Standings() {
		before[was.Player] = was
	}
	lines := s.Standings
	s.Standings = lines[:0]
	for i, now := range f.Standings() {
		line, was := lines[i], before[now.Player]
		line.Gained, line.Away = max(0, now.Points-was.Points), s.Phase != update.Over && line.Status == "" && p.present[now.Player] == nil
		if s.Party.Round > 1 {
			line.Rose = was.Place - now.Place
		}
		if !slices.Contains(f.Removed, now.Player) {
			s.Standings = append(s.Standings, line)
		}
	}
	s.Players = len(s.Standings)
}
