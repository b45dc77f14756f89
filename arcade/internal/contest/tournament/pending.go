package tournament

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/text"
)

const (
	countdown = 6 * time.Second
	// forfeitAfter is how long a live match waits for its players, and afterRestart
	// how long it does at least when the arcade has just started.
	forfeitAfter, afterRestart = 2 * time.Minute, 5 * time.Minute
	// linger is how long a finished match stays on show.
	linger = 4 * time.Second
	// maxSimultaneous is how many matches over days a league gives each player at a time.
	maxSimultaneous = 8
	// maxBegunAtOnce is how many matches over days a tournament begins in one step.
	// Each is a write to the disk, for which its commands and other tournaments wait.
	maxBegunAtOnce = 4
)

// A pendingMatch has been paired and has not begun. It is not stored,
// since it follows from the bouts.
type pendingMatch struct {
	pairing.Match
	// forfeitAt is when those who are not there lose.
	forfeitAt time.Time
	// startsAt is zero until they are all there.
	startsAt time.Time
	// absent lists the players who were missing at the last check.
	absent []int
}

// plan brings the pending matches of a knockout or a league up to date with its bouts. A
// match that has begun is played out and counts, even if a player is out by then.
func (t *tournament) plan(now time.Time) {
	if t.planned {
		return
	}
	var next []pairing.Match
	switch f := t.field(); {
	case f.Format == pairing.Knockout:
		next = f.NextTies()
	case t.isLive():
		next = f.NextFixtures(1)
	default:
		next = f.NextFixtures(maxSimultaneous)
	}
	forfeitAt := now.Add(forfeitAfter)
	if least := t.svc.opened.Add(afterRestart); t.Started.Before(t.svc.opened) && forfeitAt.Before(least) {
		forfeitAt = least
	}
	pending := make([]*pendingMatch, len(next))
	for i, m := range next {
		pending[i] = &pendingMatch{Match: m, forfeitAt: forfeitAt}
		if at := slices.IndexFunc(t.pending, func(c *pendingMatch) bool { return c.Round == m.Round && slices.Contains(m.Players, c.Players[0]) }); at >= 0 {
			pending[i] = t.pending[at]
		}
	}
	t.pending, t.planned, t.snapshot = pending, true, nil
}

// forfeit returns the ranks of a match that some of its players lose by being
// out or among the absent. It is nil if none does.
func (t *tournament) forfeit(players, absent []int) []int {
	ranks := make([]int, len(players))
	for seat, p := range players {
		if !isOut(t.Entries[p]) && !slices.Contains(absent, p) {
			ranks[seat] = 1
		}
	}
	if !slices.Contains(ranks, pairing.Forfeit) {
		return nil
	}
	return ranks
}

// advancePending counts down, begins and forfeits the matches that have been paired.
func (t *tournament) advancePending(now time.Time) error {
	if err := t.forfeitWithdrawn(); err != nil {
		return err
	}
	for i, c := range slices.Clone(t.pending) {
		if i == maxBegunAtOnce && !t.isLive() {
			update.Nudge(t.svc.wake)
			break
		}
		var absent, late []int
		var sessions []*people.Session
		if t.isLive() {
			sessions, absent = t.sessionsOf(c.Players)
		}
		if !now.Before(c.forfeitAt) {
			late = absent
		}
		var err error
		switch ranks := t.forfeit(c.Players, late); {
		case ranks != nil:
			err = t.walkOver(c, ranks)
		case len(absent) > 0:
			t.remind(c, absent)
		case t.isLive() && c.startsAt.IsZero():
			t.countDown(c, now)
		case !now.Before(c.startsAt):
			err = t.begin(c, sessions, now)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// forfeitWithdrawn settles, in one write, the pending matches of a league that a player
// is out of. There can be hundreds at a time.
func (t *tournament) forfeitWithdrawn() error {
	if pairing.Format(t.Format) != pairing.League {
		return nil
	}
	var bouts []store.Bout
	var effects []store.Effect
	var rest []*pendingMatch
	for _, c := range t.pending {
		if b := (store.Bout{Round: c.Round, Players: c.Players, Ranks: t.forfeit(c.Players, nil)}); b.Ranks != nil {
			bouts, effects = append(bouts, b), append(effects, store.AddBout(t.ID, len(t.Bouts)+len(bouts), b))
		} else {
			rest = append(rest, c)
		}
	}
	if len(bouts) == 0 {
		return nil
	}
	if err := t.change(effects...); err != nil {
		return err
	}
	t.pending = rest
	for _, b := range bouts {
		if seat := slices.Index(b.Ranks, 1); seat >= 0 {
			t.tellWalkOver(b.Players[seat], []int{b.Players[1-seat]})
		}
	}
	return nil
}

func (t *tournament) tellWalkOver(winner int, losers []int) {
	news := t.Name + ": you win by forfeit"
	if !t.svc.env.People.Away(t.idOf(winner)) { // An inbox names no other player, since it would outlast their account.
		news += " against " + text.List(t.namesOf(losers))
	}
	t.reach(winner, news+".")
}

// tellForfeit takes the place of the call to a match that its players have missed.
func (t *tournament) tellForfeit(losers []int) {
	for _, p := range losers {
		if !isOut(t.Entries[p]) {
			t.reach(p, t.Name+": you did not come in time, and have forfeited your match.")
		}
	}
}

func (t *tournament) dropPending(c *pendingMatch) {
	t.pending, t.snapshot = slices.DeleteFunc(t.pending, func(other *pendingMatch) bool { return other == c }), nil
}

// sessionsOf returns the sessions of those who can begin a match now, and who cannot.
func (t *tournament) sessionsOf(players []int) (sessions []*people.Session, absent []int) {
	for _, p := range players {
		if ps := t.sessionOf(p); ps != nil {
			sessions = append(sessions, ps)
		} else {
			absent = append(absent, p)
		}
	}
	return sessions, absent
}

// sessionOf returns the session to take to a match: the one with a seat, or else
// the newest that can show the game. It is nil if the player is away, in the
// middle of a live match or on the way to another tournament's.
func (t *tournament) sessionOf(p int) (newest *people.Session) {
	if t.svc.lobby.Expects(t.idOf(p), contest) {
		return nil
	}
	for _, ps := range t.svc.env.People.SessionsOf(t.idOf(p)) {
		if ps.OneShot || ps.Context().Err() != nil {
			continue
		}
		f, shows := ps.Now().Frame, t.checkSession(ps, p) == nil
		if shows {
			newest = ps
		}
		if f.Room == nil || f.Role == update.RoleWatcher {
			continue
		}
		if isBusy(f) {
			return nil
		}
		if shows {
			return ps
		}
	}
	return newest
}

// isBusy reports whether a frame is of a player in the middle of a live match.
func isBusy(f update.Frame) bool {
	return f.Room != nil && f.Role != update.RoleWatcher && f.Room.Phase == update.Playing && !f.Room.Plan.DropIn && !f.Room.OverDays
}

// remind stops the countdown of a match, and tells its players once whom it awaits.
func (t *tournament) remind(c *pendingMatch, absent []int) {
	if slices.Equal(c.absent, absent) {
		return
	}
	reminded := c.absent != nil
	if c.startsAt, c.absent, t.snapshot = (time.Time{}), absent, nil; reminded {
		return
	}
	within := update.Spell(time.Until(c.forfeitAt))
	for _, p := range c.Players {
		if slices.Contains(absent, p) {
			t.reach(p, fmt.Sprintf("%s: your match is waiting. You forfeit it unless you are free within %s.", t.Name, within))
			t.explainCannotPlay(p)
		} else {
			t.tell(p, fmt.Sprintf("%s: %s has %s to come, or forfeits.", t.Name, t.nameOf(absent[0]), within))
		}
	}
}

// explainCannotPlay tells those of a player's sessions that cannot play the match why not.
func (t *tournament) explainCannotPlay(p int) {
	for _, ps := range t.svc.env.People.SessionsOf(t.idOf(p)) {
		if err := t.checkSession(ps, p); err != nil {
			ps.Tell(update.Warning, err.Error())
		}
	}
}

func (t *tournament) countDown(c *pendingMatch, now time.Time) {
	c.startsAt, c.absent, t.snapshot = now.Add(countdown), nil, nil
	for seat, p := range c.Players {
		others := slices.Delete(t.namesOf(c.Players), seat, seat+1)
		t.tell(p, fmt.Sprintf("%s: you play %s in %s.", t.Name, text.List(others), update.Spell(countdown)))
	}
}

// postpone counts a match down again, since player p may not begin one just now.
// That counts as being away, so it cannot hold the tournament up for good.
func (t *tournament) postpone(c *pendingMatch, p int, why error, now time.Time) error {
	t.svc.env.People.Tell(t.idOf(p), update.Warning, t.Name+": your match cannot begin, because "+why.Error()+".")
	if c.startsAt = (time.Time{}); now.Before(c.forfeitAt) {
		return nil
	}
	return t.walkOver(c, t.forfeit(c.Players, []int{p}))
}

// walkOver stores a result that needs no match. It costs nothing to stay away
// from an arena, and a heat goes ahead with whoever is left, if two are.
func (t *tournament) walkOver(c *pendingMatch, ranks []int) error {
	if t.isArena() {
		t.dropPending(c)
		return nil
	}
	var staying, losing []int
	for seat, p := range c.Players {
		if ranks[seat] == pairing.Forfeit {
			losing = append(losing, p)
		} else {
			staying = append(staying, p)
		}
	}
	if len(staying) > 1 {
		c.Players, c.startsAt, t.snapshot = staying, time.Time{}, nil
		t.tellForfeit(losing)
		return nil
	}
	if err := t.change(store.AddBout(t.ID, len(t.Bouts), store.Bout{Round: c.Round, Players: c.Players, Ranks: ranks})); err != nil {
		return err
	}
	t.dropPending(c)
	t.tellForfeit(losing)
	for _, p := range staying {
		t.tellWalkOver(p, losing)
	}
	return nil
}

// begin starts a match, stored together with its bout, and takes the sessions to it.
func (t *tournament) begin(c *pendingMatch, sessions []*people.Session, now time.Time) error {
	l, n := t.svc.lobby, len(t.Bouts)
	for seat, ps := range sessions {
		if err := l.CheckPace(ps); err != nil {
			return t.postpone(c, c.Players[seat], err, now)
		}
	}
	bout := store.Bout{Round: c.Round, Players: c.Players, Room: l.FreeName(fmt.Sprint(t.Name, "-", n+1))}
	spec := match.Spec{
		Game: t.def, Options: t.Options, Tag: fmt.Sprintf(tagFormat, t.ID, n),
		Venue: store.Venue{Room: bout.Room, Private: t.Private}, With: []store.Effect{store.AddBout(t.ID, n, bout)},
	}
	for seat, p := range c.Players {
		e := entrant(t.Entries[p])
		if e.ID = t.idOf(p); sessions != nil {
			e.Name, e.Program = sessions[seat].Who().Name, sessions[seat].Program
		}
		if marked := t.Entries[p]; e.Program && !marked.Program { // Its player joined as a person.
			marked.Program = true
			t.stale.Store(true)
			spec.With = append(spec.With, store.PutEntry(t.ID, p, marked))
		}
		spec.Entrants = append(spec.Entrants, e)
	}
	roomName, err := l.Start(spec, forfeitAfter)
	if err != nil {
		return err
	}
	t.Bouts = append(t.Bouts, bout)
	t.dropPending(c)
	t.svc.seat(sessions, roomName)
	return nil
}

// seat takes sessions to a match that has begun.
func (svc *Service) seat(sessions []*people.Session, roomName string) {
	for _, ps := range sessions {
		svc.env.Workers.Go(func() {
			defer ps.Act()()
			if err := svc.lobby.Join(ps, roomName, nil); err != nil {
				ps.Tell(update.Warning, fmt.Sprintf("Your match in %s is waiting, but %v.", roomName, err))
			}
		})
	}
}

// closeRoom sends everyone in a live match's room back, once they have seen the result.
func (t *tournament) closeRoom(roomName string) {
	if !t.isLive() {
		return
	}
	env, farewell := t.svc.env, "Back to the tournament "+t.Name+"."
	if t.party != nil { // Its table follows by itself.
		farewell = ""
	}
	if r, err := t.svc.lobby.Find(roomName); err == nil && r.Contest == contest {
		env.Workers.Go(func() {
			if update.Sleep(env.Ctx, linger) {
				r.Close(farewell)
			}
		})
	}
}
