package phrase

import "strings"

// courtesies may open a command, in this order.
var courtesies = []string{"please ", "can i ", "i want to ", "i would like to ", "i'd like to ", "let me ", "let's ", "i ", "try to "}

// openers may come before a comma at the start of a line.
var openers = set("please now")

// shorthands stand for a verb at the start of a command, an apostrophe only before a letter.
var shorthands = map[rune]string{
	'"': "say", '“': "say", '”': "say", '„': "say", '«': "say", '»': "say", '\'': "say", '‘': "say", '’': "say", ':': "emote",
}

// titles are followed by a full stop that ends nothing.
var titles = set("mr mrs ms dr st capt prof rev sgt mt")

var (
	fillers      = set("the a an some my your his its their this that these those of please")
	prepositions = set("to with on in into onto at about for from under behind using through inside over off around across toward towards upon and")
	exceptions   = set("but except excluding")
)

// laterFillers were free to be names in the first release. They fill only where
// there are other words.
var laterFillers = set("pls plz")

var reserved = set("here me myself it all everything")

// IsReserved reports whether commands use a word for something other than a name.
func IsReserved(word string) bool { return reserved[word] }

var (
	cardinals = strings.Fields("one two three four five six seven eight nine ten")
	ordinals  = strings.Fields("first second third fourth fifth")
)

// particles add nothing at the end of a noun: "put the moon back".
var particles = set("back up down again away now")

// synonyms maps a verb to its standard form.
var synonyms = invert(map[string]string{
	"ask":       "question query consult",
	"break":     "smash hit kick attack punch kill",
	"close":     "shut",
	"destroy":   "delete demolish",
	"drop":      "discard",
	"eat":       "taste bite",
	"emote":     "me pose",
	"examine":   "x inspect study check view",
	"fill":      "refill refuel",
	"give":      "hand offer trade swap",
	"go":        "walk run head travel wade",
	"help":      "commands instructions",
	"hint":      "hints clue stuck quest goal",
	"inventory": "i inv items",
	"light":     "ignite kindle",
	"listen":    "hear",
	"look":      "l",
	"make":      "create",
	"map":       "m",
	"on":        "when",
	"quit":      "save bye logout",
	"pull":      "yank tug haul",
	"push":      "press shove",
	"put":       "place insert set add",
	"rub":       "polish clean wipe",
	"say":       "shout yell",
	"search":    "rummage explore",
	"smell":     "sniff",
	"take":      "get grab fetch collect steal borrow buy catch claim",
	"talk":      "speak chat greet",
	"thank":     "thanks",
	"touch":     "feel pet stroke pat poke prod tickle",
	"turn":      "rotate twist crank spin",
	"wait":      "z",
	"wake":      "awaken rouse",
})

// phrasals maps a verb in standard form and its particle to the verb they make.
var phrasals = invert(map[string]string{
	"climb":   "climb+up climb+down",
	"drop":    "put+down",
	"enter":   "take+in take+into take+on take+onto take+aboard climb+in climb+into climb+aboard jump+in step+in step+into",
	"leave":   "take+off climb+out",
	"examine": "look+at look+around look+on what+is who+is",
	"fill":    "fill+up top+up",
	"give":    "give+back give+over",
	"hang":    "hang+up put+up",
	"light":   "turn+on switch+on light+up",
	"open":    "open+up",
	"pull":    "pull+down",
	"put":     "put+back",
	"search":  "look+in look+inside look+into look+under look+behind look+through look+among reach+in reach+into",
	"take":    "pick+up take+out take+back",
	"wake":    "wake+up",
})

// idioms maps a whole command to its verb.
var idioms = invert(map[string]string{
	"back":      "go+back return",
	"exits":     "where+can+i+go ways",
	"hint":      "what+now what+do+i+do what+should+i+do im+stuck am+stuck",
	"home":      "go+home",
	"inventory": "what+am+i+carrying what+do+i+have check+inventory show+inventory open+inventory",
	"take":      "pick+up",
	"tutorial":  "build how+do+i+build",
	"leave":     "get+out get+off",
	"look":      "where where+am+i look+here look+room look+around what+is+this+place",
	"map":       "show+map open+map view+map",
	"who":       "who+is+here whos+here who+is+online players",
})

func set(words string) map[string]bool {
	s := make(map[string]bool)
	for w := range strings.FieldsSeq(words) {
		s[w] = true
	}
	return s
}

// invert maps each entry of a list to the list's key. A plus sign in an entry
// stands for a space.
func invert(lists map[string]string) map[string]string {
	m := make(map[string]string)
	for key, list := range lists {
		for entry := range strings.FieldsSeq(list) {
			m[strings.ReplaceAll(entry, "+", " ")] = key
		}
	}
	return m
}
