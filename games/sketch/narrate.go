package sketch

import (
	"fmt"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

var narrator = &game.Narrator{
	Moves: "Type a guess; board describes the picture. As the drawer, type 1, 2 or 3, then moves such as " +
		"draw red thin 20,20 140,80 or fill blue 5,5, on paper 160 wide and 96 high.",
	News:  tellNews,
	Board: tellBoard,
	Clock: func(l game.Listener) string {
		if v := l.View.(*View); v.Step == Choose || v.Step == Draw {
			return fmt.Sprintf("Left to %s: %s.", v.Step, text.Duration(v.Left(l.Now)))
		}
		return ""
	},
	Deadline: func(l game.Listener) time.Duration { return l.View.(*View).Left(0) },
}

// tellNews says nothing of strokes, which come too fast to hear. Each new letter
// comes with a description of the picture.
func tellNews(since game.View, l game.Listener) (news []string) {
	v := l.View.(*View).Without(l.Ignored).(*View)
	was, _ := since.(*View)
	if was == nil {
		return v.tellStep()
	}
	heard := 0
	if n := len(was.Lines); n > 0 {
		heard = was.Lines[n-1].Seq
	}
	for _, line := range v.Lines {
		if line.Seq > heard {
			news = append(news, line.sentence())
		}
	}
	switch {
	case v.Step != was.Step || v.Round != was.Round:
		news = append(news, v.tellStep()...)
	case v.Hint != was.Hint && v.Word == "":
		news = append(news, v.tellWord(), v.tellPicture())
	}
	return news
}

func (l Line) sentence() string {
	switch {
	case l.Kind == GotIt:
		return l.Name + " got it."
	case l.Kind == Close && l.Text == "":
		return "You are close: type only the word."
	case l.Kind == Close:
		return "You are close with " + l.Text + "."
	case l.Kind == Unheard:
		return "Wrong, and not shown to others: " + l.Text
	case l.Kind == Aside:
		return l.Name + ", to those who know: " + l.Text
	}
	return l.Name + ": " + l.Text
}

func (v *View) tellStep() []string {
	switch {
	case v.Choices != nil:
		return []string{fmt.Sprintf("You draw next. Choose 1 for %s, 2 for %s or 3 for %s.", v.Choices[0], v.Choices[1], v.Choices[2])}
	case v.Step == Choose:
		return []string{fmt.Sprintf("Round %d of %d: %s is choosing a word.", v.Round, v.Rounds, v.Drawer)}
	case v.Step == Draw:
		return []string{v.Drawer + " is drawing.", v.tellWord()}
	case v.Step == Reveal && v.Word == "":
		return []string{v.Ending + "."}
	case v.Step == Reveal:
		return []string{strings.TrimSuffix(v.Ending, "!") + ". The word was " + v.Word + "."}
	case v.Gallery == nil:
		return []string{"The gallery is empty."}
	}
	var titles []string
	for _, d := range v.Gallery {
		titles = append(titles, d.Word+" by "+d.Drawer)
	}
	return []string{"The gallery has " + text.List(titles) + "."}
}

func (v *View) tellWord() string {
	if v.Word != "" {
		return "The word is " + v.Word + "."
	}
	var lengths []string
	for part := range strings.FieldsSeq(strings.ReplaceAll(v.Hint, "-", " ")) {
		lengths = append(lengths, text.Count(len([]rune(part)), "letter"))
	}
	line := "It has " + strings.Join(lengths, ", then ") + "."
	for i, r := range []rune(strings.NewReplacer(" ", "", "-", "").Replace(v.Hint)) {
		if r != '_' {
			line += fmt.Sprintf(" Letter %d is %c.", i+1, r)
		}
	}
	return line
}

func (v *View) tellPicture() string {
	if shapes := v.Picture.Describe(); shapes != nil {
		return "The picture has " + text.List(shapes) + "."
	}
	return "The paper is blank."
}

func tellBoard(l game.Listener) []string {
	v := l.View.(*View).Without(l.Ignored).(*View)
	lines := v.tellStep()
	if v.Step == Draw || v.Step == Reveal {
		lines = append(lines, v.tellPicture())
	}
	scores := make([]string, len(v.Players))
	for i, p := range v.Players {
		scores[i] = fmt.Sprintf("%s %d", p.Name, p.Score)
	}
	return append(lines, "Scores: "+strings.Join(scores, ", ")+".")
}
