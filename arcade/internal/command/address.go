package command

import (
	"cmp"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/update"
)

// An Address is where players find the arcade.
type Address struct {
	Host string
	Port int
	// Web begins every link. It is empty if the browser door is off.
	Web string
	// InBrowser is set for a player who has come through that door.
	InBrowser bool
}

// Line returns the ssh command that runs command, or opens the lobby if it is empty.
func (a Address) Line(command string) string { return a.line("ssh", command) }

// ScreenLine returns the ssh command that runs command on a screen.
func (a Address) ScreenLine(command string) string { return a.line("ssh -t", command) }

// Invitation returns the line that seats a friend in a room.
func (a Address) Invitation(room string) string { return a.ScreenLine("join " + room) }

// Scannable returns what a QR code holds to bring someone to a command such as "join NAME".
func (a Address) Scannable(command string) string { return a.ScreenLine(command) }

// InvitationTo returns the line that brings a friend to an open room. A match over
// days never has a seat for them, so there they watch, and from a party's match they join the party.
func (a Address) InvitationTo(r *update.Room) string {
	if r.OverDays {
		return a.ScreenLine("watch " + r.Name)
	}
	return a.Invitation(cmp.Or(tournament.PartyOf(r), r.Name))
}

func (a Address) line(ssh, command string) string {
	const standardPort = 22
	if a.Port != standardPort {
		ssh += " -p " + strconv.Itoa(a.Port)
	}
	return strings.TrimSpace(ssh + " " + a.Host + " " + command)
}
