package page

import "ssharcade/games/screen"

// KeysEverywhere are the characters that the screen takes if the page does not.
const KeysEverywhere = "/t?!"

// The hints of the keys that work everywhere.
var (
	HintChat    = screen.Hint{Key: "t", Does: "chat"}
	HintCommand = screen.Hint{Key: "/", Does: "command"}
	HintHelp    = screen.Hint{Key: "?", Does: "help"}
	HintRules   = screen.Hint{Key: "?", Does: "rules"}
	HintMenu    = screen.Hint{Key: "enter", Does: "menu"}
	HintMove    = screen.Hint{Key: "↑↓", Does: "move"}
	HintScroll  = screen.Hint{Key: "↑↓", Does: "scroll"}
	HintBack    = screen.Hint{Key: "esc", Does: "back"}
	HintLeave   = screen.Hint{Key: "esc", Does: "leave"}
)
