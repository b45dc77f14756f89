// Package pack reads the lists, such as words or prompts, that a game declares as
// [ssharcade/games/game.Packs].
package pack

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"ssharcade/games/text"
)

// Read returns the entries of a pack's file: one to a line, without blank lines,
// repeats, and comments that start with "# ". The error names every bad line.
func Read(name string, file []byte, check func(entry string) error) (entries []string, err error) {
	var faults []error
	seen := map[string]bool{}
	for i, line := range strings.Split(text.Decode(file), "\n") {
		entry := text.Clean(line)
		var fault error
		switch key := strings.ToLower(entry); {
		case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
			fault = errors.New("this is not UTF-8 text: save the file as UTF-8")
		case entry == "" || entry == "#" || strings.HasPrefix(entry, "# ") || seen[key]:
		default:
			if seen[key], fault = true, check(entry); fault == nil {
				entries = append(entries, entry)
			}
		}
		if fault != nil {
			faults = append(faults, fmt.Errorf("%s:%d: %w", name, i+1, fault))
		}
	}
	if len(entries)+len(faults) == 0 {
		return nil, fmt.Errorf("%s has no entries: write one on each line", name)
	}
	return entries, errors.Join(faults...)
}

// MustRead is [Read] for the file that comes with a game. It panics at a bad line.
func MustRead(file string, check func(entry string) error) []string {
	entries, err := Read("the standard pack", []byte(file), check)
	if err != nil {
		panic(err)
	}
	return entries
}
