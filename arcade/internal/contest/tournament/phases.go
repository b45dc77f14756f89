package tournament

import (
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

const (
	// pollEvery is how often a live tournament sees who is there.
	pollEvery = 250 * time.Millisecond
	// overtime is how long an arena waits for its last matches, after its close
	// and again after a restart.
	overtime = 15 * time.Minute
	// minForTrophy is the fewest people among whom a win is a trophy.
	minForTrophy = 4
)

// Trophy is what the sole winner of a tournament gets, if it had enough players.
var Trophy = game.Trophy{ID: "tournament", Deed: "won a tournament of four or more"}

// step does whatever has become due, and returns how soon more may be.
func (t *tournament) step(now time.Time) (time.Duration, error) {
	if t.party != nil && t.phase() != update.Over {
		return t.stepParty(now)
	}
	switch t.phase() {
	case update.Waiting:
		return t.await(now)
	case update.Playing:
		if err := t.play(now); err != nil || t.isLive() {
			return pollEvery, err
		}
	case update.Over:
	}
	return longestNotice, nil
}

// await starts a tournament at its set time, and gives up one that cannot start.
func (t *tournament) await(now time.Time) (time.Duration, error) {
	due := t.Due
	if due.IsZero() {
		due = t.Created.Add(longestWait)
	}
	switch {
	case now.Before(due):
		return due.Sub(now), nil
	case t.Due.IsZero():
		return 0, t.cancel("nobody started it")
	case !t.canStart():
		return 0, t.cancel("too few players joined")
	}
	return 0, t.start()
}

func (t *tournament) canStart() bool {
	return t.isArena() || len(slices.DeleteFunc(slices.Clone(t.Entries), isOut)) > 1
}

// start seeds the players by rating, with guests last and equals in order of joining.
func (t *tournament) start() error {
	if t.party != nil { // It has no seeds.
		t.party.seen = time.Now()
		return t.change(store.StartTournament(t.ID, time.Now()))
	}
	plan, ratings := option.Plan(t.def, t.Options), map[store.Entry]int{}
	entries := slices.Clone(t.Entries)
	if !t.isArena() { // An arena stays open to join, so it must remember whom it has removed.
		entries = slices.DeleteFunc(entries, isOut)
	}
	for _, e := range entries {
		ratings[e] = match.RatingOf(t.svc.env.Disk, t.def, plan, entrant(e)).Value
	}
	slices.SortStableFunc(entries, func(x, y store.Entry) int { return ratings[y] - ratings[x] })
	effects := []store.Effect{store.SetEntries(t.ID, entries), store.StartTournament(t.ID, time.Now())}
	for _, e := range entries {
		if !isOut(e) {
			effects = append(effects, t.toInbox(e.Account, "The "+t.def.Title+" tournament "+t.Name+" has started."))
		}
	}
	err := t.change(effects...)
	if err == nil {
		t.report("the tournament " + t.Name + " has started.")
	}
	return err
}

func entrant(e store.Entry) match.Entrant {
	return match.Entrant{Player: game.Player{Name: e.Name, Guest: e.Account == 0, Program: e.Program}, Account: e.Account}
}

// play moves a tournament on, and ends it when no match is left.
func (t *tournament) play(now time.Time) error {
	if t.svc.lobby.Draining() {
		return nil
	}
	if t.isArena() {
		t.pairArena(now)
	} else {
		t.plan(now)
	}
	if err := t.advancePending(now); err != nil {
		return err
	}
	if err := t.postUnsent(); err != nil {
		return err
	}
	finished := len(t.pending) == 0 && !slices.ContainsFunc(t.Bouts, isOpen)
	if t.isArena() {
		finished = finished && !t.isPairing(now) || min(now.Sub(t.closes()), now.Sub(t.svc.opened)) > overtime
	} else {
		finished = finished && t.planned
	}
	if !finished && len(t.Bouts) < maxBouts {
		return nil
	}
	return t.end(now)
}

// winners returns whoever came through a knockout's final, or else those who
// share first place, if they scored at all.
func (t *tournament) winners() (players []int) {
	f := t.field()
	if f.Format == pairing.Knockout {
		if p := f.Champion(); p >= 0 && t.Entries[p].Status == "" {
			return []int{p}
		}
		return nil
	}
	for _, s := range t.standings(f) {
		if s.Place == 1 && (s.Points > 0 || t.party != nil) && !slices.Contains(f.Removed, s.Player) {
			players = append(players, s.Player)
		}
	}
	return players
}

// earnsTrophy reports whether the champion is among enough people who have played:
// who made a move in a match in which an opponent made one too.
func (t *tournament) earnsTrophy(champion int) bool {
	played := map[int]bool{}
	for _, b := range t.Bouts {
		m := pairing.Match{Ranks: b.Ranks, Idle: b.Idle}
		for seat, p := range b.Players {
			if m.Contested(seat) && !t.Entries[p].Program {
				played[p] = true
			}
		}
	}
	return played[champion] && len(played) >= minForTrophy
}

func (t *tournament) end(now time.Time) error {
	winners, effects := t.winners(), []store.Effect{store.EndTournament(t.ID, now)}
	news := map[int]string{}
	for _, s := range t.field().Standings() {
		// An inbox names no other player, since it would outlast their account.
		news[s.Player] = fmt.Sprintf("The tournament %s is over. You finished %s of %d.", t.Name, humanize.Ordinal(s.Place), len(t.Entries))
		if slices.Contains(winners, s.Player) {
			news[s.Player] = "You won the tournament " + t.Name + "!"
		}
		effects = append(effects, t.toInbox(t.Entries[s.Player].Account, news[s.Player]))
	}
	if len(winners) > 0 {
		effects = append(effects, store.Publishing(t.ID, winners))
	}
	if len(winners) == 1 && t.earnsTrophy(winners[0]) {
		champion := game.Player{ID: t.idOf(winners[0])}
		effects = append(effects, t.svc.env.Disk.Awarding(t.def, game.Feat{Player: champion, ID: Trophy.ID, Deed: Trophy.Deed}))
	}
	if err := t.change(effects...); err != nil {
		return err
	}
	t.pending = nil
	for p, e := range t.Entries {
		if e.Account == 0 {
			t.tell(p, news[p])
		}
	}
	if len(winners) > 0 {
		t.report(text.List(t.namesOf(winners[:min(len(winners), 3)])) + " won the tournament " + t.Name + ".")
	}
	return nil
}

// cancel erases a tournament. Its open matches go on as ordinary ones, unless they are a party's.
func (t *tournament) cancel(why string) error {
	news := "The tournament " + t.Name + " is off: " + why + "."
	effects := []store.Effect{t.toInbox(t.Organiser, news)}
	for _, e := range t.Entries {
		effects = append(effects, t.toInbox(e.Account, news))
	}
	if err := t.svc.drop(t, effects...); err != nil {
		return err
	}
	if t.party != nil {
		t.closeRound()
	}
	for _, guest := range t.guests {
		t.svc.env.People.Tell(guest, update.News, news)
	}
	return nil
}
