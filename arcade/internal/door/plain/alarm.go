package plain

import (
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/text"
)

// warnBefore is how long before their time runs out a player is warned, unless
// that is more than half of their turn.
const warnBefore = 10 * time.Second

// An alarm stands in for the clock that a player at this door cannot see.
type alarm struct {
	// deadline is the match time at which the player's time runs out, or zero.
	deadline time.Duration
	rings    <-chan time.Time
}

// setAlarm follows the player's deadline, so that each has one warning.
func (v *session) setAlarm(f update.Frame) {
	var deadline time.Duration
	if seated(f) && f.YourTurn && !f.Room.Clock.Stopped {
		if of := command.NarratorOf(v.game()).Deadline; of != nil {
			deadline = of(v.listener(f))
		}
	}
	if deadline == 0 {
		v.alarm = alarm{}
	} else if deadline != v.alarm.deadline {
		left := deadline - f.Room.Clock.Now()
		v.alarm = alarm{deadline, time.After(left - min(warnBefore, left/2))}
	}
}

func (v *session) warn() {
	rung := v.alarm
	if v.catchUp(); v.alarm == rung { // The move may just have been made.
		v.sayf("Hurry: %s left.", text.Duration(rung.deadline-v.told.Frame.Room.Clock.Now()))
	}
}
