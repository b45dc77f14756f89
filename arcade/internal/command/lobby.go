package command

import (
	"fmt"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/update"
)

// People is the result of who.
type People []Person

// A Person is someone as the player sees them.
type Person struct {
	update.Person
	Friend bool `json:"friend,omitempty"`
}

// who lists the player's friends first.
func who(env Env, _ []string) (Result, error) {
	me, first, rest := env.Session.Now().Me, People{}, People{}
	for _, online := range env.Arcade.Lobby().People {
		if p := (Person{online, me.IsFriend(online)}); p.Friend {
			first = append(first, p)
		} else {
			rest = append(rest, p)
		}
	}
	return append(first, rest...), nil
}

func (p Person) where() string {
	where := "in the lobby"
	if p.Role == update.RoleWatcher {
		where = "watching " + p.Game
	} else if p.Game != "" {
		where = "playing " + p.Game
	}
	if p.Room != "" && p.Room != p.Game {
		where += " in " + p.Room
	}
	return where
}

// Answer lists the people in columns.
func (list People) Answer() Answer {
	t := headed("NAME", "WHERE")
	for _, p := range list {
		name := update.Labelled(marked(p.Name, p.Guest), p.Program)
		if p.Friend {
			name += " (friend)"
		}
		t.add(name, p.where())
	}
	return t.or("Nobody is online. Come in, and a bot will keep you company.")
}

func marked(name string, guest bool) string {
	if guest {
		return name + " (guest)"
	}
	return name
}

// Rooms is the result of rooms.
type Rooms []update.Listing

func rooms(env Env, _ []string) (Result, error) {
	return append(Rooms{}, env.Arcade.Lobby().Rooms...), nil
}

// Answer lists the rooms in columns.
func (list Rooms) Answer() Answer {
	t := headed("ROOM", "GAME", "PHASE", "SEATS", "WATCHING", "PLAYERS")
	for _, r := range list {
		var seats string
		switch free := r.Seats - r.Seated; {
		case r.Open:
			seats = fmt.Sprintf("%d free", max(free, 1)) // A bot would give way.
		case free > 0:
			seats = "closed"
		default:
			seats = "full"
		}
		phase := string(r.Phase)
		if days := r.Options["days"]; days != "" {
			phase += ", days=" + days
		}
		t.add(r.Name, r.Game, phase, seats, strconv.Itoa(r.Watchers), strings.Join(r.Programs.LabelAll(r.Names), ", "))
	}
	return t.or("No rooms are open. Open one with play GAME or create GAME ROOM.")
}

func ignore(env Env, player string) (Result, error) {
	if player != "" {
		return done(env.Session.Ignore(player), "You will not hear from %s until you unignore them.", player)
	}
	ignored := env.Session.Now().Me.Ignored
	if len(ignored) == 0 {
		return done(nil, "You ignore nobody.")
	}
	return done(nil, "You ignore %s.", strings.Join(ignored, ", "))
}
