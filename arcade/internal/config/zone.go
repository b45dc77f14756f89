package config

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // A small container has no zones of its own.

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// Zone parses the name of a time zone, such as Europe/Lisbon.
func Zone(value string) (*time.Location, error) {
	if value == "" {
		return nil, ErrEmpty
	}
	titled := cases.Title(language.English).String(strings.ReplaceAll(value, "_", " "))
	for _, spelling := range []string{value, strings.ToUpper(value), strings.ReplaceAll(titled, " ", "_")} {
		if zone, err := time.LoadLocation(spelling); err == nil {
			return zone, nil
		}
	}
	return nil, fmt.Errorf("%q is not a time zone: write one such as UTC, Europe/Lisbon or America/New_York", value)
}
