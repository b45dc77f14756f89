package arcade

import (
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
)

// How many lines those who arrive can read back.
const chatKept, feedKept = 50, 20

// Hears reports whether the player wants to see l.
func (m *Me) Hears(l Line) bool { return !slices.Contains(m.ignoredIDs, l.fromID) }

func (a *Arcade) line(kind LineKind, text string) Line {
	return Line{Seq: a.serial.Add(1), At: time.Now(), Kind: kind, Text: text}
}

func (a *Arcade) said(who identity, text string) Line {
	l := a.line(Said, text)
	l.From, l.Guest, l.fromID = who.name, who.account == 0, who.id
	return l
}

// appendLine returns the last few of lines and l, leaving lines as they are for
// those who are reading them.
func appendLine(lines []Line, l Line, kept int) []Line {
	return append(slices.Clip(lines[max(0, len(lines)-kept+1):]), l)
}

// Say speaks to the player's room, or else to the lobby.
func (s *Session) Say(text string) error {
	p, done := s.act()
	defer done()
	if err := s.ensureNamed(p); err != nil {
		return err
	}
	if text == "" {
		return errors.New("say what? Try: say hello")
	}
	if n := utf8.RuneCountInString(text); n > MaxChat {
		return fmt.Errorf("that is too long to say: %d characters, and the limit is %d", n, MaxChat)
	}
	if err := s.checkVoice(p); err != nil {
		return err
	}
	if r := s.actingIn(); r != nil {
		req := s.request(opSay)
		req.text = text
		return r.call(req)
	}

	a := s.a
	a.mu.Lock()
	a.lobby.chat = appendLine(a.lobby.chat, a.said(p.identity, text), chatKept)
	a.lobby.touch()
	// In a crowded lobby others hear it a little later, but the speaker must not.
	echo := *a.lobby.latest.Load()
	echo.Chat, echo.version = a.lobby.chat, a.lobby.version.Load()
	a.mu.Unlock()
	s.showLobby(&echo)
	return nil
}

// checkVoice refuses a player who may not, or not yet, address others.
func (s *Session) checkVoice(p *player) error {
	if err := s.checkMute(); err != nil {
		return err
	}
	v := s.visitor
	if !p.chat.Allow() || v.Brief && !s.a.briefChat.allow(v.Addr) || !v.Trusted && !s.a.addressChat.allow(v.Addr) {
		return errors.New("you are talking too fast: wait a moment")
	}
	return nil
}

// report adds news of a room to the lobby's feed, unless the room is private or
// its owner has been in the news too much.
func (r *room) report(l Line) {
	if r.private || r.owner != nil && !r.owner.player.news.Allow() {
		return
	}
	a := r.a
	a.mu.Lock()
	defer a.mu.Unlock()
	a.lobby.feed = appendLine(a.lobby.feed, l, feedKept)
	a.lobby.touch()
}

func (a *Arcade) tellAll(l Line) {
	for _, s := range a.allSessions() {
		s.tell(l)
	}
}

// Ignore hides someone's words and challenges from the player, whatever name
// they take later.
func (s *Session) Ignore(typed string) error {
	p, done := s.act()
	defer done()
	if err := s.ensureNamed(p); err != nil { // So that there is an account to keep it.
		return err
	}
	a := s.a
	_, other, err := a.findOnline(typed)
	if err != nil {
		account, lookupErr := a.store.AccountByName(name.Skeleton(typed))
		if lookupErr != nil {
			return err
		}
		other = accountIdentity(account)
	}
	me, settings := a.who(p)
	if other.id == me.id {
		return errors.New("you cannot ignore yourself")
	}
	others := slices.DeleteFunc(slices.Clone(settings.Ignored), func(x store.Ignored) bool { return x.ID == other.id })
	if len(others) >= maxIgnored {
		return fmt.Errorf("you ignore %d people already, which is the limit: unignore one first", maxIgnored)
	}
	settings.Ignored = slices.Concat(others, []store.Ignored{{ID: other.id, Name: other.name}})
	return a.saveSettings(p, settings)
}

// Unignore undoes Ignore.
func (s *Session) Unignore(typed string) error {
	p, done := s.act()
	defer done()
	_, settings := s.a.who(p)
	rest := slices.DeleteFunc(slices.Clone(settings.Ignored), func(x store.Ignored) bool {
		return name.Fold(x.Name) == name.Fold(typed)
	})
	if len(rest) == len(settings.Ignored) {
		return fmt.Errorf("you are not ignoring anyone called %q", typed)
	}
	settings.Ignored = rest
	return s.a.saveSettings(p, settings)
}

// post adds the arcade's own line to the room's chat.
func (r *room) post(text string) {
	r.chat, r.stale = appendLine(r.chat, r.a.line(News, text), chatKept), true
}

func (r *room) say(req request) error {
	if r.plan.Speech != "" {
		if r.audience.has(req.session) {
			return errors.New("watchers cannot be heard here: join " + r.name + " to talk")
		}
		req.text = r.plan.Speech + " " + req.text
		return r.do(req)
	}
	r.chat, r.stale = appendLine(r.chat, r.a.said(req.who, req.text), chatKept), true
	return nil
}
