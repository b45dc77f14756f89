package play

import (
	"image"
	"slices"
	"strings"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// Narrator tells the adventure, which is made of sentences already.
var Narrator = &game.Narrator{
	Moves: "What you type here goes to the world. Start the arcade's commands with a slash, as in /help.",
	News:  tellNews,
	Board: tellSurroundings,
}

// Since returns the index of the first of v's lines that old, which may be nil,
// did not have. It also reports whether some between the two were missed.
func (v *View) Since(old *View) (first int, missed bool) {
	if old == nil || len(old.Lines) == 0 {
		return 0, false
	}
	at := len(v.Lines) - (v.Count - old.Count)
	if 0 < at && at <= len(v.Lines) && v.Lines[at-1] == old.Lines[len(old.Lines)-1] {
		return at, false
	}
	return 0, at < 0 // If the lines do not join up, the world has been reopened and all are new.
}

// Missed stands for lines that a reader was too slow to get.
const Missed = "(Some lines went by too fast to show.)"

// IsBy reports whether the line tells the words or the deed of one of names.
func (m Mark) IsBy(names []string) bool {
	return m.Speaker != "" && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, m.Speaker) })
}

func tellNews(since game.View, l game.Listener) (news []string) {
	v := l.View.(*View)
	old, _ := since.(*View)
	first, missed := v.Since(old)
	if missed {
		news = append(news, Missed)
	}
	for i := first; i < len(v.Lines); i++ {
		switch m, line := v.Marks[i], text.Clean(v.Lines[i]); {
		case m.Kind == Echo, m.Kind == Picture, m.IsBy(l.Ignored), line == "":
		case i > 0 && v.Marks[i-1].Kind == Picture: // The legend means nothing by itself.
			news = append(news, v.spokenMap)
		default:
			news = append(news, line)
		}
	}
	return news
}

func tellSurroundings(l game.Listener) []string {
	v := l.View.(*View)
	var exits []string
	for _, e := range v.Exits {
		if e.Shut {
			e.Direction += " (shut)"
		}
		exits = append(exits, e.Direction)
	}
	people := v.Company()
	if more := v.Crowd - len(people); more > 0 {
		people = append(people, text.Count(more, "other"))
	}
	lines := []string{"Place: " + v.Place + "."}
	list := func(label string, items []string) {
		if len(items) > 0 {
			lines = append(lines, label+": "+text.List(items)+".")
		}
	}
	list("Exits", exits)
	list("Players here", people)
	list("Characters here", v.Characters)
	list("Things here", v.Things)
	list("You carry", v.Inventory)
	return lines
}

// whereabouts words a place's position on the map, as in "1 step north".
func whereabouts(at image.Point) string {
	var steps []string
	for _, way := range []struct {
		name  string
		steps int
	}{{"north", -at.Y}, {"south", at.Y}, {"east", at.X}, {"west", -at.X}} {
		if way.steps > 0 {
			steps = append(steps, text.Count(way.steps, "step")+" "+way.name)
		}
	}
	if steps == nil {
		return "here"
	}
	return text.List(steps)
}
