package arcade

import (
	"fmt"
	"runtime/debug"
)

// guard runs a game's code outside its room, turning a panic into an error.
func guard(f func() error) (err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
	}()
	return f()
}
