package tournament

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/text"
)

const (
	// glanceTime is how long someone whose match is over sees the table before another match.
	glanceTime = 3 * time.Second
	// silence is the longest that someone without a screen waits with no word.
	silence = 12 * time.Second
)

// A follower is a session that a party carries along: a player's, or a watcher's.
type follower struct {
	// watching keeps the session out of every seat. It may be on a projector, where
	// a player's view would give secrets away.
	watching bool
	joined   time.Time // When the player last joined from this session.

	cue    string    // The last that it was given.
	cued   time.Time // When that was.
	inRoom time.Time // When it was last seen in a room.
	shown  string    // The last room that it was taken to watch.
}

func (p *party) follow(ps *people.Session) *follower {
	if p.followers[ps] == nil {
		p.followers[ps] = new(follower)
	}
	return p.followers[ps]
}

// callRoll finds out who is there, and chooses the games to come for them.
func (t *tournament) callRoll(now time.Time) {
	p := t.party
	present := map[int]*people.Session{}
	for player, e := range t.Entries {
		if ps := t.attendant(player); ps != nil && !isOut(e) {
			present[player], p.seen = ps, now
			p.follow(ps)
		}
	}
	playing := slices.Collect(maps.Values(present))
	maps.DeleteFunc(p.followers, func(ps *people.Session, f *follower) bool {
		return ps.Context().Err() != nil || !f.watching && !slices.Contains(playing, ps)
	})
	if !maps.Equal(present, p.present) {
		p.present, t.snapshot = present, nil
	}
	if games := t.programme(); !slices.Equal(games, p.games) {
		p.games, t.snapshot = games, nil
	}
}

// attendant returns the session that plays for an entry: the one from which the
// player last joined, or else the newest.
func (t *tournament) attendant(player int) (best *people.Session) {
	var latest time.Time
	for _, ps := range t.svc.env.People.SessionsOf(t.idOf(player)) {
		var f follower
		if known := t.party.followers[ps]; known != nil {
			f = *known
		}
		if !ps.OneShot && !ps.Program && ps.Context().Err() == nil && !f.watching && !f.joined.Before(latest) {
			best, latest = ps, f.joined
		}
	}
	return best
}

// absent returns the players who are in the party and not there.
func (t *tournament) absent() (players []int) {
	for p, e := range t.Entries {
		if !isOut(e) && t.party.present[p] == nil {
			players = append(players, p)
		}
	}
	return players
}

// guide gives each follower the news of a new stage, and during a round takes those
// who have no match to watch one.
func (t *tournament) guide(now time.Time) {
	open := t.openBouts()
	t.publish()
	snapshot := t.snapshot
	for ps, f := range t.party.followers {
		if t.phase() != update.Waiting {
			ps.Touch() // Being carried along is not idling.
		}
		player := -1
		if !f.watching {
			player = t.entryOf(ps.Who())
		}
		if ps.Room() != 0 {
			f.inRoom = now
		}
		if t.party.stage == StageRound && now.Sub(f.inRoom) < glanceTime {
			continue
		}
		if cue := t.cue(snapshot, ps, player); cue != "" && cue != f.cue {
			f.cue, f.cued = cue, now
			ps.Cue(cue, contest+" show "+t.Name)
		} else if progress := t.progress(now, len(open)); progress != "" && ps.Screenless() && now.Sub(f.cued) >= silence {
			f.cued = now
			ps.Cue(progress, contest+" show "+t.Name)
		}
		if t.party.stage == StageRound && len(open) > 0 && f.shown != open[0].Room {
			f.shown = open[0].Room
			t.showMatch(ps, f)
		}
	}
}

// showMatch takes a follower to the seat that is held for them, or else to watch f.shown.
func (t *tournament) showMatch(ps *people.Session, f *follower) {
	l, roomName := t.svc.lobby, f.shown
	if r, _ := l.SeatOf(ps.Who().ID); r != nil && r.Contest == contest && !f.watching {
		t.svc.seat([]*people.Session{ps}, r.Name)
		return
	}
	if def := t.roundGame(); def == nil || ps.Screenless() && checkPlays(ps, def) != nil {
		return
	}
	t.svc.env.Workers.Go(func() {
		defer ps.Act()()
		if ps.Room() == 0 {
			_ = l.Watch(ps, roomName) // It has just closed, and the table is on show.
		}
	})
}

// cue words the party's stage for one follower, whose entry is player or -1.
func (t *tournament) cue(s *Snapshot, ps *people.Session, player int) string {
	def := t.roundGame()
	switch stage := t.party.stage; {
	case s.Phase == update.Waiting && ps.Screenless():
		return fmt.Sprintf("The party %s has %s so far.", t.Name, text.Count(s.Players, "player"))
	case s.Phase == update.Over:
		return "The party is over. " + s.Verdict() + t.standingOf(s, player)
	case stage == StageRegroup:
		return "The party " + t.Name + " goes on as soon as its players are back."
	case stage == StageTable:
		return fmt.Sprintf("After round %d: %s.%s", t.Programme.Done, s.leaders(), t.standingOf(s, player))
	case def == nil:
	case stage == StageCard:
		lines := []string{fmt.Sprintf("Round %d of %d is %s.", t.round(), len(t.party.games), def.Title), def.Party.Card[0], def.Party.Card[1]}
		if err := checkPlays(ps, def); err != nil && player >= 0 {
			lines = append(lines, "You sit this one out: "+strings.TrimSuffix(err.Error(), ".")+".")
		} else if player >= 0 && def.Narrator != nil {
			lines = append(lines, def.Narrator.Moves)
		}
		return strings.Join(lines, " ")
	case stage == StageRound:
		return fmt.Sprintf("Round %d, %s, is under way.", t.round(), def.Title)
	}
	return ""
}

// progress tells someone who is waiting, and has no screen, how far the stage has got.
func (t *tournament) progress(now time.Time, openBouts int) string {
	switch p, def := t.party, t.roundGame(); {
	case p.stage == StageRegroup && p.until.After(now):
		return fmt.Sprintf("The party waits %s more for %s.", update.Spell(p.until.Sub(now)), text.Count(len(t.absent()), "player"))
	case p.stage != StageRound || def == nil:
		return ""
	case openBouts > 1:
		return fmt.Sprintf("%d matches of %s are still being played.", openBouts, def.Title)
	default:
		return fmt.Sprintf("%s has run for %s. It takes about %s.", def.Title, text.Duration(now.Sub(p.since).Truncate(time.Second)), update.Spell(def.Party.Length))
	}
}

// standingOf returns a sentence, after a space, on where a player stands.
func (t *tournament) standingOf(s *Snapshot, player int) string {
	for _, line := range s.Standings {
		if player >= 0 && line.Name == t.nameOf(player) {
			return fmt.Sprintf(" You are %s, with %s.", humanize.Ordinal(line.Place), text.Count(line.Points, "point"))
		}
	}
	return ""
}

// leaders words the top of a party's table, and who rose most.
func (s *Snapshot) leaders() string {
	var said []string
	for _, line := range s.Standings[:min(3, len(s.Standings))] {
		said = append(said, fmt.Sprint(line.Name, " has ", line.Points))
	}
	if len(said) > 0 {
		if best := slices.MaxFunc(s.Standings, func(x, y Standing) int { return x.Rose - y.Rose }); best.Rose > 0 {
			said = append(said, best.Name+" rose "+text.Count(best.Rose, "place"))
		}
	}
	return text.List(said)
}

// Verdict names the champion of a party that is over, and says how a tie was broken.
func (s *Snapshot) Verdict() string {
	if len(s.Winners) == 0 {
		return "It has no champion."
	}
	switch champion := s.Winners[0] + " is the champion"; s.Party.Decider {
	case pairing.ByRounds:
		return champion + ", level on points but better in a later round."
	case pairing.ByLot:
		return champion + ", drawn by lot from those level in every round."
	default:
		return champion + "!"
	}
}

// showOut gives an entry a status that is out. In a party the player leaves the round too.
func (t *tournament) showOut(player int, status string) error {
	if err := t.change(t.marking(player, status)); err != nil || t.party == nil {
		return err
	}
	l := t.svc.lobby
	for _, ps := range t.svc.env.People.SessionsOf(t.idOf(player)) {
		r := l.RoomOf(ps)
		if r != nil && slices.ContainsFunc(t.openBouts(), func(b store.Bout) bool { return b.Room == r.Name }) {
			t.svc.env.Workers.Go(func() {
				defer ps.Act()()
				_ = r.Leave(ps) // They may have left by themselves.
			})
		}
	}
	return nil
}
