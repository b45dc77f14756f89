package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
)

// A class says how a command stands to rules and to a player's standing.
type class uint8

const (
	// plain commands are the game's own: no rule can get in their way.
	plain class = iota
	// building commands are plain, and need a key and a voice.
	building
	// ruled commands do what they usually do unless a rule applies.
	ruled
	// idle commands are ruled, and a rule for one counts as a verb of the builder's own.
	idle
	// own commands decide for themselves when rules apply.
	own
)

type command struct {
	class class
	run   func(*turn) error
	// shape is what follows the verb. Of things, it takes so many nouns.
	shape phrase.Shape
	nouns int
	// lists is set if it can be done to each of several things.
	lists bool
	// repeats is set if it stands for an earlier command.
	repeats bool
	// like lists the verbs whose rules are tried if this one's do not apply.
	like []string
}

// What follows a verb, as the table of commands has it.
var (
	takesNothing = command{}
	takesList    = command{nouns: 1, lists: true}
	takesListAnd = command{nouns: 2, lists: true} // a list, and where or to whom
	takesWorks   = command{nouns: maxNouns, lists: true}
	takesWords   = command{nouns: maxNouns}
	takesName    = command{shape: phrase.Name}
	takesText    = command{shape: phrase.Text}
)

var (
	commands map[string]command
	// shrugging stands in for a verb that only rules know.
	shrugging command
)

func init() { // The commands refer to this table, so it cannot be initialised directly.
	commands = make(map[string]command)
	add := func(verbs string, class class, c command, run func(*turn) error, like ...string) {
		c.class, c.run, c.like = class, run, like
		for verb := range strings.FieldsSeq(verbs) {
			commands[verb] = c
		}
	}
	add("look", plain, takesNothing, (*turn).look)
	add("exits", plain, takesNothing, (*turn).exits)
	add("map", plain, takesNothing, (*turn).showMap)
	add("inventory", plain, takesNothing, (*turn).inventory)
	add("home", plain, takesNothing, (*turn).home)
	add("back", plain, takesNothing, (*turn).back)
	add("frontier", plain, takesNothing, (*turn).frontier)
	add("who", plain, takesNothing, (*turn).who)
	add("tutorial", plain, takesNothing, (*turn).tutorial)
	add("works", plain, takesNothing, (*turn).works)
	add("quit", plain, takesNothing, (*turn).quit)
	add("drop", plain, takesList, (*turn).drop)
	add("emote", plain, takesText, (*turn).emote)
	add("whisper", plain, takesText, (*turn).whisper)
	add("hello hi", plain, takesWords, (*turn).hello)
	add("help", plain, takesWords, (*turn).help)
	add("rules", plain, takesWorks, (*turn).listRules)
	add("visit", plain, takesName, (*turn).visit)
	add("lock", plain, takesListAnd, (*turn).lock)
	add("rollback", plain, takesName, (*turn).rollback)
	add("friend", plain, takesName, (*turn).friend)
	add("unfriend", plain, takesName, (*turn).unfriend)

	add("go enter climb leave exit board descend ascend", own, takesWords, (*turn).walk)
	add("talk ask tell show", own, takesWords, (*turn).converse)
	add("say", own, takesText, (*turn).say)
	add("hint", own, takesWords, (*turn).hint)
	add("dig", own, takesName, (*turn).dig)

	add("examine", ruled, takesList, (*turn).examine)
	add("read", ruled, takesList, (*turn).examine, "examine")
	add("search", ruled, takesList, (*turn).search)
	add("take", ruled, takesList, (*turn).take)
	add("pick", ruled, takesList, (*turn).take, "take")
	add("give", ruled, takesListAnd, (*turn).give)
	add("feed", ruled, takesListAnd, (*turn).give, "give")
	add("put", ruled, takesListAnd, (*turn).put)
	add("use", ruled, command{nouns: 1}, (*turn).use, anyVerb)
	add("open", ruled, takesList, (*turn).open, "unlock")
	add("unlock", ruled, takesList, (*turn).open, "open")
	add("close", ruled, takesList, (*turn).close)

	add("link", building, takesName, (*turn).link)
	add("unlink", building, takesList, (*turn).unlink)
	add("unbar", building, takesList, (*turn).unbar)
	add("seal unseal", building, command{nouns: 1}, (*turn).seal)
	add("sweep", building, takesNothing, (*turn).sweep)
	add("undo", building, takesNothing, (*turn).undo)
	add("make spawn", building, takesName, (*turn).make)
	add("rename", building, takesName, (*turn).rename)
	add("invite", building, takesName, (*turn).invite)
	add("describe", building, takesText, (*turn).describe)
	add("detail", building, takesText, (*turn).detail)
	add("on", building, takesText, (*turn).addRule)
	add("erase", building, takesWords, (*turn).eraseRule)
	add("destroy", building, takesWorks, (*turn).destroy)
	add("hide", building, takesWorks, (*turn).hide)
	add("recall", building, takesWorks, (*turn).recall)
	add("fix unfix stock unstock roam unroam", building, takesWorks, (*turn).setTrait)

	// A world may have rules for any word that was once free, so a new command is idle.
	add("again g", idle, command{repeats: true}, (*turn).again)
	add("oops", idle, command{repeats: true, shape: phrase.Name}, (*turn).oops)
	add("remove", idle, takesList, (*turn).takeOff, "take")
	add("find", idle, takesList, (*turn).locate)
	add(socials, idle, takesWords, (*turn).gesture)
	add("areas directory", idle, takesName, (*turn).areas)
	add("area", idle, takesName, (*turn).area)
	add("goal", idle, takesText, (*turn).goal)
	add("publish unpublish", idle, takesName, (*turn).publish)
	add("like unlike", idle, takesName, (*turn).like)
	add("empty", idle, command{nouns: 2}, (*turn).empty)
	add("recent", idle, takesName, (*turn).recent)
	add("container uncontainer surface unsurface scenery unscenery keepsake unkeepsake", idle, takesWorks, (*turn).setTrait)
	for verb := range shrugs {
		add(verb, idle, takesList, (*turn).shrug)
	}
	add("throw move fill", idle, takesList, (*turn).stow)
	shrugging = commands["pull"]
}

// shrugs has the answer to each idle verb when no rule applies.
var shrugs = map[string]string{
	"break": "That would help nobody.", "eat": "You think better of it.", "drink": "You think better of it.",
	"jump": "You come down again.", "knock": "Nobody answers.", "listen": "You hear nothing out of the ordinary.",
	"sing": "You have been better.", "dance": "You have been better.", "sit": "You rest a moment, and get up again.",
	"sleep": "You are not tired.", "smell": "It smells much as it looks.", "swim": "There is not enough water.",
	"thank": "Manners cost nothing.", "touch": "It feels much as it looks.", "wait": "Time passes.",
	"wave": "You wave.", "wear": "It would not suit you.", "stand": "You are on your feet.",
	"kiss": "You have only just met.", "score": `Nobody is keeping score, but "hint" knows how far you have got.`,
	"diagnose": "You are as well as can be expected.", "pray": "The tide has had the same request.",
	"verbose": "You are told everything already.", "brief": "Nothing here can be put briefly.",
	"restore": "Nothing is ever lost for long enough.", "restart": "The world is shared, and goes on. Mr Pell can start your quest again once it is done.",
	"burn": "Nothing here is dry enough.", "cut": "Things are in enough pieces already.", "lie": "You rest a moment, and get up again.",
	"think": `Nothing comes, but "hint" may help.`, "follow": "You will have to say which way.", "cancel": "Very well.",
	"script": "Your terminal will have to take its own notes.",
	"blow":   "", "squeeze": "", "swing": "", "untie": "",
	"fill": "", "hang": "", "lift": "", "light": "", "move": "", "play": "", "pull": "", "push": "", "ring": "",
	"rub": "", "shake": "", "throw": "", "tie": "", "turn": "", "wake": "", "wind": "",
}

// Verbs lists the verbs that are understood everywhere.
func Verbs() []string { return slices.Sorted(maps.Keys(commands)) }

// Vet reports why a rule could never apply.
func Vet(r rule.Rule) error {
	for _, p := range r.Triggers {
		if c, ok := commands[p.Verb]; ok && (c.class == plain || c.class == building) {
			return fmt.Errorf("%q is one of the game's own commands, which no rule may change; a rule looks like this: %s", p.Verb, rule.Example)
		}
	}
	return nil
}

// isNovel reports whether a verb is a builder's to define.
func isNovel(verb string) bool {
	c, ok := commands[verb]
	return !ok || c.class == idle
}
