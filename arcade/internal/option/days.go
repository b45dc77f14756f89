package option

import (
	"fmt"
	"time"

	"ssharcade/games/game"
)

// Days is the name of the option that makes a match over days.
const Days = "days"

// clock is the name of the option, in any game that has it, which days replaces.
const clock = "clock"

var days = own{
	Option: game.Option{
		Name: Days, Help: "days for each move, so you need not be here together",
		Default: "off", Choices: []string{"off", "1", "2", "3", "7", "14"}, Min: 1, Max: 14, Exact: true,
	},
	suits:   func(p game.Plan) bool { return HasSides(p) && !p.Together },
	needs:   "a turn-based game for two",
	implies: clockOff,
	plan:    func(p *game.Plan) { p.Durable, p.Vetted = true, false },
}

// MoveTime returns the time for each move in a match over days, or else zero.
func MoveTime(def *game.Def, options game.Options) time.Duration {
	if days.value(def, options) == "" {
		return 0
	}
	return time.Duration(options.Int(days.Name)) * 24 * time.Hour
}

// SpellMoveTime words the time for each move, as in "3 days".
func SpellMoveTime(options game.Options) string {
	if n := options.Int(days.Name); n != 1 {
		return fmt.Sprint(n, " days")
	}
	return "a day"
}

// clockOff chooses clock=0 if the game takes that, so that it shows no clock.
func clockOff(def *game.Def, chosen game.Options) error {
	off, _ := def.Check(game.Options{clock: "0"}) // It is empty for any other game.
	if len(off) == 0 {
		return nil
	}
	if value, ok := chosen[clock]; ok && value != off[clock] {
		return fmt.Errorf("a match over days has no other clock: leave out clock=%s", value)
	}
	chosen[clock] = off[clock]
	return nil
}

// AllowsDays reports whether a game can be played over days.
func AllowsDays(def *game.Def) bool {
	_, err := Check(def, game.Options{Days: "1"})
	return err == nil
}
