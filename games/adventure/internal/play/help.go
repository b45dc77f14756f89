package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

var (
	playHelp = []string{
		"Move: north (or n), up, in, back, home, map, exits.",
		"Look: look, examine THING, search THING, read THING, inventory.",
		"Do: take, drop, use, open, unlock, give THING to NAME. Many things have verbs of their own: try what seems natural.",
		"Characters: talk to NAME, ask NAME about TOPIC.",
		"Players: say TEXT, emote TEXT, whisper NAME TEXT, who.",
		`Stuck: hint, then hint more. To add to the world: tutorial, "help build", "help rules".`,
	}
	buildHelp = []string{
		"Places: dig north The Old Mill, link east PLACE, unlink east, seal, unseal, sweep, frontier, visit PLACE, invite NAME.",
		"Words: describe here TEXT, describe THING TEXT, detail NAME: TEXT, detail NAME on THING: TEXT, rename THING to NAME.",
		"Things: make THING, fix THING (nobody can take it), stock THING (everybody can), hide THING, recall THING.",
		"Characters: spawn NAME, roam NAME. To reverse fix, stock or roam, put un before it.",
		"Doors: lock north with THING, close north, unbar north.",
		"Second thoughts: undo, destroy THING, destroy here.",
		"Yours: works, friend NAME, unfriend NAME. Admins: recent, rollback.",
		`More: "help" and any of these words explains it. For behaviour, "help rules".`,
	}
	ruleHelp = []string{
		"A rule gives a thing a verb: " + rule.Example,
		"It goes on the thing that it names, or else on the place. Alternatives: on pull/lift lever or ring bell. A greeting: on arrive.",
		"Conditions, joined by and, each with an optional not: carrying THING, present THING, flag NAME, players 2.",
		`Effects, joined by semicolons: say "to all here", tell "to the player", open north, close north, give THING, take THING, move PLACE, set FLAG, clear FLAG.`,
		"Each player has their own flags. Effects work only on your own ways, things and places.",
		"rules THING shows a thing's rules, and erase rule 2 of THING removes one. To change one, type it again with new effects.",
	}
)

// usage explains each building command. One that starts with "un" and is not
// listed shares the entry of its opposite.
var usage = map[string]string{
	"dig":      `"dig north The Old Mill" makes a place of your own, with the way back. It works from any place that is not sealed.`,
	"frontier": `"frontier" takes you to a place with room to dig.`,
	"link":     `"link east The Old Mill" joins this place to one that you built or have lately seen. "unlink east" removes a way.`,
	"describe": `"describe here A dusty loft." or "describe lamp It is dented." says how a work of yours looks.`,
	"detail":   `"detail beams, rafters: Black with age." adds scenery to examine, and "detail dent on lamp: Deep." adds it to a thing. With no text, it is removed.`,
	"make":     `"make brass lamp" makes a thing here. Anyone may pick it up, unless you "fix" it.`,
	"spawn":    `"spawn Old Miller" makes a character in a place of yours. To make him answer: on talk to miller: tell "Good day."`,
	"rename":   `"rename lamp to old lamp" or "rename here to The New Mill" changes the name of a work of yours.`,
	"destroy":  `"destroy lamp" or "destroy here" removes a work of yours. Whatever is in a place is moved next door.`,
	"undo":     `"undo" takes back your last change of this visit.`,
	"fix":      `"fix lever" stops anyone taking it, until you "unfix lever".`,
	"stock":    `"stock leaflet" gives a copy to everyone who takes it, until you "unstock leaflet".`,
	"roam":     `"roam miller" lets a character stroll to your places next door, until you "unroam miller".`,
	"hide":     `"hide coin" puts a thing away, where only a rule's "give coin" can produce it.`,
	"recall":   `"recall coin" brings a work of yours here from wherever it is. In a place of yours, this becomes its home.`,
	"lock":     `"lock north with brass key" shuts a way of yours to all who lack that thing.`,
	"close":    `"close north" shuts a way of yours until a rule says "open north".`,
	"unbar":    `"unbar north" frees a way that you closed or locked.`,
	"seal":     `"seal" stops others digging from this place or linking to it, until you "unseal". Seal what is behind your locks.`,
	"sweep":    `"sweep" sends home what strangers have left in this place of yours.`,
	"works":    `"works" lists what you have built, and your quota.`,
	"visit":    `"visit The Old Mill" takes you to a place of yours, and "visit ada" to where ada has invited you.`,
	"invite":   `"invite ada" lets ada come straight to the place of yours that you are in.`,
	"friend":   `"friend ada" lets ada change and destroy your works, until you "unfriend ada".`,
	"recent":   `"recent", for admins, lists who has been building. "recent ada" and "recent 2h" narrow the list.`,
	"rollback": `"rollback ada", for admins, destroys all that ada built and takes back ada's changes to the works of others. "rollback 2h" does so for everyone else's last two hours, and "rollback ada 2h" for ada's.`,
}

func (t *turn) help() error {
	topic, _ := phrase.Cut(t.Rest)
	topic = phrase.Fold(topic)
	if slices.ContainsFunc(t.characters(), func(c *world.Object) bool { return topic != "" && c.Words().Has(topic) }) {
		t.Verb = "talk"
		return t.converse()
	}
	lines, entry := playHelp, cmp.Or(usage[topic], usage[strings.TrimPrefix(topic, "un")])
	switch {
	case slices.Contains([]string{"rule", "rules", "on", "erase"}, topic):
		lines = ruleHelp
	case topic == "build", topic == "building":
		lines = buildHelp
	case entry != "":
		lines = []string{entry}
	}
	for _, line := range lines {
		t.tell(t.v, Help, line)
	}
	return nil
}

func (t *turn) quit() error {
	return errors.New("press Esc to go back to the arcade: with a key, your place and things are always saved")
}

// lesson returns the tutorial's next step, going by what the player has built,
// or "" when they have done it all.
func (t *turn) lesson() string {
	var place, thing *world.Object
	described := false
	for _, o := range t.w.Owned(t.v.ID) {
		switch {
		case len(o.Rules) > 0:
			return ""
		case o.Kind == world.Place:
			place, described = o, described || o.Text != ""
		case o.Kind == world.Thing:
			thing = o
		}
	}
	switch free := t.freeDirections(t.v.At); {
	case place == nil && (len(free) == 0 || t.mayDigFrom(t.w.Object(t.v.At)) != nil):
		return `Step 1 of 4: find room to build. Type "frontier".`
	case place == nil:
		return fmt.Sprintf(`Step 1 of 4: dig a place of your own. Type "dig %s The Old Mill", or any name you like.`, free[0])
	case !described:
		return fmt.Sprintf(`Step 2 of 4: say what it is like. Walk there (or "visit %s"), and type "describe here Flour hangs in the air."`, place.Name)
	case thing == nil:
		return `Step 3 of 4: put something in it. Type "make bell".`
	}
	return fmt.Sprintf(`Step 4 of 4: give it a verb. Type: on shake %s: say "Dust flies everywhere."`, thing.Name)
}

const graduation = `You know all that a builder needs. Try your new verb, and "invite NAME" to show a friend. "help build" and "help rules" have the rest.`

func (t *turn) tutorial() error {
	if t.v.Guest() {
		return errGuest
	}
	if t.v.lesson = t.lesson(); t.v.lesson == "" {
		t.note(graduation)
	} else {
		t.note("%s", t.v.lesson)
	}
	return nil
}

// coach follows a new builder's work with the next step of the tutorial.
func (t *turn) coach() {
	next := t.lesson()
	switch next {
	case t.v.lesson:
	case "":
		t.note(graduation)
	default:
		t.note("%s", next)
	}
	t.v.lesson = next
}
