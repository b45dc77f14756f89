package command

import (
	"testing"

	"ssharcade/arcade"
)

func TestStakesNameThoseWhoAreRated(t *testing.T) {
	for want, r := range map[string]arcade.Room{
		"Rated":                          {Listing: arcade.Listing{Seated: 2}, RatedFor: []string{"ada", "bo"}},
		"Rated only for you and ada":     {Listing: arcade.Listing{Seated: 3}, RatedFor: []string{"ada", "bo"}},
		"Rated only for deep":            {Listing: arcade.Listing{Seated: 1}, RatedFor: []string{"deep"}, Unrated: "a bot is playing"},
		"Unrated: guests have no rating": {Listing: arcade.Listing{Seated: 2}, Unrated: "guests have no rating"},
	} {
		if got := Stakes(&r, "bo"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
