package text

import (
	"strconv"
	"strings"
	"time"
)

// Count returns a number with a noun whose plural ends in s, as in "3 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List joins items as a sentence does: "ada, bo and cy".
func List(items []string) string { return join(items, " and ") }

// Choice is List for alternatives: "north, up or home".
func Choice(items []string) string { return join(items, " or ") }

func join(items []string, beforeLast string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + beforeLast + items[last]
	}
	return strings.Join(items, "")
}

// Duration words a time that is left by its two largest units, as in "4 minutes
// 5 seconds". It counts a begun second as a whole one.
func Duration(d time.Duration) string {
	d = max(d+time.Second-1, 0).Truncate(time.Second)
	units := []struct {
		size time.Duration
		name string
	}{{24 * time.Hour, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}, {time.Second, "second"}}
	for len(units) > 1 && d < units[0].size {
		units = units[1:]
	}
	words := Count(int(d/units[0].size), units[0].name)
	if rest := d % units[0].size; len(units) > 1 && rest >= units[1].size {
		words += " " + Count(int(rest/units[1].size), units[1].name)
	}
	return words
}

// Ago words how long ago something was by its largest unit, as in "3 hours ago".
// Unlike a date, that needs no time zone.
func Ago(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return strconv.Itoa(int(d/time.Minute)) + " min ago"
	case d < day:
		return Count(int(d/time.Hour), "hour") + " ago"
	}
	return Count(int(d/day), "day") + " ago"
}
