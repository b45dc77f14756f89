package tui

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

func (a *app) challengeText(c update.Challenge) string {
	return command.Labelled(c.From, c.Program) + " challenges you to " + a.cabinet(c.Game).Game.Title
}

// challengeCall adds how to answer, which a narrow window must not lose.
func (a *app) challengeCall(c update.Challenge) string {
	const how = ": ! to answer"
	return widget.FirstFit(a.foot.Dx()-2, a.challengeText(c)+how, command.Labelled(c.From, c.Program)+" challenges you"+how, "A challenge"+how)
}

// engaged reports whether the player still has a part to play in a match.
func (a *app) engaged() bool {
	return a.inPlay() && !a.now.Room.OverDays && (a.match == nil || !a.match.finished(a))
}

// challengeBanner returns the footer's word of a challenge, if one is due. A
// challenge never opens a dialog by itself, so it takes no key meant for
// something else. The lobby has a banner of its own.
func challengeBanner(a *app) []widget.Line {
	if len(a.now.Me.Challenges) == 0 || a.engaged() || a.prompt != nil || a.top() == page(a.lobby) || isDialog(a.top()) {
		return nil
	}
	return []widget.Line{widget.Styled(" "+a.challengeCall(a.now.Me.Challenges[0])+" ", widget.Chip(screen.Yellow))}
}

// answerChallenge asks what to do with the oldest challenge.
func (a *app) answerChallenge() {
	if len(a.now.Me.Challenges) == 0 || a.engaged() {
		return
	}
	a.openChallenge(a.now.Me.Challenges[0])
}

func (a *app) openChallenge(c update.Challenge) {
	text := a.challengeText(c)
	if options := unusual(a.cabinet(c.Game).Game, c.Options); options != "" {
		text += " (" + options + ")"
	}
	d := a.openDialog("A challenge!", screen.Yellow, text+".")
	d.menu.Set(
		widget.Item{Label: "Accept", Key: "y", Do: func() {
			if a.inPlay() { // Their part in it is over.
				a.run("leave")
			}
			d.run(a, "accept "+c.Room)
		}},
		widget.Item{Label: "Decline", Key: "n", Do: d.runs(a, "reject "+c.Room)},
		d.dismiss(a, "Decide later", ""),
	)
}
