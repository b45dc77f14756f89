package arcade

import "ssharcade/arcade/internal/lobby"

// LobbyOf lets tests start matches as the arcade's own parts do.
func LobbyOf(a *Arcade) *lobby.Lobby { return a.lobby }
