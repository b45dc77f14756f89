package command

import (
	"net/url"
	"regexp"
	"strings"

	"ssharcade/games/text"
)

// A Destination is where a link leads.
type Destination struct {
	// Line is the command that goes there. It is empty for the lobby.
	Line string
	// Title and Description are for previews, and tell nothing of any room or match.
	Title, Description string
}

// roomWord is one word that can be neither an option nor a flag.
const roomWord = `[^\s\pZ=/-][^\s\pZ=/]{0,99}`

// destinations are all the commands that a link can stand for. Anyone can send anyone
// a link, so each only leads somewhere. That leaves out daily GAME, which spends a try.
var destinations = []struct {
	line               *regexp.Regexp
	title, description string
}{
	{regexp.MustCompile(`^$`), "", "Games to play together, in a browser or by ssh. There is nothing to install."},
	{regexp.MustCompile(`^join ` + roomWord + `$`), "You are invited to play", "Type a name and take a seat. There is nothing to install."},
	{regexp.MustCompile(`^watch ` + roomWord + `$`), "Watch a match", "Follow it as it is played."},
	{regexp.MustCompile(`^replay \d{1,18}$`), "Watch a replay", "Go through a finished match, move by move."},
	{regexp.MustCompile(`^daily$`), "The daily challenges", "The same challenges for everyone, with one try a day."},
	{regexp.MustCompile(`^matches$`), "Your games", "Your matches over days, and the challenges that wait for you."},
	{regexp.MustCompile(`^inbox$`), "Your inbox", "Your messages and news."},
}

func destination(line string) (Destination, bool) {
	for _, d := range destinations {
		if d.line.MatchString(line) && text.Clean(line) == line {
			return Destination{line, d.title, d.description}, true
		}
	}
	return Destination{}, false
}

// Follow returns where the escaped path of a link leads, if anywhere.
func Follow(path string) (Destination, bool) {
	path, rooted := strings.CutPrefix(path, "/")
	verb, word, _ := strings.Cut(strings.TrimSuffix(path, "/"), "/")
	word, err := url.PathUnescape(word)
	if !rooted || err != nil || verb == "" && path != "" || strings.Contains(verb, " ") {
		return Destination{}, false
	}
	return destination(strings.TrimSpace(strings.ToLower(verb) + " " + word))
}

// PlainWay returns how the player's own client reaches the plain door.
func (a Address) PlainWay() string {
	if a.InBrowser {
		return a.Web + "/" + Plain
	}
	return a.Line(Plain)
}

// Link returns the link that does what a command does. It is empty if the browser
// door is off, or no link may do that.
func (a Address) Link(command string) string {
	if _, ok := destination(command); !ok || a.Web == "" {
		return ""
	}
	verb, word, _ := strings.Cut(command, " ")
	return strings.TrimRight(a.Web+"/"+verb+"/"+url.PathEscape(word), "/")
}
