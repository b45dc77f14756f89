package option

import "ssharcade/games/game"

// OverDays reports whether a room's options make its match one over days.
func OverDays(room game.Options) bool { return room[days.Name] != "" }
