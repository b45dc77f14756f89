package tui

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/tui/widget"
	"ssharcade/games/screen"
)

// bracketLines draws a knockout from left to right, as airy as h rows allow. It
// returns nil if w columns are too few.
func bracketLines(rounds [][]tournament.Tie, me string, w, h int) []widget.Line {
	const shortestName, joint = 5, 3
	if len(rounds) == 0 {
		return nil
	}
	longest := shortestName
	for _, tie := range rounds[0] {
		longest = max(longest, screen.Width(tie.Players[0]), screen.Width(tie.Players[1]))
	}
	width := min(longest+6, (w-2)/(len(rounds)+1)-joint)
	if width < shortestName {
		return nil
	}
	slots := 2 * len(rounds[0])
	pitch := max(1, min(4, (h-1)/(slots-1))/2*2)
	lines := make([]widget.Line, (slots-1)*pitch+1)
	rows := make([]int, slots) // Where each place of a round is.
	for i := range rows {
		rows[i] = i * pitch
	}
	for round, ties := range rounds {
		x := round * (width + joint)
		var next []int
		for i, tie := range ties {
			top, bottom := rows[2*i], rows[2*i+1]
			middle := (top + bottom) / 2
			for side, y := range []int{top, bottom} {
				lines[y] = append(padded(lines[y], x), slotLine(tie, side, me, width)...)
			}
			for y := top; y <= bottom; y++ {
				lines[y] = padded(lines[y], x+width).Add(jointAt(y, top, middle, bottom), screen.Faint)
			}
			next = append(next, middle)
		}
		rows = next
	}
	champion := widget.Styled("?", screen.Faint)
	if final := rounds[len(rounds)-1][0]; final.Winner != "" {
		champion = widget.Styled("★ "+screen.Fit(final.Winner, width+joint), screen.Warning)
	}
	lines[rows[0]] = append(lines[rows[0]], champion...)
	return lines
}

// jointAt returns row y of the line that joins two places to their winner's.
func jointAt(y, top, middle, bottom int) string {
	switch y {
	case top:
		if top == middle {
			return "┬─ "
		}
		return "╮"
	case middle:
		return "├─ "
	case bottom:
		return "╯"
	}
	return "│"
}

// slotLine returns one side of a tie, ruled out to width columns.
func slotLine(tie tournament.Tie, side int, me string, width int) widget.Line {
	player := tie.Players[side]
	l := entrantLine(screen.Fit(player, width-1), player == me)
	switch {
	case player == "" && tie.Decided:
		l = widget.Styled("bye", screen.Faint)
	case player == "":
		l = widget.Styled("?", screen.Faint)
	case tie.Decided && tie.Winner != player:
		l[0].Style = screen.Faint
	}
	return l.Add(" "+strings.Repeat("─", width-1-l.Width()), screen.Faint)
}

func entrantLine(name string, mine bool) widget.Line {
	l := nameLine(name, false)
	if mine {
		l[0].Style = l[0].Style.With(screen.Underline)
	}
	return l
}

// standingLines draws a tournament's table, in as much detail as w columns hold.
func standingLines(t *tournament.Table, me string, w int) []widget.Line {
	if len(t.Standings) == 0 {
		return widget.Wrap("Nobody has joined yet.", screen.Faint, w)
	}
	const place = 5
	points := place + len("Player")
	for _, s := range t.Standings {
		points = max(points, place+screen.Width(s.Name))
	}
	detailed, begun := w >= points+34, t.Phase != arcade.Waiting
	var lines []widget.Line
	if begun {
		head := padded(widget.Styled(strings.Repeat(" ", place)+"Player", screen.Faint), points).Add("  Points", screen.Faint)
		if detailed {
			head = head.Add("   W  D  L", screen.Faint)
		}
		if detailed && t.Format == pairing.League {
			head = head.Add("    SB", screen.Faint)
		}
		lines = append(lines, head)
	}
	for _, s := range t.Standings {
		l := entrantLine(s.Name, s.Name == me)
		if begun {
			l = append(widget.Styled(fmt.Sprintf("%3d. ", s.Place), medal(s.Place)), l...)
			l = padded(l, points).Add(fmt.Sprintf("%8d", s.Points), screen.Strong)
		}
		if begun && detailed {
			l = l.Add(fmt.Sprintf(" %3d%3d%3d", s.Won, s.Drawn, s.Lost), screen.Plain)
			if t.Format == pairing.League {
				l = l.Add(fmt.Sprintf("%6g", s.Tiebreak), screen.Faint)
			}
		}
		if s.Status != "" {
			l = l.Add(" "+s.Status, screen.Faint)
		} else if s.Doubled {
			l = l.Add(" ×2", screen.Bad)
		}
		lines = append(lines, l)
	}
	return lines
}

// medal returns the style of a place in a table.
func medal(place int) screen.Style {
	if place <= 3 {
		return screen.Warning
	}
	return screen.Faint
}

func matchLine(m tournament.Match) widget.Line {
	l := widget.Styled("● ", screen.Good)
	if m.Room == "" {
		l = widget.Styled("○ ", screen.Faint)
	}
	l = l.Add(strings.Join(m.Players, " v "), screen.Plain)
	if seconds, _ := countdown(m.Starts); seconds > 0 {
		l = l.Add(" in "+timeLeft(seconds), screen.Warning)
	} else if seconds, _ := countdown(m.Forfeit); seconds > 0 {
		l = l.Add(" waits "+timeLeft(seconds), screen.Faint)
	}
	return l
}

// padded returns l filled out with spaces to at least w columns.
func padded(l widget.Line, w int) widget.Line {
	return l.Add(strings.Repeat(" ", max(0, w-l.Width())), screen.Plain)
}

func widest(lines []widget.Line) (w int) {
	for _, l := range lines {
		w = max(w, l.Width())
	}
	return w
}

// besideOrBelow puts the second block to the right of the first if w columns
// hold both, and otherwise under it.
func besideOrBelow(first, second []widget.Line, w int) []widget.Line {
	const gap, leastSecond = 3, 32 // The second keeps its place as its lines change.
	x := widest(first) + gap
	if x+leastSecond > w {
		return slices.Concat(first, []widget.Line{nil}, second)
	}
	for y, l := range second {
		if y == len(first) {
			first = append(first, nil)
		}
		first[y] = append(padded(first[y], x), padded(l, leastSecond)...)
	}
	return first
}
