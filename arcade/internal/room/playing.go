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

var errWatching = errors.New("you are watching, and watchers cannot move")

// start begins a match among the room's players.
func (s *state) start() {
	if s.unseatTooSmall() {
		s.startAmong(slices.Clone(s.players))
	}
}

func (s *state) startAmong(lineup []*member) {
	venue := store.Venue{Room: s.Name, Private: s.Private, Unlisted: s.Unlisted, Quick: s.Quick, Owner: slices.Index(s.players, s.owner)}
	spec := match.Spec{Game: s.Game, Options: option.WithoutSide(s.Game, s.Options), Venue: venue, Earlier: s.dealt}
	s.carryTurns()
	for seat, m := range lineup {
		m.seat, spec.Entrants = game.Seat(seat), append(spec.Entrants, m.Entrant)
	}
	m, err := match.Start(s.env.Disk, spec)
	if err != nil {
		panic(err) // The options have been checked.
	}
	s.turnAwayAskers()
	s.begin(m, lineup)
	s.observe()
}

// adopt makes a match that has begun elsewhere the room's. Its people are away.
func (s *state) adopt(m *match.Match, ratings map[game.Seat]update.Rating) {
	for seat, e := range m.Entrants() {
		p := &member{Entrant: e, role: update.RolePlayer, seat: seat, rating: ratings[seat]}
		s.players = append(s.players, p)
		if p.isPerson() {
			s.members[p.ID], p.away = p, true
			if s.owner == nil || int(seat) == m.Venue().Owner {
				s.owner = p
			}
		}
	}
	s.begin(m, slices.Clone(s.players))
}

func (s *state) begin(m *match.Match, lineup []*member) {
	s.releaseRecordings() // The last match is kept until now.
	s.series.resume(lineup)
	s.dealt = append(s.dealt, m.Dealt()...)
	s.play, s.countdown.at, s.stale = play{match: m, lineup: lineup}, time.Time{}, true
	for _, p := range lineup {
		p.view, p.again, p.drops, p.tooSmall, p.heldBack = nil, false, 0, false, holdBack{}
		s.occupy(p)
	}
	m.Attend(func(seat game.Seat) bool {
		// Whoever has left a live match on purpose needs no word of how it ended.
		return slices.ContainsFunc(lineup, func(p *member) bool {
			return p.seat == seat && !p.away && p.heldUntil.IsZero()
		})
	})
}

// occupy lets m see, and play, the seat that the match has given it.
func (s *state) occupy(m *member) {
	for int(m.seat) >= len(s.seats) {
		s.seats = append(s.seats, nil)
	}
	s.seats[m.seat] = m
	if !m.isPerson() {
		m.bot = startBot(s.Room, s.env, m.Bot, m.seat)
	}
}

// joinMatch has m drop in to the match, which the first to come starts. The request
// in hand is answered once m is in it.
func (s *state) joinMatch(m *member) {
	if s.match == nil {
		s.startAmong(nil)
	}
	id, answer := m.ID, s.later()
	delayed := func() {
		s.env.People.Tell(id, update.Warning, "The arcade could not save your score just now. It will keep trying.")
	}
	entrant := m.Entrant
	entrant.Beginner = m.session != nil && m.session.Beginner()
	m.seat = s.match.Join(entrant, delayed, func(err error) {
		if !m.gone {
			s.occupy(m)
		}
		answer(err)
	})
	s.fill()
}

func (s *state) do(sess *people.Session, mv match.Move) error {
	m := s.members[sess.Who().ID]
	switch {
	case m == nil:
		return s.policy.stranger(s)
	case s.audience.has(sess):
		return errWatching
	case m.role != update.RolePlayer || s.phase() == update.Waiting:
		return errors.New("the match has not started")
	case s.phase() == update.Over:
		return match.ErrOver
	case s.barsProgram(m, sess):
		return errPersonsSeat
	}
	if s.debtor = sess.Meter; sess.Meter != nil {
		if err := s.policy.record(s, m, sess.Meter, mv.Text); err != nil {
			return err
		}
	}
	if s.Plan.RealTime {
		s.stale = s.stale || s.awaitsFirstKey()
		m.movedAt = s.edition
		sess.SetBeginner(false)
	}
	s.match.Act(m.seat, mv, s.later())
	return nil
}

func (s *state) doAsBot(b *bot, move match.Move) error {
	if m := s.occupant(b.seat); m == nil || m.bot != b || s.phase() != update.Playing {
		return match.ErrOver
	}
	s.debtor = s.payer.Load()
	s.match.Act(b.seat, move, s.later())
	return nil
}

// advance moves the match on, if there is one.
func (s *state) advance() {
	if s.match == nil {
		return
	}
	s.match.Pause(s.shouldPause())
	s.match.Advance()
	s.match.Pause(s.shouldPause()) // The turn may have passed.
	s.observe()
}

// shouldPause reports whether it would be unfair, or useless, to run the clock.
func (s *state) shouldPause() bool {
	unseen := s.people() == 0 && s.audience.size() == 0
	if s.Plan.Together {
		return s.screensHeldBack() || s.gathering() || unseen || s.people() > 0 && !slices.ContainsFunc(s.players, present)
	}
	turn, stops := s.match.Turn(), s.policy.clockStops
	awaited := len(turn) > 0 && !slices.ContainsFunc(turn, func(seat game.Seat) bool { return !s.occupant(seat).paused(stops) })
	alone := len(s.lineup) == 1 && (s.lineup[0].paused(stops) || !s.resumeAt.IsZero())
	return s.screensHeldBack() || s.gathering() || unseen || awaited && !s.racing() || alone || s.botDelayed() || s.awaitsFirstKey()
}

// awaitsFirstKey reports whether a real-time match has yet to begin for a beginner who
// would lose it while reading the screen. It never holds up another person.
func (s *state) awaitsFirstKey() bool {
	if !s.Plan.RealTime || !s.Quick && s.Plan.MaxSeats > 1 || !s.midMatch() {
		return false
	}
	var people []*member
	for _, m := range s.lineup {
		if m.isPerson() {
			people = append(people, m)
		}
	}
	return len(people) == 1 && present(people[0]) && people[0].session.Beginner()
}

// racing reports whether time is part of the contest, so that a player who stopped
// the clock, by closing or shrinking a window, would take some from another.
func (s *state) racing() bool {
	waits := func(m *member) bool { return present(m) && !m.paused(s.policy.clockStops) }
	return s.Plan.Timed && slices.ContainsFunc(s.players, waits)
}

// observe takes in whatever the match has to show.
func (s *state) observe() {
	s.match.Views(s.reveal)
	for _, feat := range s.match.Feats() {
		s.dir.Achieved(s.Room, feat)
	}
	for _, d := range s.match.Departures() {
		s.seeOff(d)
	}
	if s.shown != nil && s.shown.Clock != s.match.Clock() {
		if s.Plan.RealTime && s.shown.Clock.Stopped == s.match.Clock().Stopped {
			s.rebroadcastSoon() // It has slipped, so the server is busy enough as it is.
		} else {
			s.stale = true
		}
	}
	if outcome := s.match.Outcome(); outcome != nil && s.phase() == update.Playing {
		s.announce(outcome)
	}
	if stalled := s.match.Stalled(); stalled != s.stalled && s.phase() == update.Playing {
		s.stalled = stalled
		s.tellOfDisk()
	}
}

func (s *state) tellOfDisk() {
	switch {
	case !s.stalled:
		s.post("The arcade can save again, so the clock runs on.")
	case !s.Game.Lasting:
		s.post("The arcade cannot save moves just now. The clock is stopped, and leaving loses nothing.")
	default:
		for _, m := range s.players {
			if m.session != nil {
				m.session.Tell(update.Warning, "The arcade cannot save just now, so the world is back as it was last saved, and waits.")
			}
		}
	}
}

// announce ends the match and tells everyone concerned how it went.
func (s *state) announce(outcome *match.Outcome) {
	s.result, s.deadline, s.stale = &outcome.Result, time.Time{}, true
	s.takeRatings()
	s.chat.disclose()
	for _, m := range s.lineup {
		m.bot.stop()
		if m.Guest && outcome.ID != 0 {
			s.env.People.NotePlayed(m.ID, outcome.ID)
		}
	}
	if errors.Is(outcome.Unsaved, disk.ErrFailing) {
		s.post("The arcade could not save this result just now. It will keep trying.")
	} else if outcome.Unsaved != nil {
		s.post("The arcade could not save this result. The host has been told.")
	}
	s.env.Log.Info("match finished", "game", s.Game.ID, "match", outcome.ID, "players", len(outcome.Places))
	var owner string
	if s.owner != nil {
		owner = s.owner.ID
	}
	s.dir.Finished(s.Room, owner, cmp.Or(s.scoreSeries(), outcome.Summary)+programsIn(outcome.Places))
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
