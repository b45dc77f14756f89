package command

import (
	"fmt"
	"strings"
)

// Confirm is the last word of a command that erases something for good.
const Confirm = "confirm=yes"

// cutConfirm takes [Confirm] off the end of a command's words.
func cutConfirm(args []string) (rest []string, confirmed bool) {
	if last := len(args) - 1; last > 0 && strings.EqualFold(strings.TrimLeft(args[last], "-"), Confirm) {
		return args[:last], true
	}
	return args, false
}

// unconfirmed refuses a line with what it would lose, and says how to go ahead.
func unconfirmed(loss error, line string) error {
	return fmt.Errorf("%w: to go ahead, type %s %s", loss, line, Confirm)
}
