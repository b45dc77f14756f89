package tournament

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

const (
	tableTime, cardTime = 6 * time.Second, 8 * time.Second
	// regroupTime is how long a round waits for those who are not back after a restart.
	// Once three in four are, the rest have stragglerTime.
	regroupTime, stragglerTime = 45 * time.Second, 10 * time.Second
	// seatTime is how long a match that has begun waits for a player on the way to it.
	seatTime = 5 * time.Second
	// desertedTime is how long a party lasts with none of its players there.
	desertedTime = time.Hour
	// maxAttempts is how often a round may fail before the party goes on without it.
	maxAttempts = 3
)

// A Stage is the part of a round that a party is at.
type Stage string

// The stages, in order. A party has none before it starts, or once it is over.
const (
	// StageRegroup waits for players to come back, after a restart or when all have gone.
	StageRegroup Stage = "regroup"
	StageCard    Stage = "card"
	StageRound   Stage = "round"
	StageTable   Stage = "table"
)

// A party is what a tournament of that format knows only while the arcade runs.
// Where it has got to is in its [store.Programme] and its bouts.
type party struct {
	stage Stage
	since time.Time // When the stage began.
	until time.Time // When it ends, or zero.
	games []string  // See [tournament.programme].
	// attempts counts how often the round at hand has begun.
	attempts int
	dealt    []string // What its rounds have had from packs.

	present   map[int]*people.Session // The session that plays for each entry.
	seen      time.Time               // When a player was last there.
	followers map[*people.Session]*follower
}

// openParty prepares a party that has been loaded. A match that a restart has
// resumed is given up like those that it lost, so that all play again together.
func (t *tournament) openParty() {
	t.party = &party{seen: time.Now(), followers: map[*people.Session]*follower{}}
	if t.phase() == update.Playing {
		t.party.stage = StageRegroup
		t.closeRound()
	}
}

// able returns the players who are there and can play a game's round.
func (p *party) able(def *game.Def) []int {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.present)), func(player int) bool { return checkPlays(p.present[player], def) != nil })
}

func (t *tournament) enter(stage Stage, until time.Time) {
	t.party.stage, t.party.since, t.party.until, t.snapshot = stage, time.Now(), until, nil
}

// round returns the number of the round at hand, from 1.
func (t *tournament) round() int { return t.Programme.Done + 1 }

// roundGame returns the game of the round at hand, or nil if it cannot be played.
func (t *tournament) roundGame() *game.Def {
	if t.Programme.Done >= len(t.party.games) {
		return nil
	}
	return t.svc.partyGame(t.party.games[t.Programme.Done])
}

// openBouts returns the matches under way, the leaders' first.
func (t *tournament) openBouts() (open []store.Bout) {
	for _, b := range t.Bouts[t.Programme.FirstBout:] {
		if isOpen(b) {
			open = append(open, b)
		}
	}
	return open
}

// finishers returns the players who have a result in the round at hand.
func (t *tournament) finishers() (players []int) {
	for _, b := range t.Bouts[t.Programme.FirstBout:] {
		if b.Round == t.round() && b.Ranks != nil {
			players = append(players, b.Players...)
		}
	}
	return players
}

// owed returns the players whose match in the round at hand was cut short.
func (t *tournament) owed() []int {
	finishers := t.finishers()
	return slices.DeleteFunc(slices.Clone(t.Programme.Lineup), func(p int) bool { return slices.Contains(finishers, p) || isOut(t.Entries[p]) })
}

// stepParty is step for a party that is not over.
func (t *tournament) stepParty(now time.Time) (time.Duration, error) {
	t.callRoll(now)
	var err error
	switch deserted := now.Sub(t.party.seen) > desertedTime; {
	case t.svc.lobby.Draining():
	case t.phase() == update.Waiting && (deserted && t.Organiser == 0 || now.Sub(t.Created) > longestWait):
		return 0, t.cancel("nobody started it")
	case t.phase() == update.Waiting:
	case deserted:
		err = t.endParty(now)
	default:
		err = t.advanceParty(now)
	}
	if t.phase() != update.Over {
		t.guide(now)
	}
	if len(t.party.followers) == 0 {
		return 4 * pollEvery, err
	}
	return pollEvery, err
}

// advanceParty goes on to the next stage when that is due.
func (t *tournament) advanceParty(now time.Time) error {
	p := t.party
	due := !p.until.IsZero() && !now.Before(p.until)
	switch playing := len(t.openBouts()) > 0; {
	case playing && due:
		return t.skip(now, "it went on too long")
	case playing:
	case len(t.Programme.Lineup) > 0 && len(t.owed()) == 0:
		return t.nextRound(now, t.Programme)
	case len(p.present) == 0:
		if p.stage != StageRegroup || !p.until.IsZero() {
			t.enter(StageRegroup, time.Time{})
		}
	case p.stage == StageRegroup && p.until.IsZero() && len(t.absent()) > 0:
		t.enter(StageRegroup, now.Add(regroupTime))
	case p.stage == StageRegroup && len(t.absent()) > 0 && len(p.present) >= 3*len(t.absent()) && p.until.Sub(now) > stragglerTime:
		t.enter(StageRegroup, now.Add(stragglerTime))
	case p.stage == StageRound && p.attempts >= maxAttempts:
		return t.skip(now, "it could not be played")
	case p.stage == StageCard && due:
		return t.beginRound(now)
	case due, p.stage == "", p.stage == StageRound, p.stage == StageRegroup && len(t.absent()) == 0:
		return t.showCard(now)
	}
	return nil
}

func (t *tournament) showCard(now time.Time) error {
	switch {
	case t.Programme.Done >= len(t.party.games):
		return t.endParty(now)
	case t.roundGame() == nil:
		return t.skip(now, "its game is not on offer")
	}
	t.enter(StageCard, now.Add(cardTime))
	return nil
}

// beginRound starts the matches of the round at hand. If a part of it has been
// played, they are only for those whose match was cut short.
func (t *tournament) beginRound(now time.Time) error {
	def, finishers, owed := t.roundGame(), t.finishers(), t.owed()
	if def == nil {
		return t.showCard(now)
	}
	players := slices.DeleteFunc(t.party.able(def), func(p int) bool {
		return isBusy(t.party.present[p].Now().Frame) || len(finishers) > 0 && !slices.Contains(owed, p)
	})
	round := Round{Game: def}
	if packs := t.Programme.Packs; t.Programme.Done < len(packs) {
		round.Pack = packs[t.Programme.Done]
	}
	options, err := round.Options(len(players))
	if err != nil {
		return t.skip(now, err.Error())
	}
	plan := option.Plan(def, options)
	switch tooFew := len(players) < max(1, def.Party.MinPlayers) || len(players) < plan.MinSeats && def.Bot == nil; {
	case tooFew && len(finishers) > 0:
		return t.nextRound(now, t.Programme)
	case tooFew:
		return t.skip(now, "too few here can play "+def.Title)
	}
	next := t.Programme
	next.Lineup = slices.Concat(finishers, players)
	if !next.Named {
		next.Games = t.party.games[:t.round()]
	}
	if err := t.change(store.SetProgramme(t.ID, next)); err != nil {
		return err
	}
	t.party.attempts++
	t.enter(StageRound, now.Add(overtime+2*def.Party.Length))
	for _, group := range t.field().Before(t.round()).PartyGroups(players, plan.MaxSeats) {
		if err := t.beginGroup(def, options, group); err != nil {
			return err
		}
	}
	return nil
}

// beginGroup starts one match of a round, with bots in the seats that it must fill.
func (t *tournament) beginGroup(def *game.Def, options game.Options, group []int) error {
	l, n := t.svc.lobby, len(t.Bouts)
	// The match is counted once, since a whole party may share an address.
	payer := slices.IndexFunc(group, func(p int) bool { return l.CheckPace(t.party.present[p]) == nil })
	if payer < 0 {
		return nil // They are owed a match, so the round is tried again.
	}
	// A room that could be told from the party's name would be a way to test names.
	bout := store.Bout{Round: t.round(), Players: group, Room: name.Unguessable(t.Name)}
	spec := match.Spec{
		Game: def, Options: options, Seed: match.NewSeed(), Earlier: t.party.dealt, Tag: fmt.Sprintf(tagFormat, t.ID, n),
		Venue: store.Venue{Room: bout.Room, Private: true}, With: []store.Effect{store.AddBout(t.ID, n, bout)},
	}
	var sessions []*people.Session
	for seat, p := range group {
		e, ps := entrant(t.Entries[p]), t.party.present[p]
		if t.svc.For(ps).hosts(t.shown.Load()) { // It is for the host to skip a turn.
			spec.Venue.Owner = seat
		}
		e.ID, e.Name = ps.Who().ID, ps.Who().Name
		spec.Entrants, sessions = append(spec.Entrants, e), append(sessions, ps)
	}
	for i := range option.Plan(def, options).MinSeats - len(group) {
		bot := string(game.Medium) + "[bot]"
		if i > 0 {
			bot = fmt.Sprint(game.Medium, i+1, "[bot]")
		}
		spec.Entrants = append(spec.Entrants, match.Entrant{Player: game.Player{ID: bot, Name: bot, Bot: game.Medium}})
	}
	roomName, err := l.Start(spec, seatTime)
	if err != nil {
		return err
	}
	t.Bouts, t.snapshot = append(t.Bouts, bout), nil
	setup := game.Setup{Seed: spec.Seed, Options: options, Players: make([]game.Player, len(spec.Entrants))}
	t.party.dealt = append(t.party.dealt, def.Deal(setup, spec.Earlier)...)
	for _, ps := range sessions {
		t.party.follow(ps).inRoom = time.Now()
	}
	t.svc.seat(sessions, roomName)
	return nil
}

// closeRound closes the rooms of the matches under way, which makes them void.
func (t *tournament) closeRound() {
	for _, b := range t.openBouts() {
		if r, err := t.svc.lobby.Find(b.Room); err == nil && r.Contest == contest {
			t.svc.env.Workers.Go(func() { r.Close("") })
		}
	}
}

// skip gives up the round at hand, which then counts for nobody.
func (t *tournament) skip(now time.Time, why string) error {
	next, round := t.Programme, t.round()
	next.Skipped = append(slices.Clip(next.Skipped), round)
	if !next.Named {
		next.Games = t.party.games[:min(round, len(t.party.games))]
	}
	var voiding []store.Effect
	for n, b := range t.Bouts {
		if isOpen(b) {
			voiding = append(voiding, store.EndBout(t.ID, n, nil))
		}
	}
	t.closeRound()
	if err := t.nextRound(now, next, voiding...); err != nil {
		return err
	}
	for ps := range t.party.followers {
		ps.Tell(update.News, fmt.Sprintf("Round %d is skipped: %s.", round, why))
	}
	return nil
}

// nextRound closes the round at hand, storing next as the programme.
func (t *tournament) nextRound(now time.Time, next store.Programme, with ...store.Effect) error {
	skipped := slices.Contains(next.Skipped, t.round())
	next.Done, next.Lineup = next.Done+1, nil
	if err := t.change(append(with, store.SetProgramme(t.ID, next))...); err != nil {
		return err
	}
	t.party.attempts = 0
	switch {
	case next.Done >= len(t.party.games):
		return t.endParty(now)
	case t.party.stage == StageRegroup:
	case skipped:
		t.enter("", time.Time{})
	default:
		t.enter(StageTable, now.Add(linger+tableTime))
	}
	return nil
}

func (t *tournament) endParty(now time.Time) error {
	next := t.Programme
	next.Lot = match.NewSeed() | 1
	effects := []store.Effect{store.SetProgramme(t.ID, next), store.EndTournament(t.ID, now)}
	t.closeRound()
	if err := t.change(effects...); err != nil {
		return err
	}
	t.enter("", time.Time{})
	t.guide(now)
	return nil
}

// partyField is field for a party: its matches since it last began, less those of
// skipped rounds.
func (t *tournament) partyField() pairing.Field {
	f := pairing.Field{Format: pairing.Party, Players: len(t.Entries), Lot: t.Programme.Lot}
	for _, b := range t.Bouts[t.Programme.FirstBout:] {
		if !slices.Contains(t.Programme.Skipped, b.Round) {
			f.Matches = append(f.Matches, pairing.Match{Round: b.Round, Players: b.Players, Ranks: b.Ranks, Idle: b.Idle, Void: b.Void})
		}
	}
	for p, e := range t.Entries {
		if e.Status == removed || e.Name == "" || e.Status == left && !slices.ContainsFunc(f.Matches, func(m pairing.Match) bool { return slices.Contains(m.Players, p) }) {
			f.Removed = append(f.Removed, p)
		}
	}
	return f
}
