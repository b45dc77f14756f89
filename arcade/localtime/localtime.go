// Package localtime converts between instants and what the clocks of a time zone
// show. Where clocks change, a reading is skipped or comes twice, and [time.Date]
// may then return either side of it. Here a reading that is skipped means the
// instant of the change, so nothing happens early.
package localtime

import (
	"sort"
	"time"
)

const day = 24 * time.Hour

// Day returns the date of t in its zone, as in 2006-01-02.
func Day(t time.Time) string { return t.Format(time.DateOnly) }

// DayEnd returns when the next date begins in the zone of now. It is always after now.
func DayEnd(now time.Time) time.Time { return next(now, 0) }

// First returns the first instant at which the clocks of zone reach a reading,
// which is given as a time in UTC.
func First(reading time.Time, zone *time.Location) time.Time { return instants(reading, zone)[0] }

// Spell gives t with its day and zone, as in "Sun 5 Sep 2027 at 19:00 CEST (Europe/Berlin)".
func Spell(t time.Time) string {
	spelled := t.Format("Mon 2 Jan 2006 at 15:04 MST")
	if abbreviation, _ := t.Zone(); abbreviation != t.Location().String() && t.Location() != time.Local {
		spelled += " (" + t.Location().String() + ")"
	}
	return spelled
}

// next returns the first instant after now at which its zone's clocks reach a time of day.
func next(now time.Time, sinceMidnight time.Duration) time.Time {
	for reading := readingAt(now).Truncate(day).Add(sinceMidnight); ; reading = reading.Add(day) {
		for _, t := range instants(reading, now.Location()) {
			// A midnight that comes twice begins only one day.
			if t.After(now) && (sinceMidnight > 0 || Day(t) != Day(now)) {
				return t
			}
		}
	}
}

// readingAt returns what clocks show at t, as a time in UTC.
func readingAt(t time.Time) time.Time { return t.UTC().Add(offset(t)) }

func offset(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}

// instants returns the one or two instants at which the clocks of zone reach a
// reading, in order. No zone changes its clocks twice in two days.
func instants(reading time.Time, zone *time.Location) (found []time.Time) {
	before, after := reading.Add(-day).In(zone), reading.Add(day).In(zone)
	for _, near := range []time.Time{before, after} {
		t := reading.Add(-offset(near)).In(zone)
		if readingAt(t).Equal(reading) && (found == nil || t.After(found[0])) {
			found = append(found, t)
		}
	}
	if found != nil {
		return found
	}
	second := func(n int) time.Time { return before.Add(time.Duration(n) * time.Second) }
	change := sort.Search(int(2*day/time.Second), func(n int) bool { return readingAt(second(n)).After(reading) })
	return []time.Time{second(change)}
}
