package parts

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
)

// isMatch reports whether a room holds matches that someone can be challenged to.
func isMatch(_ game.Options, p game.Plan) bool { return p.MaxSeats > 1 && !p.DropIn }

func openChallengeForm(ui *page.Context, cab *page.Cabinet, name string) {
	d, form := ui.OpenDialog("Challenge "+name+" to "+cab.Game.Title, cab.Accent, ""), RoomForm(cab.Game, isMatch)
	d.SetLiveForm("challenge", func() { d.Run(command.Challenge(name, cab.Game, form.Chosen())) }, func() []widget.Item {
		return append(form.Items(), widget.Item{Label: "Challenge"})
	})
}

// OpenFriendForm asks for a room to invite friends to, or for one of them to challenge.
// Its options start as wanted.
func OpenFriendForm(ui *page.Context, cab *page.Cabinet, wanted game.Options) {
	def := cab.Game
	d := ui.OpenDialog(def.Title+" with a friend", cab.Accent, "")
	room, friend, private := widget.NewField(ui.Now.Me.Name+"s-room"), widget.NewField(""), "no"
	form := RoomForm(def, func(_ game.Options, p game.Plan) bool { return p.MaxSeats > 1 && !p.Single })
	form.Wanted = option.With(wanted, nil)
	who := widget.Item{Label: "Friend", Help: "a player's name, or empty for an invitation to send", Field: friend}
	challenges := func() bool { return friend.Value() != "" && isMatch(nil, option.Plan(def, form.Chosen())) }
	d.SetLiveForm("invite", func() {
		if challenges() {
			d.Run(command.Challenge(friend.Value(), def, form.Chosen()))
		} else {
			d.Run(command.Create(def, room.Value(), form.Chosen(), private == "yes"))
		}
	}, func() (rows []widget.Item) {
		if challenges() {
			return append([]widget.Item{who}, form.Items()...)
		}
		if isMatch(nil, option.Plan(def, form.Chosen())) {
			rows = append(rows, who)
		}
		rows = append(rows,
			widget.Item{Label: "Room name", Help: "what friends will join", Field: room},
			widget.Item{Label: "Private", Help: "on no list: only the invited come", Choices: []string{"no", "yes"}, Value: &private})
		return append(rows, form.Items()...)
	})
}

// OpenDaysForm asks for a match over days. Its options start as wanted.
func OpenDaysForm(ui *page.Context, cab *page.Cabinet, wanted game.Options) {
	def := cab.Game
	d := ui.OpenDialog(def.Title+" over days", cab.Accent, "")
	opponent, form := widget.NewField(""), RoomForm(def, func(o game.Options, p game.Plan) bool {
		_, decided := o[option.Days]
		return option.HasSides(p) && (!decided || option.MoveTime(def, o) > 0)
	})
	form.Wanted = option.With(wanted, game.Options{option.Days: "3"})
	d.SetLiveForm("start", func() {
		if opponent.Value() != "" {
			d.Run(command.Challenge(opponent.Value(), def, form.Chosen()))
		} else {
			d.Run(command.Play(def, form.Chosen()))
		}
	}, func() []widget.Item {
		return append([]widget.Item{{Label: "Opponent", Help: "a name, online or not; leave it empty for anyone", Field: opponent}}, form.Items()...)
	})
}
