package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
)

// An ID names an object or a player. None is used twice, so a reference to
// something that is gone finds nothing. Guests have negative IDs.
type ID int

// Host owns the starting world. As a location, the zero ID is nowhere.
const Host ID = 0

// Kind says what an Object is. The values are stored.
type Kind string

// The kinds of object.
const (
	Place     Kind = "place"
	Exit      Kind = "exit"
	Thing     Kind = "thing"
	Character Kind = "character"
)

// Limits on one object.
const (
	MaxName     = rule.MaxName // characters
	MaxText     = 800          // characters
	MaxAliases  = 16
	MaxDetails  = 16
	MaxVariants = 4
	MaxRules    = 32
	// MaxTriggers counts every alternative of every rule.
	MaxTriggers = 128
)

// An Object is anything that can be built. Its slices are replaced, never
// modified, so a copy of it is a snapshot.
type Object struct {
	ID    ID   `json:"id"`
	Kind  Kind `json:"kind"`
	Owner ID   `json:"owner,omitempty"`
	// Name is a direction if the object is an exit.
	Name string `json:"name"`
	// Aliases are more words that players may call it by.
	Aliases  []string    `json:"aliases,omitempty"`
	Text     string      `json:"text,omitempty"`
	Variants []Variant   `json:"variants,omitempty"`
	Details  []Detail    `json:"details,omitempty"`
	Rules    []rule.Rule `json:"rules,omitempty"`
	// Area is set on the place where one starts.
	Area *Area `json:"area,omitempty"`
	Traits

	// At is the place that it is in or leads from, or the player who carries it.
	At ID `json:"at,omitempty"`
	// Home is the place that a thing or character returns to, if it has one.
	Home ID `json:"home,omitempty"`
	// In is the thing that it is in or on there, and HomeIn the one that it returns to.
	In     ID `json:"in,omitempty"`
	HomeIn ID `json:"home_in,omitempty"`
	// To is where an exit leads, and Key is the thing that unlocks an exit or a container.
	To  ID `json:"to,omitempty"`
	Key ID `json:"key,omitempty"`

	// Made and Edited are when it was built and when its author last changed it,
	// in Unix time. They are zero if that is not known.
	Made   int64 `json:"made,omitempty"`
	Edited int64 `json:"edited,omitempty"`

	title, words, areaWords phrase.Noun
	detailWords             []phrase.Noun
}

// Traits are an object's switches.
type Traits struct {
	// Sealed places may be dug from only by those who may change them.
	Sealed bool `json:"sealed,omitempty"`
	// Shut exits open to their key or to a rule, for a while. So do shut
	// containers that are Locked, and the others open to anyone.
	Shut   bool `json:"shut,omitempty"`
	Locked bool `json:"locked,omitempty"`
	// Things can be put in a Container, and on a Surface.
	Container bool `json:"container,omitempty"`
	Surface   bool `json:"surface,omitempty"`
	// Scenery is fixed, and left for its place's text to mention.
	Scenery bool `json:"scenery,omitempty"`
	// A copy of a Keepsake is not lost by dropping it.
	Keepsake bool `json:"keepsake,omitempty"`
	// Fixed things cannot be taken.
	Fixed bool `json:"fixed,omitempty"`
	// Plentiful things stay where they are, and whoever takes one gets a copy.
	Plentiful bool `json:"plentiful,omitempty"`
	// Wanders lets a character stroll next door and back.
	Wanders bool `json:"wanders,omitempty"`
}

// A Variant stands in for an object's text, for a player of whom its conditions hold.
type Variant struct {
	If   rule.Conditions `json:"if"`
	Text string          `json:"text"`
}

// A Detail is a part of an object that can be examined, and nothing more.
type Detail struct {
	// Names has the detail's name, and then its aliases.
	Names []string `json:"names"`
	Text  string   `json:"text"`
}

// Title returns the words of the name of an object that is in a World.
func (o *Object) Title() phrase.Noun { return o.title }

// Words returns its Title and the words of its aliases.
func (o *Object) Words() phrase.Noun { return o.words }

// AreaWords returns the words of the name of its Area.
func (o *Object) AreaWords() phrase.Noun { return o.areaWords }

// DetailWords returns the words of the names of its i'th detail.
func (o *Object) DetailWords(i int) phrase.Noun { return o.detailWords[i] }

// Check reports the first limit that the object breaks.
func (o *Object) Check() error {
	if o.Kind != Exit {
		if err := CheckName(o.Name); err != nil {
			return err
		}
	}
	if err := cmp.Or(checkPart(o.Aliases, o.Text), o.Area.check()); err != nil {
		return err
	}
	for _, v := range o.Variants {
		if err := checkLength(v.Text, MaxText); err != nil {
			return err
		}
	}
	for _, d := range o.Details {
		if len(d.Names) == 0 || d.Text == "" {
			return errors.New("a detail needs a name and a text")
		}
		if err := checkPart(d.Names, d.Text); err != nil {
			return err
		}
	}
	triggers := 0
	for _, r := range o.Rules {
		triggers += len(r.Triggers)
	}
	switch {
	case o.Container && o.Surface:
		return errors.New("a thing can be a container or a surface, but not both")
	case o.Kind == Thing && o.Shut && !o.Container:
		return errors.New("only a container can be closed or locked")
	case triggers > MaxTriggers:
		return fmt.Errorf("the rules of one %s may answer to at most %d commands", o.Kind, MaxTriggers)
	case len(o.Details) > MaxDetails:
		return fmt.Errorf("one %s may have at most %d details", o.Kind, MaxDetails)
	case len(o.Variants) > MaxVariants:
		return fmt.Errorf("one %s may have at most %d descriptions with conditions", o.Kind, MaxVariants)
	case len(o.Rules) > MaxRules:
		return fmt.Errorf("one %s may have at most %d rules", o.Kind, MaxRules)
	}
	return nil
}

func checkLength(text string, limit int) error {
	if n := utf8.RuneCountInString(text); n > limit {
		return fmt.Errorf("that text is %d characters long, and the limit is %d", n, limit)
	}
	return nil
}

func checkPart(names []string, text string) error {
	if err := checkLength(text, MaxText); err != nil {
		return err
	}
	if len(names) > MaxAliases {
		return fmt.Errorf("that is %d names, and the limit is %d", len(names), MaxAliases)
	}
	for _, name := range names {
		if err := checkAlias(name); err != nil {
			return err
		}
	}
	return nil
}

// CheckName reports why players could not refer to an object by name.
func CheckName(name string) error {
	if phrase.IsReserved(phrase.Words(name).String()) || slices.Contains(phrase.Directions, strings.ToLower(name)) {
		return fmt.Errorf("%q will not do as a name: it already means something", name)
	}
	return checkAlias(name)
}

func checkAlias(name string) error {
	if n := utf8.RuneCountInString(name); n > MaxName {
		return fmt.Errorf("that name is %d characters long, and the limit is %d", n, MaxName)
	}
	if len(phrase.Words(name)) == 0 {
		return fmt.Errorf("%q will not do as a name: it needs a word that players can type", name)
	}
	return nil
}
