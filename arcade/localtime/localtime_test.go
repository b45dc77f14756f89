package localtime_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"ssharcade/arcade/localtime"
)

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	z, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return z
}

// Santiago, Havana and Beirut skip midnight, Havana repeats it, Nuuk skips the hour
// before it, Lord Howe moves by half an hour and Troll by two. Apia skipped a whole day.
func TestAYearInEachZone(t *testing.T) {
	const step = 30 * time.Minute
	for name, year := range map[string]int{
		"UTC": 2028, "America/Santiago": 2027, "America/Havana": 2027, "Asia/Beirut": 2027, "America/Nuuk": 2027,
		"America/New_York": 2028, "Europe/Berlin": 2027, "Australia/Lord_Howe": 2027, "Antarctica/Troll": 2027,
		"Africa/Casablanca": 2027, "Asia/Kolkata": 2027, "Pacific/Kiritimati": 2027, "Pacific/Apia": 2011,
	} {
		start := time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC).In(zone(t, name))
		// Walking backwards, the right answers are the latest seen.
		var dayEnd, halfPastTwo time.Time
		for now := start.Add(368 * 24 * time.Hour); now.After(start); now = now.Add(-step) {
			if got := localtime.DayEnd(now); !dayEnd.IsZero() && !got.Equal(dayEnd) {
				t.Fatalf("%s: at %v the day ends at %v, want %v", name, now, got, dayEnd)
			}
			if got, _ := localtime.Parse("02:30", now); !halfPastTwo.IsZero() && !got.Equal(halfPastTwo) {
				t.Fatalf("%s: at %v the next 02:30 is %v, want %v", name, now, got, halfPastTwo)
			}
			earlier := now.Add(-time.Second)
			if localtime.Day(earlier) != localtime.Day(now) {
				dayEnd = now
			}
			const layout = "2006-01-02 15:04"
			for _, date := range []string{localtime.Day(now), localtime.Day(now.In(time.FixedZone(now.Zone())).AddDate(0, 0, -1))} {
				if wanted := date + " 02:30"; now.Format(layout) == wanted || earlier.Format(layout) < wanted && wanted < now.Format(layout) {
					halfPastTwo = now
				}
			}
		}
	}
}

func TestParseAndSpell(t *testing.T) {
	now := time.Date(2027, 3, 13, 12, 0, 0, 0, zone(t, "America/New_York"))
	for want, spellings := range map[string][]string{
		"Sat 13 Mar 2027 at 19:00 EST": {"19:00", "7pm", " 7 PM ", "7p.m.", "19h", "2027-03-13T19:00", "2027-03-13 7pm", "2027-03-14T00:00:00Z"},
		"Sat 13 Mar 2027 at 19:30 EST": {"19.30", "7:30pm", "7.30PM", "19h30", "2027-03-13t19.30"},
		"Sun 14 Mar 2027 at 00:00 EST": {"12am", "0:00", "midnight", "2027-03-14 midnight"},
		"Sun 14 Mar 2027 at 03:00 EDT": {"02:30", "2am", "3am", "2027-03-14T02:30"},
		"Sun 14 Mar 2027 at 12:00 EDT": {"12pm", "noon"},
		"Sun 7 Nov 2027 at 01:30 EDT":  {"2027-11-07T01:30"},
	} {
		for _, typed := range spellings {
			if got, ok := localtime.Parse(typed, now); !ok || localtime.Spell(got) != want+" (America/New_York)" {
				t.Errorf("%q is %s, %v; want %s", typed, localtime.Spell(got), ok, want)
			}
		}
	}
	for _, typed := range []string{"", "7", "24:00", "19:60", "13pm", "19.5", "soon", "2027-03-13", "2027-02-30T19:00"} {
		if got, ok := localtime.Parse(typed, now); ok {
			t.Errorf("%q is taken as %v", typed, got)
		}
	}
	if got := localtime.Spell(now.UTC()); got != "Sat 13 Mar 2027 at 17:00 UTC" {
		t.Errorf("a time in UTC is spelled %q", got)
	}
}
