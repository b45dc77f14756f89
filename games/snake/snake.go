// Package snake is the rules of Snake and its bots: for one to eight players in
// a box, up to 40 on a larger board, or everyone in the wilds.
//
// All snakes move at once. Chance is dealt out in order of player ID rather
// than of seat, so the same players making the same moves get the same match
// however they are seated.
package snake

import (
	"strconv"
	"strings"
	"time"

	"ssharcade/games/game"
)

// A Mode is a variant of the rules.
type Mode string

// The modes.
const (
	// Classic is won by the last snake alive.
	Classic Mode = "classic"
	// Endless has no winner: players come, go and respawn.
	Endless Mode = "endless"
	// Trails has no food, and tails never move.
	Trails Mode = "trails"
	// Rush is won by the best score in 90 seconds, and a crashed snake comes back.
	Rush Mode = "rush"
	// Wilds is Endless for everyone at once, on a board far larger than a window.
	Wilds Mode = "wilds"
)

// Boost is the move that switches the boost on and off in the wilds.
const Boost = "boost"

const (
	// MaxPlayers is how many snakes the box holds.
	MaxPlayers = 8
	// MaxCrowd is how many can start a match together.
	MaxCrowd = 40
	// wildBots is how many seats bots keep filled. It leaves well over a dozen
	// snakes on the board while some wait to respawn.
	wildBots = 20
)

// The rules are all that sets one mode apart from another.
type rules struct {
	maxSeats int
	// dropIn has no start and no end. Otherwise all start together, and the match
	// ends after limit or, with none, when one snake is left.
	dropIn bool
	limit  time.Duration
	// respawns brings an eliminated snake back, and closes has the border close in.
	respawns, closes bool
	// trails has no food, and tails that never move.
	trails bool
	// feast has a piece of food for every snake.
	feast bool
	// large has a board larger than the box, of which a viewer may see only a part.
	// It is set in any mode for more than MaxPlayers.
	large bool
	// wild has the board follow the size of the crowd, lets snakes boost, turns crashed
	// ones into food, and scores length.
	wild bool
}

var modeRules = map[Mode]rules{
	Classic: {maxSeats: MaxCrowd, closes: true},
	Trails:  {maxSeats: MaxCrowd, trails: true},
	Rush:    {maxSeats: MaxCrowd, limit: 90 * time.Second, respawns: true, feast: true},
	Endless: {maxSeats: MaxPlayers, dropIn: true, respawns: true},
	Wilds:   {maxSeats: 10_000, dropIn: true, respawns: true, large: true, wild: true},
}

// intervals gives the time between ticks at each speed.
var intervals = map[string]time.Duration{
	"slow":   150 * time.Millisecond,
	"normal": 100 * time.Millisecond,
	"fast":   70 * time.Millisecond,
}

// Game declares Snake.
var Game = &game.Def{
	ID:    "snake",
	Title: "Snake",
	Blurb: "Eat, grow, be the last one alive",
	Rules: []string{
		"Steer with the arrow keys, WASD or hjkl. Two turns can queue, so a quick U-turn works. Food makes you longer and scores a point.",
		"The border, your own body and another snake's side eliminate you. A snake that is hit in the side gets a kill. A head-on crash eliminates both. A cell that a tail is just leaving is safe, unless that snake is eating.",
		"Classic: the last snake alive wins, and after 3 minutes the border closes in. With players=1 you practise until you crash, and your best score is kept.",
		"Endless: come and go as you like, respawn after 2 seconds, and get into the table of the longest.",
		"Trails: there is no food and your tail never moves. Every ten cells score a point.",
		"Rush: the best score after 90 seconds wins. A crash costs 3 seconds and your length, and you keep your points.",
		"Past eight players the board is larger, and your own snake has the colour of text.",
		"Wilds: one huge board for everyone. Space switches a boost on and off: twice the speed, paid for in length. A snake that crashes turns into food. Your best length is kept.",
		"The daily challenge: eat all you can in 60 seconds. Everyone's food comes in the same places, and after a crash you respawn with your score.",
	},
	Version: 1,
	Options: []game.Option{
		{
			Name: "players", Help: "1 is practice; endless always seats " + strconv.Itoa(MaxPlayers),
			Default: "4", Choices: []string{"1", "2", "3", "4", "5", "6", "7", "8", "12", "20", "40"}, Min: 1, Max: MaxCrowd, Unused: fixedSeats,
		},
		{
			Name: "mode", Help: "last alive, drop-in, light cycles, 90 seconds or one huge board",
			Default: string(Classic), Choices: []string{string(Classic), string(Endless), string(Trails), string(Rush), string(Wilds)},
		},
		{
			Name: "speed", Help: "normal is 10 cells a second",
			Default: "normal", Choices: []string{"slow", "normal", "fast"},
		},
	},
	Modes: []game.Mode{
		{Title: "Classic", Help: "The last snake alive wins.", Options: game.Options{"mode": string(Classic)}},
		{Title: "Rush", Help: "The best score in 90 seconds wins.", Options: game.Options{"mode": string(Rush)}},
		{Title: "Trails", Help: "No food, and tails never move.", Options: game.Options{"mode": string(Trails)}},
		{Title: "Endless", Help: "Come and go, and grow the longest.", Options: game.Options{"mode": string(Endless)}},
		{Title: "Wilds", Help: "One huge board for everyone.", Options: game.Options{"mode": string(Wilds)}},
	},
	Plan: plan,
	New:  newMatch,
	Bot:  newBot,
	BotNames: strings.Fields(`Noodle Slinky Pretzel Zigzag Fang Hiss Wiggle Mamba Ribbon Boa
		Udon Lasso Cobra Twist Sly Adder Coil Rattle Viper Loop`),

	Narrator: narrator,
	Daily:    daily,
	Party:    party,
	Trophies: trophies,
}

// fixedSeats says why a mode has no use for the option players.
func fixedSeats(o game.Options) string {
	switch mode := Mode(o["mode"]); {
	case mode == Wilds:
		return "the wilds seat everyone"
	case mode == Endless && o.Int("players") != MaxPlayers:
		return "endless always seats " + strconv.Itoa(MaxPlayers)
	}
	return ""
}

func plan(o game.Options) game.Plan {
	p := game.Plan{RealTime: true, Grace: 20 * time.Second}
	switch players := o.Int("players"); {
	case Mode(o["mode"]) == Wilds:
		p.DropIn, p.Single, p.MaxSeats, p.Fill = true, true, modeRules[Wilds].maxSeats, wildBots
		p.Name, p.Scores = string(Wilds), scoreTable("wilds", o)
	case Mode(o["mode"]) == Endless:
		p.DropIn, p.MaxSeats, p.Fill = true, MaxPlayers, 4
		p.Scores = scoreTable("endless", o)
	case players == 1:
		p.MinSeats, p.MaxSeats = 1, 1
		p.Scores = scoreTable("practice", o)
	default:
		p.MinSeats, p.MaxSeats = 2, players
		p.Wait, p.Rated = 4*time.Second, true
	}
	return p
}

// scoreTable qualifies a table's name, so that it compares like with like.
func scoreTable(name string, o game.Options) string {
	if mode := Mode(o["mode"]); mode == Trails || mode == Rush {
		name += " " + string(mode)
	}
	if o["speed"] != "normal" {
		name += " " + o["speed"]
	}
	return name
}
