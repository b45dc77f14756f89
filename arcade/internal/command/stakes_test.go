package command

import (
	"testing"

	"ssharcade/arcade/internal/update"
)

func TestStakesNameThoseWhoAreRated(t *testing.T) {
	for want, r := range map[string]update.Room{
		"Rated":                          {Listing: update.Listing{Seated: 2}, RatedFor: []string{"ada", "bo"}},
		"Rated only for you and ada":     {Listing: update.Listing{Seated: 3}, RatedFor: []string{"ada", "bo"}},
		"Rated only for deep":            {Listing: update.Listing{Seated: 1}, RatedFor: []string{"deep"}, Unrated: "a bot is playing"},
		"Unrated: guests have no rating": {Listing: update.Listing{Seated: 2}, Unrated: "guests have no rating"},
	} {
		if got := Stakes(&r, "bo"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
