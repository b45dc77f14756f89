package sshd

import (
	"path"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/people"
)

// advice is for visitors who come by SSH.
var advice = people.Advice{
	Key:       "an SSH key",
	Guest:     "To keep your name and ratings, run ssh-keygen and connect again.",
	GetKey:    "run ssh-keygen",
	ChooseKey: "choose it with ssh -o IdentitiesOnly=yes -i FILE",
	Stay:      "join with ssh -t",
}

// otherTool returns a line of advice if a command was sent by a tool that
// expects a shell at this end, and otherwise "".
func otherTool(line string, address command.Address) string {
	first, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch tool := path.Base(strings.Trim(first, `'"`)); {
	case tool == "mosh-server", tool == "sh" && strings.Contains(line, "mosh-server"):
		return "The arcade does not work with mosh. Use " + address.Line("")
	case tool == "scp", tool == "rsync", tool == "sftp-server", strings.HasPrefix(tool, "git-"):
		return "The arcade has no files to copy. To play, use " + address.Line("")
	}
	return ""
}
