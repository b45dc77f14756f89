package arcade

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
)

// A player is one person, however many windows they have open. It stays in
// memory while it has a session or a seat.
type player struct {
	acting     sync.Mutex
	chat       *rate.Limiter
	news       *rate.Limiter
	worldMoves *rate.Limiter

	// Arcade.mu guards the rest. Changes to identity also hold acting.
	identity
	key        string // Its entry in Arcade.newcomers, if any.
	named      bool
	settings   store.Settings
	sessions   []*Session
	seat       *room
	challenges []Challenge
	played     []int64 // A guest's matches, oldest first.
}

// An identity is who a player is to rooms and games.
type identity struct {
	id       string
	account  int64 // Zero for a guest.
	name     string
	skeleton string
}

func accountIdentity(account store.Account) identity {
	return identity{
		id:       "a" + strconv.FormatInt(account.ID, 10),
		account:  account.ID,
		name:     account.Name,
		skeleton: name.Skeleton(account.Name),
	}
}

// playerFor finds or makes the player for an account, or failing that for a
// key, or failing that for a guest. a.mu must be held.
func (a *Arcade) playerFor(account store.Account, key, suggestion string) *player {
	if p := a.accounts[account.ID]; p != nil {
		return p
	}
	if p := a.newcomers[key]; p != nil && account.ID == 0 {
		return p
	}
	p := &player{
		chat:       rate.NewLimiter(rate.Every(chatEvery), chatBurst),
		news:       rate.NewLimiter(rate.Every(newsEvery), newsBurst),
		worldMoves: rate.NewLimiter(rate.Every(worldMoveEvery), worldMoveBurst),
	}
	if account.ID != 0 {
		p.identity, p.named, p.settings = accountIdentity(account), true, account.Settings
		a.accounts[account.ID], a.names[p.skeleton] = p, p
		return p
	}
	p.identity, p.key = identity{id: "g" + rand.Text(), name: suggestion}, key
	if key != "" {
		a.newcomers[key] = p
	}
	return p
}

// attach makes s a window of p. a.mu must be held.
func (a *Arcade) attach(s *Session, p *player) {
	s.player.Store(p)
	p.sessions = append(p.sessions, s)
	windows := slices.DeleteFunc(slices.Clone(p.sessions), func(w *Session) bool {
		return w.visitor.Brief || w.ctx.Err() != nil
	})
	if len(windows) > maxWindows {
		windows[0].end(Farewell(fmt.Sprintf("You have opened more than %d windows, so this one, the oldest, was closed.", maxWindows)))
	}
	p.showMe()
	if s.visitor.Brief {
		return
	}
	a.lobby.touch()
	if l, ok := a.missed[p.account]; ok {
		delete(a.missed, p.account)
		s.tell(l)
	}
}

// tellWindows gives a notice to p's open windows, and reports whether it has any.
func (a *Arcade) tellWindows(p *player, l Line) (told bool) {
	for _, s := range a.windowsOf(p) {
		if !s.visitor.Brief && s.ctx.Err() == nil {
			s.tell(l)
			told = true
		}
	}
	return told
}

// leaveWord gives an account a notice now if it is online, or else on its next visit.
func (a *Arcade) leaveWord(account int64, text string) {
	const kept = 10_000
	l := a.line(News, text)
	a.mu.Lock()
	p := a.accounts[account]
	a.mu.Unlock()
	if p != nil && a.tellWindows(p, l) {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.missed) == kept {
		clear(a.missed)
	}
	a.missed[account] = l
}

// release forgets p if nothing holds it any longer. a.mu must be held.
func (a *Arcade) release(p *player) {
	if len(p.sessions) > 0 || p.seat != nil {
		return
	}
	unlist(a.accounts, p.account, p)
	unlist(a.newcomers, p.key, p)
	unlist(a.names, p.skeleton, p)
}

// unlist deletes an entry if it is still p's.
func unlist[K comparable](m map[K]*player, key K, p *player) {
	if m[key] == p {
		delete(m, key)
	}
}

func (p *player) online() bool {
	return slices.ContainsFunc(p.sessions, func(s *Session) bool { return !s.visitor.Brief })
}

func (p *player) ignores(id string) bool {
	return slices.ContainsFunc(p.settings.Ignored, func(x store.Ignored) bool { return x.ID == id })
}

// showMe tells each of p's windows who it is. Arcade.mu must be held.
func (p *player) showMe() {
	me := &Me{
		Name:       p.name,
		Named:      p.named,
		Guest:      p.account == 0 && (p.named || p.key == ""),
		Settings:   Settings{Colour: p.settings.Colour, ASCII: p.settings.ASCII, Bell: p.settings.Bell},
		Challenges: slices.DeleteFunc(slices.Clone(p.challenges), func(c Challenge) bool { return p.ignores(c.fromID) }),
	}
	for _, x := range p.settings.Ignored {
		me.Ignored, me.ignoredIDs = append(me.Ignored, x.Name), append(me.ignoredIDs, x.ID)
	}
	for _, s := range p.sessions {
		s.change(func(u *Update) bool {
			u.Me = me
			return true
		})
	}
}

// who returns p's identity and settings as they stand.
func (a *Arcade) who(p *player) (identity, store.Settings) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return p.identity, p.settings
}

// findOnline returns the player of that name, who has at least one window open.
func (a *Arcade) findOnline(typed string) (*player, identity, error) {
	skeleton := name.Skeleton(typed)
	a.mu.Lock()
	defer a.mu.Unlock()
	if p := a.names[skeleton]; p != nil && p.named && p.online() {
		return p, p.identity, nil
	}
	return nil, identity{}, fmt.Errorf("nobody called %q is online", typed)
}

func (a *Arcade) windowsOf(p *player) []*Session {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(p.sessions)
}

func (a *Arcade) seatOf(p *player) *room {
	a.mu.Lock()
	defer a.mu.Unlock()
	return p.seat
}

func (a *Arcade) assignSeat(p *player, r *room) {
	a.mu.Lock()
	defer a.mu.Unlock()
	p.seat = r
}

// vacateSeat records that p has no seat in r. It may have one elsewhere by now.
func (a *Arcade) vacateSeat(p *player, r *room) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if p.seat == r {
		p.seat = nil
		a.release(p)
	}
}

// notePlayed adds a match to a guest's history, which lasts as long as they stay.
func (a *Arcade) notePlayed(p *player, match int64) {
	const kept = 50
	a.mu.Lock()
	defer a.mu.Unlock()
	if p.account == 0 {
		p.played = append(p.played[max(0, len(p.played)-kept+1):], match)
	}
}

// GuestMatches returns the IDs of the matches that a guest has finished during
// this visit, oldest first, and whether there is such a guest.
func (a *Arcade) GuestMatches(guest string) ([]int64, bool) {
	p, who, err := a.findOnline(guest)
	if err != nil || who.account != 0 {
		return nil, false
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(p.played), true
}
