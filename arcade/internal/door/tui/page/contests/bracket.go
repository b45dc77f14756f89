package contests

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// bracketLines draws a knockout from left to right, as airy as h rows allow, with
// each winner's way in their colour. It returns nil if w columns are too few.
func bracketLines(t *tournament.Snapshot, me string, w, h int) []widget.Line {
	const shortestName, longestHeading, joint = 5, 14, 3
	rounds := t.Bracket
	if len(rounds) == 0 {
		return nil
	}
	width := longestHeading
	for _, tie := range rounds[0] {
		width = max(width, screen.Width(t.Programs.Label(tie.Players[0]))+6, screen.Width(t.Programs.Label(tie.Players[1]))+6)
	}
	if width = min(width, (w-2)/(len(rounds)+1)-joint); width < shortestName {
		return nil
	}
	slots := 2 * len(rounds[0])
	pitch := max(1, min(4, (h-1)/(slots-1))/2*2)
	lines := make([]widget.Line, (slots-1)*pitch+1)
	rows := make([]int, slots) // Where each place of a round is.
	for i := range rows {
		rows[i] = i * pitch
	}
	var headings widget.Line
	for round, ties := range rounds {
		x := round * (width + joint)
		headings = padded(headings, x).Add(command.RoundName(round, len(rounds)), screen.Accent)
		var next []int
		for i, tie := range ties {
			ends := [2]int{rows[2*i], rows[2*i+1]}
			middle := (ends[0] + ends[1]) / 2
			for side, y := range ends {
				l := slotLine(t, tie, side, me, width-1)
				if round > 0 && tie.Players[side] == "" && !tie.Decided {
					l = awaitedLine(rounds[round-1][2*i+side], t.Matches, width-1)
				}
				lines[y] = append(padded(lines[y], x), l...).Add(" "+strings.Repeat("─", width-1-l.Width()), wayStyle(tie, side))
			}
			for y := ends[0]; y <= ends[1]; y++ {
				style := wayStyle(tie, 0)
				if y > middle || y == middle && tie.Winner == tie.Players[1] {
					style = wayStyle(tie, 1)
				}
				lines[y] = padded(lines[y], x+width).Add(jointAt(y, ends[0], middle, ends[1]), style)
			}
			next = append(next, middle)
		}
		rows = next
	}
	final := rounds[len(rounds)-1][0]
	champion := awaitedLine(final, t.Matches, width)
	if final.Winner != "" {
		champion = widget.Styled("★ "+fitEntrant(t, final.Winner, width+joint), screen.Warning)
	}
	lines[rows[0]] = append(lines[rows[0]], padded(champion, min(width, longestHeading))...) // So that the bracket stays put.
	if spare := h - len(lines); spare > 0 && width >= longestHeading {
		return slices.Concat([]widget.Line{headings, nil}[:min(2, spare)], lines)
	}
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

// slotLine names one side of a tie, in up to w columns.
func slotLine(t *tournament.Snapshot, tie tournament.Tie, side int, me string, w int) widget.Line {
	player := tie.Players[side]
	l := entrantLine(t, player, me, w)
	switch {
	case player == "":
		return widget.Styled("bye", screen.Faint)
	case tie.Decided && tie.Winner != player:
		l[0].Style = screen.Faint
	}
	return l
}

// awaitedLine holds the place of a tie's winner, with how far its match has got.
func awaitedLine(tie tournament.Tie, matches []tournament.Match, w int) widget.Line {
	for _, m := range matches {
		if !slices.Contains(m.Players, tie.Players[0]) {
			continue
		}
		if m.Room != "" {
			return widget.Styled(widget.FirstFit(w, "← live", "live"), screen.Good)
		}
		if wait := waitSpan(m); wait.Text != "" {
			_, left, _ := strings.Cut(wait.Text, " ")
			return widget.Styled(widget.FirstFit(w, wait.Text, left, "?"), wait.Style)
		}
	}
	return widget.Styled("?", screen.Faint)
}

// wayStyle returns the style of the line that leads on from one side of a tie.
func wayStyle(tie tournament.Tie, side int) screen.Style {
	if tie.Winner == "" || tie.Winner != tie.Players[side] {
		return screen.Faint
	}
	return screen.Style{Fg: colourOf(tie.Winner)}
}

func colourOf(name string) screen.Color { return widget.NameLine(name, false)[0].Style.Fg }

// fitEntrant fits a name in w columns. A program's gives way before its mark does.
func fitEntrant(t *tournament.Snapshot, name string, w int) string {
	mark := strings.TrimPrefix(t.Programs.Label(name), name)
	if mark != "" && w < len(mark)+3 {
		mark = "*"
	}
	return screen.Fit(name, w-len(mark)) + mark
}

func entrantLine(t *tournament.Snapshot, name, me string, w int) widget.Line {
	l := widget.Styled(fitEntrant(t, name, w), widget.NameLine(name, false)[0].Style)
	if name == me {
		l[0].Style = l[0].Style.With(screen.Underline)
	}
	return l
}

// standingLines draws a tournament's table, in as much detail as w columns hold. A wide
// one has a bar for each player's points, and is as airy as h rows allow.
func standingLines(t *tournament.Snapshot, me string, w, h int) []widget.Line {
	if len(t.Standings) == 0 {
		return widget.Wrap("Nobody has joined yet.", screen.Faint, w)
	}
	const place, longestBar = 5, 32
	points, most := place+len("Player"), 1
	for _, s := range t.Standings {
		points, most = max(points, place+screen.Width(update.Labelled(s.Name, s.Bot))), max(most, s.Points)
	}
	detailed, begun := w >= points+34, t.Phase != update.Waiting
	barred := w >= points+70+longestBar
	airy := barred && h > 2*len(t.Standings)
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
		l := entrantLine(t, s.Name, me, points-place)
		if begun {
			l = append(widget.Styled(fmt.Sprintf("%3d. ", s.Place), widget.Medal(s.Place)), l...)
			l = padded(l, points).Add(fmt.Sprintf("%8d", s.Points), screen.Strong)
		}
		if begun && detailed {
			l = l.Add(fmt.Sprintf(" %3d%3d%3d", s.Won, s.Drawn, s.Lost), screen.Plain)
			if t.Format == pairing.League {
				l = l.Add(fmt.Sprintf("%6g", s.Tiebreak), screen.Faint)
			}
		}
		if begun && barred {
			bar := widget.Styled("   "+strings.Repeat("▆", s.Points*longestBar/most), screen.Style{Fg: colourOf(s.Name)})
			l = append(l, padded(bar, 3+longestBar)...)
		}
		if remark := command.Remark(s); remark != "" {
			l = l.Add(" "+remark, screen.Faint)
		} else if s.Doubled {
			l = l.Add(" ×2", screen.Bad)
		}
		if airy && len(lines) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, l)
	}
	return lines
}

func matchLine(t tournament.Listing, m tournament.Match) widget.Line {
	l := widget.Styled("● ", screen.Good)
	if m.Room == "" {
		l = widget.Styled("○ ", screen.Faint)
	}
	l = l.Add(command.Pairing(t, m), screen.Plain)
	wait := waitSpan(m)
	if len(m.Away) == 1 && wait.Text != "" {
		wait.Text += " for " + t.Programs.Label(m.Away[0])
	}
	return l.Add(" "+wait.Text, wait.Style)
}

// waitSpan counts down to a match's start or forfeit, if either is due.
func waitSpan(m tournament.Match) widget.Span {
	if seconds, _ := widget.Countdown(m.Starts); seconds > 0 {
		return widget.Span{Text: "in " + widget.TimeLeft(seconds), Style: screen.Warning}
	}
	if seconds, _ := widget.Countdown(m.Forfeit); seconds > 0 {
		return widget.Span{Text: "waits " + widget.TimeLeft(seconds), Style: screen.Faint}
	}
	return widget.Span{}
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
