package play

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

// textOf returns the description of o that the player gets.
func (t *turn) textOf(o *world.Object) string {
	for _, v := range o.Variants {
		if t.holds(v.If, o.Owner) {
			return v.Text
		}
	}
	return o.Text
}

func (t *turn) describe() error {
	o, text, err := t.subjectAndText(`say what and how it looks, as in "describe here A dusty loft." or "describe lamp It is dented."`)
	if err != nil {
		return err
	}
	if conditions, rest, ok := cutConditions(text); ok && t.meansConditions(conditions, o.Owner) {
		return t.describeIf(o, conditions, rest)
	}
	text = withoutAs(text)
	if err := t.edit(o, func(o *world.Object) { o.Text = text }); err != nil {
		return err
	}
	t.did("describe", the(o))
	if o.Kind == world.Place {
		t.reply("%s", text)
		if o == t.place {
			t.voice(Story, t.authored(text))
		}
	}
	return nil
}

// cutConditions splits "if flag lit: It glows." into its conditions and its text.
func cutConditions(s string) (conditions, text string, ok bool) {
	head, text, ok := strings.Cut(s, ":")
	first, conditions := phrase.Cut(head)
	return conditions, unquoted(text), ok && strings.EqualFold(first, "if")
}

// meansConditions tells conditions, even faulty ones, from prose that starts with "if".
func (t *turn) meansConditions(s string, author world.ID) bool {
	conditions, err := rule.ParseConditions(s)
	if err != nil {
		first, _ := phrase.Cut(strings.ToLower(s))
		return slices.Contains([]string{"flag", "carrying", "present", "players", "not"}, first)
	}
	return !slices.ContainsFunc(conditions, func(c rule.Condition) bool {
		return (c.Test == rule.Within || c.Test == rule.IsOpen) && t.w.Named(author, world.Thing, phrase.Words(c.Name)) == nil
	})
}

// describeIf adds or replaces a description for some players, or with no text removes it.
func (t *turn) describeIf(o *world.Object, conditions, text string) error {
	when, err := rule.ParseConditions(conditions)
	if err != nil {
		return err
	}
	variants := slices.Clone(o.Variants)
	i := slices.IndexFunc(variants, func(v world.Variant) bool { return slices.Equal(v.If, when) })
	switch {
	case i < 0 && text == "":
		return fmt.Errorf("%s has no description if %s: put its text after the colon to add it", the(o), when)
	case i < 0:
		variants = append(variants, world.Variant{If: when, Text: text})
	case text == "":
		variants = slices.Delete(variants, i, i+1)
	default:
		variants[i].Text = text
	}
	if err := t.edit(o, func(o *world.Object) { o.Variants = variants }); err != nil {
		return err
	}
	if text == "" {
		t.reply("You remove the description of %s if %s.", the(o), when)
		return nil
	}
	t.reply("You describe %s as it is if %s.", the(o), when)
	t.seen("works on " + the(o))
	t.warn(t.reviewConditions(rule.Rule{Conditions: when}, o))
	return nil
}

// withoutAs drops the "as" of "describe lamp as A dented lamp", but not that of
// "describe lamp as old as the hills".
func withoutAs(text string) string {
	rest, ok := strings.CutPrefix(text, "as ")
	if first, _ := phrase.Cut(rest); ok && (slices.Contains(articles, first) || !strings.Contains(rest, " as ") || rest == capital(rest)) {
		return unquoted(rest)
	}
	return text
}
