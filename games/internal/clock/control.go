package clock

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/game"
)

// Syntax describes a time control in help and errors.
const Syntax = "MINUTES+SECONDS (each up to 180)"

// None is the value of the option for a game without a clock.
const None = "0"

var control = regexp.MustCompile(`^(\d{1,3}(?:\.\d{1,2})?|\.\d{1,2})\+(\d{1,3})$`)

// Standard returns the standard spelling of a time control such as "3+2" or
// "0.5+0": minutes for the game, and seconds added for each move.
func Standard(value string) (standard string, ok bool) {
	minutes, seconds, ok := parse(value)
	if minutes == 0 && seconds == 0 {
		return None, ok
	}
	return strconv.FormatFloat(minutes, 'f', -1, 64) + "+" + strconv.Itoa(seconds), ok
}

func parse(value string) (minutes float64, seconds int, ok bool) {
	const most = 180
	groups := control.FindStringSubmatch(strings.ReplaceAll(value, ",", "."))
	if groups == nil {
		return 0, 0, false
	}
	minutes, _ = strconv.ParseFloat(groups[1], 64)
	seconds, _ = strconv.Atoi(groups[2])
	return minutes, seconds, minutes <= most && seconds <= most
}

// New returns the clock for a time control, or nil if value is none. With no
// minutes, each player starts with one increment.
func New(value string, first game.Seat) *Clock {
	minutes, seconds, ok := parse(value)
	if !ok || minutes == 0 && seconds == 0 {
		return nil
	}
	c := &Clock{Base: Millis(minutes*60_000 + 0.5), Increment: millis(time.Duration(seconds) * time.Second), Mover: first}
	start := c.Base
	if start == 0 {
		start = c.Increment
	}
	c.Left = [2]Millis{start, start}
	return c
}
