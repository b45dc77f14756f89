package command

import (
	"fmt"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// People is the result of who.
type People []Person

// A Person is someone online.
type Person struct {
	Name   string      `json:"name"`
	Guest  bool        `json:"guest"`
	Game   string      `json:"game,omitempty"`
	Room   string      `json:"room,omitempty"`
	Role   update.Role `json:"role,omitempty"`
	Bot    bool        `json:"bot,omitempty"`
	Friend bool        `json:"friend,omitempty"`
}

func person(p update.Person) Person {
	return Person{Name: p.Name, Guest: p.Guest, Game: p.Game, Room: p.Room, Role: p.Role, Bot: p.Program}
}

// who lists the player's friends first.
func who(env Env, _ []string) (Result, error) {
	me, first, rest := env.Session.Now().Me, People{}, People{}
	for _, online := range env.Arcade.Lobby().People {
		p := person(online)
		if p.Friend = me.IsFriend(online); p.Friend {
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
		name := update.Labelled(marked(p.Name, p.Guest), p.Bot)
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
type Rooms []Room

// A Room is a public room.
type Room struct {
	Room     string          `json:"room"`
	Game     string          `json:"game"`
	Phase    update.Phase    `json:"phase"`
	Open     bool            `json:"open"`
	Players  []string        `json:"players"`
	Bots     update.Programs `json:"bots,omitempty"` // Those of Players that are programs.
	Seated   int             `json:"seated"`
	Seats    int             `json:"seats"`
	Watchers int             `json:"watchers"`
	Options  game.Options    `json:"options"`
}

func rooms(env Env, _ []string) (Result, error) {
	public := env.Arcade.Lobby().Rooms
	list := make(Rooms, len(public))
	for i, r := range public {
		list[i] = Room{
			Room: r.Name, Game: r.Game, Phase: r.Phase, Open: r.Open, Players: r.Names, Bots: r.Programs,
			Seated: r.Seated, Seats: r.Seats, Watchers: r.Watchers, Options: r.Options,
		}
	}
	return list, nil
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
		t.add(r.Room, r.Game, phase, seats, strconv.Itoa(r.Watchers), strings.Join(r.Bots.LabelAll(r.Players), ", "))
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
