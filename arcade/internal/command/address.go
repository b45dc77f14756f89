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

// An Invitation brings someone to a place, by either transport.
type Invitation struct {
	// Invite is an ssh line.
	Invite string `json:"invite"`
	// Link is empty if the browser door is off.
	Link string `json:"link,omitempty"`
}

// Ways returns the ssh line, and then any link.
func (i Invitation) Ways() []string {
	if i.Link == "" {
		return []string{i.Invite}
	}
	return []string{i.Invite, i.Link}
}

// Either words the ways as a choice.
func (i Invitation) Either() string { return strings.Join(i.Ways(), " or ") }

// Easiest returns the way that works for most people, for a QR code or where only one fits.
func (i Invitation) Easiest() string { return cmp.Or(i.Link, i.Invite) }

// Invitation returns the ways to a command such as "join NAME".
func (a Address) Invitation(command string) Invitation {
	return Invitation{a.ScreenLine(command), a.Link(command)}
}

// InvitationTo returns what brings a friend to an open room. A match over days never
// has a seat for them, so there they watch, and from a party's match they join the party.
func (a Address) InvitationTo(r *update.Room) Invitation {
	if r.OverDays {
		return a.Invitation("watch " + r.Name)
	}
	return a.Invitation("join " + cmp.Or(tournament.PartyOf(r), r.Name))
}

func (a Address) line(ssh, command string) string {
	const standardPort = 22
	if a.Port != standardPort {
		ssh += " -p " + strconv.Itoa(a.Port)
	}
	return strings.TrimSpace(ssh + " " + a.Host + " " + command)
}
