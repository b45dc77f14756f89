package config

import "testing"

func TestZone(t *testing.T) {
	for typed, want := range map[string]string{
		"utc": "UTC", "Asia/Tokyo": "Asia/Tokyo", "america/new_york": "America/New_York", "AMERICA/NEW YORK": "America/New_York",
	} {
		if zone, err := Zone(typed); err != nil || zone.String() != want {
			t.Errorf("%q gives %v and %v, want %s", typed, zone, err, want)
		}
	}
	if _, err := Zone("Mars/Olympus"); err == nil {
		t.Error("a zone that does not exist was taken")
	}
}
