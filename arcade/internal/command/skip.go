package command

import "ssharcade/arcade"

// Skip wipes the current turn in a room, or in the player's own if none is named.
func Skip(room string) Action { return effect((*arcade.Session).Skip, room, "Wiped and skipped.") }
