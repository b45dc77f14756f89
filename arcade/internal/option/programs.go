package option

import (
	"errors"
	"maps"

	"ssharcade/games/game"
)

// Programs is the name of the option that lets declared programs into a room.
const Programs = "bots"

var programs = own{
	Option: game.Option{
		Name: Programs, Title: "Programs", Help: "yes also meets players' own programs",
		Default: "no", Choices: []string{"no", "yes"}, Exact: true,
	},
	suits: func(p game.Plan) bool { return p.MaxSeats > 1 },
	needs: "two or more players",
}

// TakesPrograms reports whether a room's options let declared programs in.
func TakesPrograms(def *game.Def, options game.Options) bool {
	return programs.value(def, options) != ""
}

// ForProgram returns the options of the room that a declared program asks for.
// They have bots=yes, which keeps it apart from those who did not choose that.
func ForProgram(def *game.Def, checked game.Options) (game.Options, error) {
	if def.Lasting || programs.isShadowed(def) || !programs.suits(def.Plan(def.RoomOptions(checked))) {
		return checked, nil
	}
	if checked[Programs] == programs.Default {
		return nil, errors.New("you came in as a program, so leave out " + Programs + "=no")
	}
	checked = maps.Clone(checked)
	checked[Programs] = "yes"
	return checked, nil
}
