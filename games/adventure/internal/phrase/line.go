package phrase

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Shape is what follows a verb, which decides where its command ends.
type Shape uint8

// The shapes.
const (
	// Things are nouns and prepositions. A full stop or "then" always ends them.
	Things Shape = iota
	// Name is a name being chosen. It ends only where another command plainly starts.
	Name
	// Text is the player's own words, up to the end of the line.
	Text
)

// A Lexicon knows the words that work where a line is typed.
type Lexicon interface {
	// Shape returns the shape of the command that starts with some words.
	Shape(start string) Shape
	// IsCommand reports whether some words are a command, and not the name of something.
	IsCommand(words string) bool
	// IsWhole reports whether a sentence is one command, whatever joins its parts.
	IsWhole(sentence string) bool
}

// maxJoints is how many places are tried as the end of one command.
const maxJoints = 32

const stops = ".;!?…。；！？"

var jointPattern = regexp.MustCompile(`(?i) *(?:(?:[,，、&` + stops + `]|\band\b|\bthen\b) *)+`)

// A joint is a run of punctuation, "and" and "then", which may end a command.
type joint struct {
	start, end int
	// stop is set if it ends a sentence, and then if it has that word.
	stop, then bool
}

// joints finds those of a line that are not in quotation marks.
func joints(line string) (all []joint) {
	for _, at := range jointPattern.FindAllStringIndex(line, maxJoints) {
		before, mark := line[:at[0]], strings.ToLower(line[at[0]:at[1]])
		quoted := false
		for _, r := range before {
			quoted = quoted != isQuote(r)
		}
		if quoted || mark[0] == '.' && titles[strings.ToLower(lastWord(before))] {
			continue
		}
		inWord := mark == "." && at[1] < len(line) // As in "2.5", but also in "n.look".
		all = append(all, joint{at[0], at[1], strings.ContainsAny(mark, stops) && !inWord, strings.Contains(mark, "then")})
	}
	return all
}

func lastWord(s string) string { return s[strings.LastIndexAny(s, " .")+1:] }

// Next cuts the first command from a line:
//
//	line    = command {joint command}
//	joint   = "." | ";" | "!" | "?" | "then" | "," | "and"
//	command = direction | verb [things | name | text]
//
// A comma or an "and" is a joint only before a command, and otherwise makes a [List].
func Next(line string, lex Lexicon) (command, rest string) {
	if at := jointPattern.FindStringIndex(line); at != nil && (at[0] == 0 || at[1] < len(line) && openers[strings.ToLower(line[:at[0]])] && !lex.IsCommand(line[:at[0]])) {
		line = line[at[1]:]
	}
	all := joints(line)
	if len(all) == 0 {
		return line, ""
	}
	shape := lex.Shape(line[:all[0].start])
	if shape == Text {
		return line, ""
	}
	all = append(all, joint{start: len(line), end: len(line), stop: true})
	for i, j := range all {
		if j.stop {
			if i > 0 && shape == Things && lex.IsWhole(line[:j.start]) {
				return line[:j.start], line[j.end:]
			}
			break
		}
	}
	for i, j := range all[:len(all)-1] {
		before, after := line[:j.start], line[j.end:all[i+1].start]
		if shape == Name && j.endsName(line, after, lex) ||
			shape == Things && (j.stop || j.then || j.end == len(line) || lex.IsCommand(after)) {
			return before, line[j.end:]
		}
	}
	return line, ""
}

// endsName tells "make box and take it" from "spawn J. W. Pepper" and "dig up Hit and Run".
func (j joint) endsName(line, after string, lex Lexicon) bool {
	word := lastWord(line[:j.start])
	initial, size := utf8.DecodeRuneInString(word)
	next, _ := utf8.DecodeRuneInString(after)
	switch {
	case line[j.start] == '.' && size == len(word) && unicode.IsUpper(initial):
		return false
	case j.end == len(line):
		return line[j.start:] == "."
	case j.stop || j.then:
		return lex.IsCommand(after)
	}
	return unicode.IsLower(next) && strings.Contains(after, " ") && lex.IsCommand(after)
}

// Addressed splits "Mr Pell, hello" into who is spoken to and what is said.
func Addressed(line string) (who Noun, said string, ok bool) {
	all := joints(line)
	if len(all) == 0 || !strings.ContainsAny(line[all[0].start:all[0].end], ",，") {
		return nil, "", false
	}
	who, said = Words(line[:all[0].start]), line[all[0].end:]
	return who, said, len(who) > 0 && said != ""
}

// Correct returns a line with the first use of a word replaced.
func Correct(line, wrong, right string) string {
	done := false
	return wordPattern.ReplaceAllStringFunc(line, func(word string) string {
		if done || Words(word).String() != wrong {
			return word
		}
		done = true
		return right
	})
}

var wordPattern = regexp.MustCompile(`[\pL\pN\pM'’]+`)
