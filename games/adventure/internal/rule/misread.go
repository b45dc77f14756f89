package rule

import (
	"fmt"
	"regexp"
	"strings"
)

// These find a second condition or effect inside the name or text of the first.
var (
	conditionInName = regexp.MustCompile(` or |,? (?:not )?carrying |, (?:not )?(?:` + strings.Join(tests, "|") + `) `)
	effectInName    = regexp.MustCompile(`(?i)(?:, ?| and | then )(` + strings.Join(actions, "|") + `) | (say|tell) ?["“]`)
	effectInText    = regexp.MustCompile(`(?i)["”],? ?(?:and |then )?(say|tell) ?["“]`)
)

// Misread reports a rule that parses, but surely not as its author meant, since
// one part has swallowed the next. Parse lets such a rule through so that a
// world which has stored one still opens.
func (r Rule) Misread() error {
	if err := r.Conditions.misread(); err != nil {
		return withExample(err)
	}
	for _, e := range r.Effects {
		pattern := effectInName
		if e.Action == Say || e.Action == Tell {
			pattern = effectInText
		}
		if m := pattern.FindStringSubmatch(e.Arg); m != nil {
			return withExample(fmt.Errorf("a semicolon is missing before %q", strings.Join(m[1:], "")))
		}
	}
	return nil
}

func (cs Conditions) misread() error {
	for _, c := range cs {
		switch joint := conditionInName.FindString(c.Name + " " + string(c.Holder)); {
		case strings.HasPrefix(joint, " or "):
			return fmt.Errorf(`"or" cannot join conditions, as in %q: write one rule for each`, c.Name)
		case joint != "":
			return fmt.Errorf(`"and" is missing before %q`, strings.Trim(joint, ", "))
		}
	}
	return nil
}
