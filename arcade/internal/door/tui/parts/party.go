package parts

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// OpenNewParty asks which games a new party has.
func OpenNewParty(ui *page.Context) {
	d := ui.OpenDialog("New party", screen.Magenta, "Everyone plays every round. Press Enter, or pick the games.")
	const usual, picked = "20 minutes", "pick"
	programme := usual
	rounds := make([]string, len(ui.Cabinets))
	rows := []widget.Item{{Label: "Games", Help: "20 minutes of what everyone there can play", Choices: []string{usual, picked}, Value: &programme}}
	for i, cab := range ui.Cabinets {
		if rounds[i] = "0"; cab.Game.Party != nil {
			rows = append(rows, widget.Item{
				Label: cab.Game.Title, Help: "rounds of it", Choices: []string{"0", "1", "2", "3"}, Value: &rounds[i],
				Changed: func() { programme = picked },
			})
		}
	}
	d.SetForm("open", func() {
		var games []tournament.Round
		for _, turn := range []string{"1", "2", "3"} {
			for i, cab := range ui.Cabinets {
				if programme == picked && rounds[i] >= turn {
					games = append(games, tournament.Round{Game: cab.Game})
				}
			}
		}
		d.Run(command.HostParty(games))
	}, rows...)
}
