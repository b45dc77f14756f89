package room

import (
	"math"
	"slices"
	"time"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A play is the match on show and who is in it. It is zero while the room waits.
type play struct {
	match         *match.Match
	lineup        []*member // Those who began the match: nobody, if players drop in.
	seats         []*member // Those who are in it, by seat; nil where nobody is.
	deadline      time.Time // When the match stops waiting for its players, if it does wait.
	resumeAt      time.Time // When a real-time match goes on, now that its one player is back.
	heldBackUntil time.Time // When a screen that the clock waits for may go on.
	stalled       bool      // Whether everyone has been told that it waits for the disk.
	result        *update.Result

	mutesChecked time.Time
}

func (p *play) phase() update.Phase {
	switch {
	case p.match == nil:
		return update.Waiting
	case p.result == nil:
		return update.Playing
	}
	return update.Over
}

// midMatch reports whether a match that will have a result is under way.
func (p *play) midMatch() bool { return len(p.lineup) > 0 && p.result == nil }

// gathering reports whether the match still waits for its players to come.
func (p *play) gathering() bool { return !p.deadline.IsZero() }

// occupant returns who is in a seat of the match, if anyone is.
func (p *play) occupant(seat game.Seat) *member {
	if seat < 0 || int(seat) >= len(p.seats) {
		return nil
	}
	return p.seats[seat]
}

// winner returns who alone came first in the finished match, if it had rivals.
func (p *play) winner() *member {
	first := slices.DeleteFunc(slices.Clone(p.lineup), func(m *member) bool { return p.result.Places[m.seat].Rank != 1 })
	if len(first) != 1 || len(p.lineup) == 1 {
		return nil
	}
	return first[0]
}

// releaseRecordings gives back the memory that the match's moves were charged.
func (p *play) releaseRecordings() {
	for _, m := range p.lineup {
		m.recording.meter.Close()
		m.recording = recording{}
	}
}

// takeRatings gives the players the ratings that their match has left them with.
func (p *play) takeRatings() {
	for _, m := range p.lineup {
		if place := p.result.Places[m.seat]; place.Rated {
			m.rating = update.Rating{Value: int(math.Round(place.After)), Provisional: place.Provisional}
		}
	}
}
