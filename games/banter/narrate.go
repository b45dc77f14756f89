package banter

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

var narrator = &game.Narrator{
	Moves: "Type your answer to the prompt, and later the number of the answer that you vote for. To chat, type /say and your words.",
	News:  news,
	Board: func(l game.Listener) []string {
		v := heard(l)
		return slices.Concat(tellStep(v, len(v.Answers)), tellOwn(v), []string{tellScores(v, l.Seat, len(v.Players))})
	},
	Clock: func(l game.Listener) string {
		return "This step has " + text.Duration(max(0, heard(l).Ends()-l.Now)) + " left."
	},
	Deadline: func(l game.Listener) time.Duration { return heard(l).Ends() },
}

func heard(l game.Listener) *View { return game.Filter(l.View, l.Ignored).(*View) }

func news(since game.View, l game.Listener) []string {
	const leaders = 3
	v := heard(l)
	was, _ := since.(*View)
	if was != nil && was.Round == v.Round && was.Step == v.Step {
		if v.Yours == was.Yours && v.Voted == was.Voted {
			return nil
		}
		return tellOwn(v)
	}
	lines := tellStep(v, revealed) // A longer list could not be read out before the next prompt.
	if v.Step == Reveal {
		lines = append(lines, tellScores(v, l.Seat, leaders))
	}
	return lines
}

// tellStep tells the prompt and the answers. Of a reveal it tells the best, and the listener's own.
func tellStep(v *View, best int) (lines []string) {
	switch {
	case v.Step == Write:
		round := fmt.Sprintf("Round %d of %d", v.Round, v.Rounds)
		if v.Round == v.Rounds {
			round += ", for double points"
		}
		return []string{round + ". " + strings.ReplaceAll(v.Prompt, "___", "blank")}
	case len(v.Answers) == 0:
		return []string{"Nobody answered."}
	case v.Step == Vote:
		lines = []string{"Time to vote. " + strings.ReplaceAll(v.Prompt, "___", "blank")}
	default:
		lines = []string{"The votes are in."}
	}
	for i, a := range v.Answers {
		switch {
		case a.Credit == nil && a.Own:
			lines = append(lines, fmt.Sprintf("Number %d, your own: %s", i+1, a.Text))
		case a.Credit == nil:
			lines = append(lines, fmt.Sprintf("Number %d: %s", i+1, a.Text))
		case a.Own || i >= len(v.Answers)-best:
			lines = append(lines, fmt.Sprintf("%s for %s: %s", text.Count(a.Votes, "vote"), a.Author, a.Text))
		}
	}
	return lines
}

func tellOwn(v *View) []string {
	switch {
	case v.Step == Write && v.Yours != "":
		return []string{"Your answer: " + v.Yours}
	case v.Voted > 0:
		return []string{fmt.Sprintf("You voted for number %d.", v.Voted)}
	}
	return nil
}

// tellScores tells those of the leaders, and the listener's own.
func tellScores(v *View, me game.Seat, leaders int) string {
	var told []string
	for place, seat := range Standings(v.Players) {
		if p := v.Players[seat]; seat == me {
			told = append(told, fmt.Sprint("you ", p.Score))
		} else if place < leaders {
			told = append(told, fmt.Sprint(p.Name, " ", p.Score))
		}
	}
	return "Scores: " + strings.Join(told, ", ") + "."
}
