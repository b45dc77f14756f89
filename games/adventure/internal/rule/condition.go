package rule

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Test is what a Condition looks at.
type Test string

// The tests.
const (
	Carrying Test = "carrying"
	Present  Test = "present"
	Flag     Test = "flag"
	Players  Test = "players"
	IsOpen   Test = "open"
	Within   Test = "in"
)

// A Condition must hold for its rule to apply.
type Condition struct {
	Not  bool
	Test Test
	// Name is the thing, character or flag, and Holder is what it must be in or on.
	Name   string
	Holder Holder
	// Count is the least number of players.
	Count int
}

// A Holder is a container or a surface as a rule names it: "in chest" or "on table".
type Holder string

// Name returns the holder without its preposition.
func (h Holder) Name() string {
	_, name, _ := strings.Cut(string(h), " ")
	return name
}

// cutHolder splits "coin is in the chest" at its last preposition.
func cutHolder(words []string) (name string, holder Holder, ok bool) {
	for i := len(words) - 2; i > 0; i-- {
		if slices.Contains([]string{"in", "into", "inside", "on", "onto"}, strings.ToLower(words[i])) {
			return strings.Join(words[:i], " "), Holder(strings.Join(words[i:], " ")), true
		}
	}
	return "", "", false
}

// Conditions must all hold. They are never modified.
type Conditions []Condition

// ParseConditions reads what follows "if".
func ParseConditions(s string) (Conditions, error) {
	conditions, err := parseConditions(strings.Fields(strings.ToLower(s)))
	if err == nil {
		err = conditions.misread()
	}
	if err != nil {
		return nil, fmt.Errorf(`%w; conditions look like this: if carrying lamp and not flag lit`, err)
	}
	return conditions, nil
}

// String returns the form that ParseConditions reads.
func (cs Conditions) String() string {
	texts := make([]string, len(cs))
	for i, c := range cs {
		switch texts[i] = string(c.Test) + " " + c.Name; c.Test {
		case Players:
			texts[i] += strconv.Itoa(c.Count)
		case Within:
			texts[i] = c.Name + " " + string(c.Holder)
		}
		if c.Not {
			texts[i] = "not " + texts[i]
		}
	}
	return strings.Join(texts, " and ")
}

// MarshalText stores conditions as they are written.
func (cs Conditions) MarshalText() ([]byte, error) { return []byte(cs.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (cs *Conditions) UnmarshalText(text []byte) (err error) {
	*cs, err = parseConditions(strings.Fields(string(text)))
	return err
}

func parseConditions(words []string) (Conditions, error) {
	parts := split(words, "and")
	if len(parts) > MaxConditions {
		return nil, fmt.Errorf("a rule may have %d conditions, not %d", MaxConditions, len(parts))
	}
	conditions := make(Conditions, len(parts))
	for i, part := range parts {
		var err error
		if conditions[i], err = parseCondition(part); err != nil {
			return nil, err
		}
		// Conditions last, and a part of the command would keep all of it in memory.
		c := &conditions[i]
		c.Test, c.Name = Test(strings.Clone(string(c.Test))), strings.Clone(c.Name)
	}
	return conditions, nil
}

func parseCondition(words []string) (c Condition, err error) {
	for len(words) > 1 && slices.Contains(subjects, words[0]) {
		words = words[1:]
	}
	if len(words) > 0 && words[0] == "not" {
		c.Not, words = true, words[1:]
	}
	if len(words) == 0 {
		return c, errors.New(`a condition must follow "if", and each "and"`)
	}
	// "2 players here" and "lamp is present" are as natural as the other order.
	if i := slices.IndexFunc(words, func(w string) bool { return slices.Contains(tests, w) }); i > 0 &&
		(words[i] == string(Players) || words[i] == string(Present)) {
		words = slices.Concat(words[i:i+1], words[:i], words[i+1:])
		words = slices.DeleteFunc(words, func(w string) bool { return w == "is" || w == "are" })
	}
	if state := words[len(words)-1]; len(words) > 1 && !isTest(words[0]) && slices.Contains(lidStates, state) {
		words = slices.Concat([]string{state}, withoutVerb(words[:len(words)-1], &c))
	}
	if slices.Contains(lidStates, words[0]) && words[0] != string(IsOpen) {
		c.Not, words = !c.Not, slices.Concat([]string{string(IsOpen)}, words[1:])
	}
	if c.Test = Test(words[0]); slices.Contains(carryingVerbs, words[0]) {
		c.Test = Carrying
	}
	arg := strings.Join(words[1:], " ")
	switch c.Test {
	case Carrying, Present, IsOpen:
		c.Name, err = parseName(words[0], arg)
	case Flag:
		c.Name, err = parseFlag(words[0], arg)
	case Players:
		number := strings.Trim(strings.NewReplacer("here", "", "at least", "", ">=", "").Replace(arg), " +")
		number, more := strings.CutPrefix(number, ">")
		if c.Count, err = strconv.Atoi(strings.TrimSpace(number)); more {
			c.Count++
		}
		if err != nil || c.Count < 1 {
			err = fmt.Errorf(`"players" needs the least number who must be here, as in "players 2", not %q`, arg)
		}
	default:
		name, holder, ok := cutHolder(words)
		if !ok {
			return c, unknown("a condition", words[0], tests)
		}
		c.Test, c.Holder = Within, holder
		if c.Name, err = parseName("if", strings.Join(withoutVerb(strings.Fields(name), &c), " ")); err == nil {
			_, err = parseName(name, holder.Name())
		}
	}
	return c, err
}

var lidStates = []string{string(IsOpen), "closed", "shut"}

func isTest(word string) bool {
	return slices.Contains(tests, word) || slices.Contains(carryingVerbs, word) || slices.Contains(lidStates, word)
}

// withoutVerb drops "is" or "is not" from the end of words, noting the "not" in c.
func withoutVerb(words []string, c *Condition) []string {
	for len(words) > 1 && slices.Contains([]string{"is", "are", "not"}, words[len(words)-1]) {
		c.Not, words = c.Not != (words[len(words)-1] == "not"), words[:len(words)-1]
	}
	return words
}
