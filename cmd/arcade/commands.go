package main

// A command is one thing that the program does.
type command struct {
	// name has one word or two.
	name string
	// operand stands for the command's one argument, if it takes one.
	operand string
	summary string
	run     func(*call) error
}

// commands returns the table from which the command line is read and help is
// made. The first is the default.
func commands() []command {
	return []command{
		{"serve", "", "Serve the arcade. This is the default.", serve},
		{"backup", "FILE", "Save the database and host key, even while serving.", backup},
		{"restore", "FILE", "Restore a backup. --force overwrites an arcade.", restore},
		{"world export", "FILE", "Write the shared world, even while serving.", exportWorld},
		{"world import", "FILE", "Check a world, then replace the stored one with it.", importWorld},
		{"analyse", "GAME", "Score the positions on standard input.", analyse},
		{"fingerprint", "", "Print the host key's fingerprint.", fingerprint},
		{"version", "", "Print the version.", printVersion},
		{"help", "", "Print this help.", printHelp},
	}
}

func (c command) usage() string {
	if c.operand == "" {
		return c.name
	}
	return c.name + " " + c.operand
}
