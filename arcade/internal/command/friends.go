package command

import (
	"slices"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// Friends is the result of friends: those online, and then the rest.
type Friends []Friend

// A Friend is someone whom the player has named as one.
type Friend struct {
	Person
	Online bool `json:"online"`
}

func friends(env Env) (Friends, error) {
	stored, err := env.Session.Friends()
	if err != nil {
		return nil, err
	}
	online, here, away := env.Arcade.Lobby().People, Friends{}, Friends{}
	for _, f := range stored {
		if i := slices.IndexFunc(online, func(p update.Person) bool { return p.ID == store.PlayerID(f.Account) }); i >= 0 {
			here = append(here, Friend{Person{Person: online[i]}, true})
		} else {
			away = append(away, Friend{Person{Person: update.Person{Name: f.Name}}, false})
		}
	}
	return append(here, away...), nil
}

// Answer lists the friends in columns.
func (list Friends) Answer() Answer {
	t := headed("NAME", "WHERE")
	for _, f := range list {
		where := "offline"
		if f.Online {
			where = f.where()
		}
		t.add(update.Labelled(f.Name, f.Program), where)
	}
	return t.or("You have named no friends yet. Add one with friend NAME, and you will hear when they arrive.")
}

func friend(env Env, player string) (Result, error) {
	added, err := env.Session.Befriend(playerName(player))
	return done(err, "%s is among your friends: you will hear when they arrive.", added)
}

func unfriend(env Env, player string) (Result, error) {
	removed, err := env.Session.Unfriend(playerName(player))
	return done(err, "%s is no longer among your friends.", removed)
}
