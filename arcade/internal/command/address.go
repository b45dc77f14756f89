package command

import (
	"strconv"
	"strings"
)

// An Address is where players find the arcade.
type Address struct {
	Host string
	Port int
}

// Line returns the ssh command that runs command, or opens the lobby if it is empty.
func (a Address) Line(command string) string { return a.line("ssh", command) }

// ScreenLine returns the ssh command that runs command on a screen.
func (a Address) ScreenLine(command string) string { return a.line("ssh -t", command) }

// Invitation returns the line that seats a friend in a room.
func (a Address) Invitation(room string) string { return a.ScreenLine("join " + room) }

func (a Address) line(ssh, command string) string {
	const standardPort = 22
	if a.Port != standardPort {
		ssh += " -p " + strconv.Itoa(a.Port)
	}
	return strings.TrimSpace(ssh + " " + a.Host + " " + command)
}
