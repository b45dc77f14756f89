package command

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"ssharcade/games/game"
)

// A handler reads a command's arguments and carries it out.
type handler func(Env, []string) (Result, error)

// bare makes the handler of a command without arguments.
func bare[R Result](q Query[R]) handler {
	return func(env Env, _ []string) (Result, error) { return q(env) }
}

// phrase makes the handler of a command that takes one name, or none.
func phrase[R Result](build func(string) Query[R]) handler {
	return func(env Env, args []string) (Result, error) { return build(optional(args))(env) }
}

// verbatim is phrase for a player's own words, which keep their quotes.
func verbatim(build func(string) Action) handler {
	return func(env Env, args []string) (Result, error) { return build(strings.Join(args, " "))(env) }
}

// numbered makes the handler of a command that takes a match's number.
func numbered[R Result](build func(int64) Query[R]) handler {
	return func(env Env, args []string) (Result, error) {
		id, err := matchNumber(args[0])
		if err != nil {
			return nil, err
		}
		return build(id)(env)
	}
}

func matchNumber(typed string) (int64, error) {
	id, err := strconv.ParseInt(strings.TrimPrefix(typed, "#"), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is not a match's number: history lists them", quote(typed))
	}
	return id, nil
}

// findGame reads a game's ID or title, which may be two words, from the start
// of words.
func findGame(games []*game.Def, words []string) (def *game.Def, rest []string, err error) {
	for n := min(2, len(words)); n > 0; n-- {
		typed := squash(strings.Join(words[:n], ""))
		for _, def := range games {
			if typed == def.ID || typed == squash(def.Title) {
				return def, words[n:], nil
			}
		}
	}
	return nil, nil, fmt.Errorf("there is no game called %s: try %s", quote(words[0]), strings.Join(gameIDs(games), ", "))
}

// onlyGame is findGame for words that must name a game and nothing more.
func onlyGame(games []*game.Def, words []string) (*game.Def, error) {
	def, rest, err := findGame(games, words)
	if len(rest) > 0 {
		return nil, errUsage
	}
	return def, err
}

var squasher = strings.NewReplacer(" ", "", "-", "", "_", "")

func squash(s string) string { return squasher.Replace(strings.ToLower(s)) }

func gameIDs(games []*game.Def) []string {
	ids := make([]string, len(games))
	for i, def := range games {
		ids[i] = def.ID
	}
	return ids
}

var spacedEquals = regexp.MustCompile(` ?= ?`)

// splitOptions separates the words of the form name=value from the phrase that
// the rest make.
func splitOptions(words []string) (phrase string, options game.Options, err error) {
	var plain []string
	options = game.Options{}
	for word := range strings.FieldsSeq(spacedEquals.ReplaceAllString(strings.Join(words, " "), "=")) {
		name, value, ok := strings.Cut(word, "=")
		if !ok {
			plain = append(plain, word)
			continue
		}
		name = strings.ToLower(strings.TrimLeft(name, "-"))
		if _, twice := options[name]; twice {
			return "", nil, fmt.Errorf("the option %s is given twice", quote(name))
		}
		if options[name] = unquote(value); options[name] == "" {
			return "", nil, fmt.Errorf("the option %s has no value", quote(name))
		}
	}
	return unquote(strings.Join(plain, " ")), options, nil
}

// unquote drops the quotes that people put round a name out of habit.
func unquote(s string) string {
	if len(s) >= 2 && s[0] == s[len(s)-1] && (s[0] == '"' || s[0] == '\'') {
		return s[1 : len(s)-1]
	}
	return s
}

func parseSwitch(name, value string) (bool, error) {
	switch strings.ToLower(value) {
	case "yes", "y", "on", "true", "1":
		return true, nil
	case "no", "n", "off", "false", "0":
		return false, nil
	}
	return false, fmt.Errorf("%s cannot be %s: use yes or no", name, quote(value))
}

// optional returns the one argument, or "" if there is none.
func optional(args []string) string { return unquote(strings.Join(args, " ")) }
