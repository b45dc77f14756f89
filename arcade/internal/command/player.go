package command

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize/english"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

const (
	// recentLength is how many matches a profile lists.
	recentLength = 5
	// courseLength is how many matches back a profile follows the ratings.
	courseLength = 200
)

// A Player is the result of profile with a name: what anyone may see of them.
type Player struct {
	Person
	Online bool `json:"online"`
	// Joined is zero for a guest.
	Joined time.Time `json:"joined,omitzero"`
	Career
	// Recent is newest first.
	Recent []Match `json:"recent"`
	// Versus is the viewer's record against the player.
	Versus []store.Tally `json:"versus"`
}

// A Career is what a player has achieved.
type Career struct {
	Standings []GameStanding `json:"standings"`
	// Feats is newest first.
	Feats []store.Feat `json:"feats"`
}

// A GameStanding is one of a player's ratings or best scores.
type GameStanding struct {
	Game string `json:"game"`
	Standing
	// Course is the rating before the first of its recent matches, and after each.
	Course []int `json:"course,omitempty"`
}

// findPlayer returns someone who is online or has an account. A guest's account is zero.
func findPlayer(env Env, typed string) (Player, store.Account, error) {
	account, err := env.Store.AccountByName(name.Skeleton(typed))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return Player{}, account, err
	}
	p := Player{Joined: account.Created.In(env.Arcade.TimeZone()).Truncate(time.Second)}
	p.Name = account.Name
	online, folded := env.Arcade.Lobby().People, name.Fold(typed)
	i := slices.IndexFunc(online, func(o update.Person) bool {
		return o.Name == account.Name || err != nil && o.Guest && name.Fold(o.Name) == folded
	})
	switch {
	case i >= 0:
		p.Person, p.Online = Person{Person: online[i]}, true
	case err != nil:
		return p, account, fmt.Errorf("there is no player called %s", quote(typed))
	}
	p.Friend = env.Session.Now().Me.IsFriend(update.Person{ID: store.PlayerID(account.ID)})
	return p, account, nil
}

func publicProfile(env Env, typed string) (Player, error) {
	p, account, err := findPlayer(env, playerName(typed))
	if err != nil {
		return p, err
	}
	if p.Career, err = career(env, account.ID); err != nil {
		return p, err
	}
	if p.Versus, err = tallies(env, account.ID); err != nil {
		return p, err
	}
	recent, err := matchesOf(env, p.Name, recentLength)
	if err != nil && !errors.Is(err, store.ErrNotFound) { // They may have left just now.
		return p, err
	}
	p.Recent = newestFirst(recent)[:min(len(recent), recentLength)]
	return p, nil
}

// career reads an account's standings and feats. A guest's are empty.
func career(env Env, account int64) (Career, error) {
	byGame, standingsErr := env.Store.Standings(account)
	steps, stepsErr := env.Session.Archive().Steps(account, courseLength)
	feats, featsErr := env.Store.Feats(account)
	if err := errors.Join(standingsErr, stepsErr, featsErr); err != nil {
		return Career{}, err
	}
	c := Career{Standings: []GameStanding{}, Feats: []store.Feat{}}
	for _, def := range env.Arcade.Games() {
		for _, row := range byGame[def.ID] {
			c.Standings = append(c.Standings, GameStanding{def.ID, standing(row), course(steps, def.ID, row.Table)})
		}
	}
	for _, f := range feats {
		f.At = f.At.In(env.Arcade.TimeZone()).Truncate(time.Second)
		c.Feats = append(c.Feats, f)
	}
	return c, nil
}

func course(steps []store.Step, gameID, table string) (ratings []int) {
	for _, s := range steps {
		if s.Game != gameID || s.Table != table {
			continue
		}
		if ratings == nil {
			ratings = append(ratings, whole(s.Before))
		}
		ratings = append(ratings, whole(s.After))
	}
	return ratings
}

// Trend words the course, as in "+162 in 3 matches". It is empty if there is none.
func (s GameStanding) Trend() string {
	matches := len(s.Course) - 1
	if matches < 1 {
		return ""
	}
	return fmt.Sprintf("%+d in %s", s.Course[matches]-s.Course[0], english.Plural(matches, "match", "matches"))
}

func (c Career) addTo(t *Table) {
	for _, s := range c.Standings {
		value := s.Value()
		if trend := s.Trend(); trend != "" {
			value += ", " + trend
		}
		t.add(s.Game+" "+s.Table, value)
	}
	for _, f := range c.Feats {
		t.add(f.Game+" feat", f.Deed+", "+f.At.Format(time.DateOnly))
	}
}

// Status says where the player is, since when they have come, and whether they are a friend.
func (p Player) Status() string {
	status := "offline"
	if p.Online {
		status = p.where()
	}
	if !p.Guest {
		status += ", joined " + p.Joined.Format(time.DateOnly)
	}
	if p.Friend {
		status += ", your friend"
	}
	return status
}

// Answer sets out the profile.
func (p Player) Answer() Answer {
	var t Table
	t.add("name", update.Labelled(marked(p.Name, p.Guest), p.Program))
	t.add("status", p.Status())
	p.addTo(&t)
	for _, tally := range p.Versus {
		t.add("you against them", tally.Game+": "+tally.String())
	}
	for _, m := range p.Recent {
		t.add(fmt.Sprint("match ", m.ID), m.Game+": "+m.Ranking())
	}
	return Answer{t}
}
