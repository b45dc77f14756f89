package localtime

import (
	"strings"
	"time"
)

var (
	tidy         = strings.NewReplacer(" ", "", "A.M.", "AM", "P.M.", "PM", ".", ":", "NOON", "12:00", "MIDNIGHT", "00:00")
	clockLayouts = []string{"15:04", "15H04", "15H", "3PM", "3:04PM"}
)

// Parse reads a time as people type it, in the zone of now. A time of day such as
// 19:00, 19.30 or 7pm means the next one. A date may come first, as in
// 2030-01-31T7pm, and RFC 3339 is taken too. A bare hour is not, since 7 may be either.
func Parse(typed string, now time.Time) (t time.Time, ok bool) {
	typed = strings.ToUpper(strings.TrimSpace(typed))
	if exact, err := time.Parse(time.RFC3339, typed); err == nil {
		return exact.In(now.Location()), true
	}
	if sinceMidnight, ok := parseClock(typed); ok {
		return next(now, sinceMidnight), true
	}
	written, clock, _ := strings.Cut(strings.Replace(typed, " ", "T", 1), "T")
	date, err := time.Parse(time.DateOnly, written)
	sinceMidnight, ok := parseClock(clock)
	if err != nil || !ok {
		return time.Time{}, false
	}
	return First(date.Add(sinceMidnight), now.Location()), true
}

func parseClock(typed string) (sinceMidnight time.Duration, ok bool) {
	for _, layout := range clockLayouts {
		if t, err := time.Parse(layout, tidy.Replace(typed)); err == nil {
			return time.Duration(t.Hour())*time.Hour + time.Duration(t.Minute())*time.Minute, true
		}
	}
	return 0, false
}
