package records

import (
	"time"

	"ssharcade/games/game"
)

// longestPause is the most of a player's thinking that a replay sits through.
const longestPause = 1500 * time.Millisecond

// A playback is a position in a finished match, counted in steps. A step is one
// event that a watcher could see or, in a game that moves by itself, one tick.
// It includes the events before that.
type playback struct {
	def    *game.Def
	record game.Replay
	// ends[i] is the number of events in the first i steps.
	ends []int
	step int

	// state has had applied events. It catches up only when it is looked at,
	// since going back means playing from the start.
	state   game.State
	applied int
}

func newPlayback(def *game.Def, record game.Replay) playback {
	p := playback{def: def, record: record, ends: []int{0}}
	realTime := def.Plan(def.RoomOptions(record.Setup.Options)).RealTime
	for i, e := range record.Events {
		if i == len(record.Events)-1 || realTime && e.Kind != game.Act || !realTime && p.shows(i) {
			p.ends = append(p.ends, i+1)
		}
	}
	return p
}

// shows reports whether an event changed what a watcher saw, as a premove does
// not. One that cannot be played counts too, so that its error is shown.
func (p *playback) shows(event int) bool {
	before, _ := p.viewAfter(event)
	after, err := p.viewAfter(event + 1)
	return err != nil || after != before
}

func (p *playback) steps() int { return len(p.ends) - 1 }

func (p *playback) atEnd() bool { return p.step == p.steps() }

func (p *playback) seek(step int) { p.step = max(0, min(step, p.steps())) }

// time returns the match time after some steps.
func (p *playback) time(step int) time.Duration {
	if step == 0 {
		return 0
	}
	return p.record.Events[p.ends[step]-1].At
}

// pause returns how long to show this step before the next. Moves made in a
// flash, as programs make them, are spaced out enough to be seen.
func (p *playback) pause() time.Duration {
	const shortest = 50 * time.Millisecond
	return max(shortest, min(p.time(p.step+1)-p.time(p.step), longestPause))
}

// view returns what a watcher saw at this step.
func (p *playback) view() (game.View, error) { return p.viewAfter(p.ends[p.step]) }

// viewAfter returns what a watcher saw after some events.
func (p *playback) viewAfter(want int) (game.View, error) {
	if p.state == nil || want < p.applied {
		state, err := p.record.Play(p.def, 0)
		if err != nil {
			return nil, err
		}
		p.state, p.applied = state, 0
	}
	for ; p.applied < want; p.applied++ {
		if err := p.state.Apply(p.record.Events[p.applied]); err != nil {
			return nil, err
		}
	}
	return p.state.View(game.Watcher), nil
}
