package arcade

import (
	"fmt"
	"strings"
	"time"
)

// spell words a duration roughly, as in "3 hours".
func spell(d time.Duration) string {
	unit, word := time.Second, "second"
	switch d = d.Round(time.Second); {
	case d >= 48*time.Hour:
		unit, word = 24*time.Hour, "day"
	case d >= 2*time.Hour:
		unit, word = time.Hour, "hour"
	case d >= time.Minute:
		unit, word = time.Minute, "minute"
	}
	n := max(1, d.Round(unit)/unit)
	if n > 1 {
		word += "s"
	}
	return fmt.Sprintf("%d %s", int64(n), word)
}

// because words an optional reason, to end a sentence.
func because(reason string) string {
	if reason == "" {
		return ""
	}
	return ": " + strings.TrimRight(reason, ".")
}
