package rule

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/text"
)

// Example is a rule to show to someone whose own was refused.
const Example = `on pull lever if carrying lamp: say "The wall grinds aside."; open north`

var (
	tests   = []string{string(Carrying), string(Present), string(Flag), string(Players), string(IsOpen)}
	actions = []string{
		string(Say), string(Tell), string(Open), string(Close), string(Give),
		string(Take), string(Move), string(Set), string(Clear), string(Lock), string(Unlock), string(Put),
	}
)

// A rule is always about the player, so these words add nothing: "if the player
// has lamp", "give coin to player", "move player to Loft".
var (
	subjects      = []string{"the", "player", "you", "is", "are"}
	carryingVerbs = []string{"has", "have", "holding", "holds", "carries", "carry"}
	thePlayer     = regexp.MustCompile(`(?i)^(?:(?:the )?player |to )+|(?: (?:to|from) (?:the )?player)+$`)
)

// Parse reads a rule from clean text. An error names the word at fault and
// gives an example.
func Parse(s string) (Rule, error) {
	r, err := parse(s)
	if err != nil {
		return Rule{}, withExample(err)
	}
	// A rule lasts, and a part of s would keep all of s in memory.
	r.on = strings.Clone(r.on)
	for i, e := range r.Effects {
		r.Effects[i].Action, r.Effects[i].Arg = Action(strings.Clone(string(e.Action))), strings.Clone(e.Arg)
	}
	return r, nil
}

func withExample(err error) error { return fmt.Errorf("%w; a rule looks like this: %s", err, Example) }

func parse(s string) (r Rule, err error) {
	head, body, ok := strings.Cut(s, ":")
	words := strings.Fields(strings.ToLower(head))
	switch {
	case len(words) == 0 || words[0] != "on":
		return r, errors.New(`a rule starts with "on"`)
	case !ok || strings.Contains(head, `"`):
		return r, fmt.Errorf("a colon is missing after %q", beforeEffects(words))
	}
	words = words[1:]
	if i := slices.Index(words, "if"); i >= 0 {
		if r.Conditions, err = parseConditions(words[i+1:]); err != nil {
			return r, err
		}
		words = words[:i]
	}
	r.on = strings.Join(words, " ")
	if r.Triggers, err = parseTriggers(words); err != nil {
		return r, err
	}
	if r.Effects, err = parseEffects(body); err != nil {
		return r, err
	}
	if n := utf8.RuneCountInString(r.String()); n > MaxLength {
		return r, fmt.Errorf("the rule is %d characters long, and the limit is %d", n, MaxLength)
	}
	return r, nil
}

// beforeEffects guesses the word that a missing colon should follow.
func beforeEffects(words []string) string {
	for i := 2; i < len(words); i++ {
		if words[i] == "then" || slices.Contains(actions, words[i]) {
			return words[i-1]
		}
	}
	return words[len(words)-1]
}

// split cuts words at each sep.
func split(words []string, sep string) [][]string {
	var parts [][]string
	for {
		i := slices.Index(words, sep)
		if i < 0 {
			return append(parts, words)
		}
		parts, words = append(parts, words[:i]), words[i+1:]
	}
}

// parseTriggers spells out "pull/lift lever or ring bell" as three phrases.
func parseTriggers(words []string) ([]phrase.Phrase, error) {
	var triggers []phrase.Phrase
	pool := make(wordPool)
	for _, part := range split(words, "or") {
		if len(phrase.Words(strings.ReplaceAll(strings.Join(part, " "), "/", ""))) > MaxWords {
			return nil, fmt.Errorf("the command that starts with %q has more than %d words", part[0], MaxWords)
		}
		lines := []string{""}
		for _, word := range part {
			var longer []string
			for choice := range strings.SplitSeq(word, "/") {
				for _, line := range lines {
					longer = append(longer, line+" "+choice)
				}
				if len(triggers)+len(longer) > MaxTriggers {
					return nil, fmt.Errorf("%q makes more than %d ways to set the rule off", word, MaxTriggers)
				}
			}
			lines = longer
		}
		for _, line := range lines {
			p := phrase.Parse(line)
			if p.Verb == "" {
				return nil, errors.New(`a command must follow "on", and each "or"`)
			}
			triggers = append(triggers, pool.compact(p))
		}
	}
	return triggers, nil
}

// A wordPool lets the triggers of a rule share one copy of each word. Otherwise
// each would keep the whole of the text that it was parsed from.
type wordPool map[string]string

func (pool wordPool) share(word string) string {
	if _, ok := pool[word]; !ok {
		pool[word] = strings.Clone(word)
	}
	return pool[word]
}

func (pool wordPool) compact(p phrase.Phrase) phrase.Phrase {
	small := phrase.Phrase{Verb: pool.share(p.Verb), Said: pool.share(p.Said), Nouns: p.Nouns}
	if direction, ok := p.Direction(); ok {
		small.Rest = direction
	}
	for _, n := range small.Nouns {
		for i, word := range n {
			n[i] = pool.share(word)
		}
	}
	return small
}

func parseEffects(s string) ([]Effect, error) {
	var effects []Effect
	for {
		if s = strings.TrimLeft(s, " ;"); s == "" {
			break
		}
		end := strings.IndexAny(s+" ", ` ;"`)
		word := strings.ToLower(s[:max(end, 1)])
		if !slices.Contains(actions, word) {
			return nil, unknown("an effect", word, actions)
		}
		e, rest, err := parseEffect(Action(word), strings.TrimSpace(s[end:]))
		if err != nil {
			return nil, err
		}
		effects, s = append(effects, e), rest
	}
	switch {
	case len(effects) == 0:
		return nil, errors.New("an effect must follow the colon")
	case len(effects) > MaxEffects:
		return nil, fmt.Errorf("a rule may have %d effects, not %d", MaxEffects, len(effects))
	}
	return effects, nil
}

// parseEffect reads an action's argument from the start of s.
func parseEffect(action Action, s string) (e Effect, rest string, err error) {
	e.Action = action
	if action == Say || action == Tell {
		e.Arg, rest, err = parseText(action, s)
		return e, rest, err
	}
	arg, rest, _ := strings.Cut(s, ";")
	arg = text.Clean(arg)
	switch action {
	case Open, Close, Lock, Unlock:
		var ok bool
		if e.Arg, ok = phrase.Direction(strings.Join(strings.Fields(phrase.Fold(arg)), "")); !ok {
			e.Arg, err = parseName(string(action), arg)
		}
	case Put:
		name, holder, ok := cutHolder(strings.Fields(arg))
		if !ok {
			return e, "", fmt.Errorf(`"put" needs a thing and where it goes, as in "put coin in chest", not %q`, arg)
		}
		e.Holder = holder
		if e.Arg, err = parseName(string(action), name); err == nil {
			_, err = parseName(name, holder.Name())
		}
	case Set, Clear:
		e.Arg, err = parseFlag(string(action), strings.TrimPrefix(strings.ToLower(arg), "flag "))
	default:
		if name := thePlayer.ReplaceAllString(arg, ""); len(phrase.Words(name)) > 0 {
			arg = name
		}
		e.Arg, err = parseName(string(action), arg)
	}
	return e, rest, err
}

// parseText reads quoted text. It ends at the first quotation mark that ends
// the effect, so speech inside it needs no escapes.
func parseText(action Action, s string) (quoted, rest string, err error) {
	open, size := utf8.DecodeRuneInString(s)
	if open != '"' && open != '“' {
		return "", "", fmt.Errorf("the text after %q belongs in double quotes", action)
	}
	s = s[size:]
	for i, r := range s {
		if r != '"' && r != '”' {
			continue
		}
		if rest = strings.TrimSpace(s[i+utf8.RuneLen(r):]); rest == "" || rest[0] == ';' {
			if quoted = text.Clean(s[:i]); quoted == "" {
				return "", "", fmt.Errorf("the text after %q is empty", action)
			}
			return quoted, rest, nil
		}
	}
	return "", "", fmt.Errorf("the text after %q needs a closing quote, and a semicolon before any other effect", action)
}

func parseName(after, name string) (string, error) {
	switch {
	case len(phrase.Words(name)) == 0:
		return "", fmt.Errorf("a name must follow %q", after)
	case utf8.RuneCountInString(name) > MaxName:
		return "", fmt.Errorf("the name after %q is longer than %d characters", after, MaxName)
	}
	return name, nil
}

func parseFlag(after, name string) (string, error) {
	if !IsFlag(name) {
		return "", fmt.Errorf("%q needs a flag, which is one word of up to %d characters, not %q", after, MaxName, name)
	}
	return name, nil
}

// IsFlag reports whether name may name a flag.
func IsFlag(name string) bool {
	return name != "" && utf8.RuneCountInString(name) <= MaxName && !strings.ContainsAny(name, ` ,;:"`)
}

func unknown(what, word string, known []string) error {
	if near := text.Nearest(word, known); near != "" {
		return fmt.Errorf("%q is not %s (did you mean %q?)", word, what, near)
	}
	return fmt.Errorf("%q is not %s (use %s)", word, what, strings.Join(known, ", "))
}
