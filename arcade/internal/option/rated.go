package option

import "ssharcade/games/game"

var rated = own{
	Option: game.Option{
		Name: "rated", Help: "no makes a casual match, which moves no rating",
		Default: "yes", Choices: []string{"yes", "no"}, Exact: true,
	},
	suits: func(p game.Plan) bool { return p.Rated },
	needs: "a rated game",
	plan:  func(p *game.Plan) { p.Rated, p.Unrated = false, "it is a casual match" },
}
