package phrase

import (
	"regexp"
	"strconv"
	"strings"
)

// A rewording is another game's way to put a command. In the template, $0 is the
// whole command, $verb its first word, and $1 and $2 the pattern's groups.
type rewording struct {
	pattern  *regexp.Regexp
	template string
}

// rewordings has them by their first word.
var rewordings = indexRewordings([][2]string{
	{`carry|hold|acquire (.+)`, "take $1"},
	{`toss|hurl|chuck (.+)`, "throw $1"},
	{`stuff|stow|store|transfer (.+)`, "put $1"},
	{`don (.+)`, "wear $1"},
	{`put on (.+)`, "wear $1"},
	{`put (.+) on`, "wear $1"},
	{`doff|shed (.+)`, "remove $1"},
	{`take off (.+)`, "remove $1"},
	{`get|climb|step|jump (?:off|down from) (.+)`, "leave $1"},
	{`drop|leave (.+) here`, "drop $1"},
	{`put|place|take|get|give (.+? (?:in|on|from|to) .+?)(?:,? and|,) (.+ (?:in|on|from|to) .+)`, "$verb $1. $verb $2"},
	{`empty out (.+)`, "empty $1"},
	{`drag (.+)`, "pull $1"},
	{`attach|fasten (.+)`, "tie $1"},
	{`sip|swallow|quaff (.+)`, "drink $1"},
	{`hug|embrace (.+)`, "kiss $1"},
	{`slice|chop|prune (.+)`, "cut $1"},
	{`fight|murder|thump|crack|wreck (.+)`, "break $1"},
	{`shine|scrub|dust (.+)`, "rub $1"},
	{`uncover|unwrap (.+)`, "open $1"},
	{`switch (.+)`, "turn $1"},
	{`sit|stand|lie|wake|jump (?:up|down)\b(.*)`, "$verb$1"},
	{`get up`, "stand"},
	{`nap`, "sleep"},
	{`rest`, "sit"},
	{`hop|skip`, "jump"},

	{`watch|observe (.+)`, "examine $1"},
	{`glance|peer|peek\b(.*)`, "look$1"},
	{`whats (.+)`, "what is $1"},
	{`what is (in|inside|under|behind) (.+)`, "look $1 $2"},
	{`look|read (?:up|about) (.+) in (.+)`, "read $2 about $1"},
	{`where is every(?:one|body)`, "who"},
	{`where (?:is|are) (.+)`, "find $1"},
	{`wheres|locate (.+)`, "find $1"},
	{`whoami`, "examine me"},
	{`who am i`, "examine me"},
	{`take inventory`, "inventory"},
	{`eq|equipment`, "inventory"},
	{`scan`, "exits"},
	{`places`, "map"},

	{`goto|cross (.+)`, "go $1"},
	{`flee|retreat`, "back"},
	{`recall`, "home"},

	{`answer|gossip|ooc (.+)`, "say $1"},
	{`y`, "yes"},
	{`sayto (.+)`, "say to $1"},
	{`page|msg (.+)`, "whisper $1"},
	{`yes|no|sorry|goodbye\b.*`, "say $0"},

	{`about|info|credits|verbs`, "help"},
	{`full score`, "score"},
	{`fullscore`, "score"},
	{`superbrief|short`, "brief"},
	{`long`, "verbose"},
	{`neither|none|nevermind|ok|okay`, "cancel"},
	{`never mind`, "cancel"},
	{`ok|okay|now|first|next (.+)`, "$1"},
})

var firstWords = regexp.MustCompile(`^[a-z|]+`)

func indexRewordings(table [][2]string) map[string][]rewording {
	index := make(map[string][]rewording)
	for _, row := range table {
		verbs := firstWords.FindString(row[0])
		for verb := range strings.SplitSeq(verbs, "|") {
			// These are all the letters that Fold makes a to z of. \pL would take 8 MB to compile.
			pattern := regexp.MustCompile(`(?i)^[a-zİ'’]+` + row[0][len(verbs):] + `$`)
			index[verb] = append(index[verb], rewording{pattern, strings.ReplaceAll(row[1], "$verb", verb)})
		}
	}
	return index
}

// marks are the commands that have no letters.
var marks = map[string]string{"?": "help", "!": "again", "!!": "again"}

var speedwalk = regexp.MustCompile(`(?i)^([1-9][0-9]?) ?([a-z]+)$`)

// Reword returns a line in this game's words, if it is in those of another: "where is
// Pell" is "find Pell", and "3e" is "e. e. e". It is no part of [Parse], because a
// builder's rule may have given the same words a meaning of their own.
func Reword(line string) (usual string, ok bool) {
	if usual, ok = marks[line]; ok {
		return usual, true
	}
	if m := speedwalk.FindStringSubmatch(line); m != nil {
		if direction, ok := Direction(strings.ToLower(m[2])); ok {
			count, _ := strconv.Atoi(m[1]) // The pattern admits only a number.
			return direction + strings.Repeat(". "+direction, count-1), true
		}
	}
	line = dropCourtesies(line)
	first, _ := Cut(line)
	for _, r := range rewordings[apostrophes.Replace(Fold(first))] {
		if r.pattern.MatchString(line) {
			return r.pattern.ReplaceAllString(line, r.template), true
		}
	}
	return line, false
}
