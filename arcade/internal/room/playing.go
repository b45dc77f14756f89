package room

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// maxClockStops bounds the dropped links of one player that stop a match's clock.
const maxClockStops = 3

// midMatch reports whether a match that will have a result is under way.
func (t *table) midMatch() bool { return t.phase == update.Playing && !t.Plan.DropIn }

// start begins a match among the room's players.
func (t *table) start() {
	if !t.Plan.DropIn && !t.unseatCramped() {
		return
	}
	spec := match.Spec{Game: t.Game, Options: option.WithoutSide(t.Game, t.Options), Venue: store.Venue{Room: t.Name, Private: t.Private, Unlisted: t.Unlisted, Quick: t.Quick}}
	var lineup []*member
	if !t.Plan.DropIn {
		lineup, spec.Venue.Owner = slices.Clone(t.players), slices.Index(t.players, t.owner)
	}
	for seat, m := range lineup {
		m.seat, spec.Entrants = game.Seat(seat), append(spec.Entrants, m.Entrant)
	}
	m, err := match.Start(t.env.Disk, spec)
	if err != nil {
		panic(err) // The options have been checked.
	}
	t.turnAwayAskers()
	t.begin(m, lineup)
}

// gather makes a match that has begun elsewhere the room's, and waits for its players.
func (t *table) gather(m *match.Match, wait time.Duration) {
	if t.OverDays {
		t.turn = m.TurnNumber()
	} else {
		t.deadline = time.Now().Add(wait)
	}
	for seat, e := range m.Entrants() {
		p := &member{Entrant: e, role: update.RolePlayer, seat: seat}
		t.players = append(t.players, p)
		if p.isPerson() {
			t.members[p.ID] = p
			if t.gathering() {
				t.expect(p)
			}
			if t.owner == nil || int(seat) == m.Venue().Owner {
				t.owner = p
			}
		}
	}
	t.begin(m, slices.Clone(t.players))
}

func (t *table) begin(m *match.Match, lineup []*member) {
	t.releaseRecordings() // The last match is kept until now.
	t.resumeSeries(lineup)
	t.match, t.lineup, t.seats = m, lineup, nil
	t.phase, t.result, t.startsAt, t.stalled, t.stale = update.Playing, nil, time.Time{}, false, true
	for _, p := range lineup {
		p.view, p.again, p.drops, p.cramped = nil, false, 0, false
		t.occupy(p)
	}
	m.Attend(func(seat game.Seat) bool {
		// Whoever has left a live match on purpose needs no word of how it ended.
		return slices.ContainsFunc(lineup, func(p *member) bool {
			return p.seat == seat && (p.window != nil || !t.OverDays && p.heldUntil.IsZero())
		})
	})
	t.observe()
}

// occupy lets m see, and play, the seat that the match has given it.
func (t *table) occupy(m *member) {
	for int(m.seat) >= len(t.seats) {
		t.seats = append(t.seats, nil)
	}
	t.seats[m.seat] = m
	if !m.isPerson() {
		m.bot = startBot(t.Room, t.env, m.Bot, m.seat)
	}
}

// occupant returns who is in a seat of the match, if anyone is.
func (t *table) occupant(seat game.Seat) *member {
	if seat < 0 || int(seat) >= len(t.seats) {
		return nil
	}
	return t.seats[seat]
}

// dropIn has m join the match of a drop-in game, which the first to come starts.
func (t *table) dropIn(m *member) {
	if t.match == nil {
		t.start()
	}
	id, answer := m.ID, t.later()
	delayed := func() {
		t.env.People.Tell(id, update.Warning, "The arcade could not save your score just now. It will keep trying.")
	}
	m.seat = t.match.Join(m.Entrant, delayed, func(err error) {
		if !m.gone {
			t.occupy(m)
		}
		answer(err)
	})
}

func (t *table) do(w *people.Window, mv match.Move) error {
	m := t.members[w.Who().ID]
	switch {
	case m == nil && t.OverDays:
		return t.errStranger()
	case m == nil || t.audience.has(w):
		return errors.New("you are watching, and watchers cannot move")
	case m.role != update.RolePlayer || t.phase == update.Waiting:
		return errors.New("the match has not started")
	case t.phase == update.Over:
		return match.ErrOver
	case t.barsProgram(m, w):
		return errPersonsSeat
	}
	if err := t.chargeMove(m, w, mv.Text); err != nil {
		return err
	}
	t.match.Act(m.seat, mv, t.later())
	return nil
}

func (t *table) doAsBot(b *bot, move match.Move) error {
	if m := t.occupant(b.seat); m == nil || m.bot != b || t.phase != update.Playing {
		return match.ErrOver
	}
	t.debtor = t.payer.Load()
	t.match.Act(b.seat, move, t.later())
	return nil
}

// advance moves the match on, if there is one.
func (t *table) advance() {
	if t.match == nil {
		return
	}
	t.match.Pause(t.shouldPause())
	t.match.Advance()
	t.match.Pause(t.shouldPause()) // The turn may have passed.
	t.observe()
}

// shouldPause reports whether it would be unfair, or useless, to run the clock.
func (t *table) shouldPause() bool {
	unseen := t.people() == 0 && t.audience.size() == 0
	turn := t.match.Turn()
	awaited := len(turn) > 0 && !slices.ContainsFunc(turn, func(seat game.Seat) bool { return !t.occupant(seat).excused() })
	alone := len(t.lineup) == 1 && (t.lineup[0].excused() || !t.resumeAt.IsZero())
	return t.gathering() || unseen || awaited && !t.racing() || alone || t.botDelayed()
}

// racing reports whether time is part of the contest, so that a player who stopped
// the clock, by closing or shrinking a window, would take some from another.
func (t *table) racing() bool {
	waits := func(m *member) bool { return present(m) && !m.excused() }
	return t.OverDays || t.Plan.Timed && slices.ContainsFunc(t.players, waits)
}

// observe takes in whatever the match has to show.
func (t *table) observe() {
	t.match.Views(t.reveal)
	for _, feat := range t.match.Feats() {
		t.dir.Achieved(t.Room, feat)
	}
	if t.shown != nil && t.shown.Clock != t.match.Clock() {
		if t.Plan.RealTime && t.shown.Clock.Stopped == t.match.Clock().Stopped {
			t.retellSoon() // It has slipped, so the server is busy enough as it is.
		} else {
			t.stale = true
		}
	}
	if outcome := t.match.Outcome(); outcome != nil && t.phase == update.Playing {
		t.announce(outcome)
	}
	if stalled := t.match.Stalled(); stalled != t.stalled && t.phase == update.Playing {
		t.stalled = stalled
		t.tellOfDisk()
	}
}

func (t *table) tellOfDisk() {
	switch {
	case !t.stalled:
		t.post("The arcade can save again, so the clock runs on.")
	case !t.Game.Lasting:
		t.post("The arcade cannot save moves just now. The clock is stopped, and leaving loses nothing.")
	default:
		for _, m := range t.players {
			if m.window != nil {
				m.window.Tell(update.Warning, "The arcade cannot save just now, so the world is back as it was last saved, and waits.")
			}
		}
	}
}

// announce ends the match and tells everyone concerned how it went.
func (t *table) announce(outcome *match.Outcome) {
	t.phase, t.result, t.deadline, t.stale = update.Over, &outcome.Result, time.Time{}, true
	t.takeRatings()
	t.openGallery()
	for _, m := range t.lineup {
		m.bot.stop()
		if m.Guest && outcome.ID != 0 {
			t.env.People.NotePlayed(m.ID, outcome.ID)
		}
	}
	if errors.Is(outcome.Unsaved, disk.ErrFailing) {
		t.post("The arcade could not save this result just now. It will keep trying.")
	} else if outcome.Unsaved != nil {
		t.post("The arcade could not save this result. The host has been told.")
	}
	t.env.Log.Info("match finished", "game", t.Game.ID, "match", outcome.ID, "players", len(outcome.Places))
	var owner string
	if t.owner != nil {
		owner = t.owner.ID
	}
	t.dir.Finished(t.Room, owner, cmp.Or(t.scoreSeries(), outcome.Summary)+programsIn(outcome.Places))
}

// programsIn returns a sentence to follow a game's summary, which marks no programs.
func programsIn(places []update.Place) string {
	var programs []string
	for _, p := range places {
		if p.Program {
			programs = append(programs, update.Labelled(p.Name, true))
		}
	}
	if len(programs) == 0 {
		return ""
	}
	return " Played by " + strings.Join(programs, ", ") + "."
}
