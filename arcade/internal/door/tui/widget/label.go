package widget

import (
	"fmt"
	"strings"
	"time"

	"ssharcade/games/screen"
)

// Medal returns the style of a place in a table.
func Medal(place int) screen.Style {
	if place <= 3 {
		return screen.Warning
	}
	return screen.Faint
}

// Heading returns the start of a page's first row.
func Heading(title string, colour screen.Color) Line {
	return Styled(" "+strings.ToUpper(title)+" ", Chip(colour)).Add(" ", screen.Plain)
}

// NameLine returns a name in the colour that it has everywhere, marked if a guest's.
func NameLine(name string, guest bool) Line {
	hues := [...]screen.Color{screen.Cyan, screen.Green, screen.Orange, screen.Violet, screen.Blue, screen.Magenta, screen.Yellow}
	var hash uint
	for _, r := range name {
		hash = hash*31 + uint(r)
	}
	l := Styled(name, Tint(hues[hash%uint(len(hues))]))
	if guest {
		l = l.Add(" (guest)", screen.Faint)
	}
	return l
}

// Countdown returns the whole seconds until t, and how soon that number changes.
func Countdown(t time.Time) (seconds int, changes time.Duration) {
	left := time.Until(t)
	if left <= 0 {
		return 0, 0
	}
	return int((left + time.Second - 1) / time.Second), (left-1)%time.Second + 1
}

// TimeLeft words the seconds of a countdown.
func TimeLeft(seconds int) string {
	if seconds <= 60 {
		return fmt.Sprintf("%d s", seconds)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// PlayerLine is NameLine with a label on a program.
func PlayerLine(name string, guest, program bool) Line {
	l := NameLine(name, guest)
	if program {
		l = l.Add(" (bot)", screen.Faint)
	}
	return l
}

// RatingChange returns a gain or a loss, signed and in its colour.
func RatingChange(by int) Span {
	style := screen.Faint
	if by < 0 {
		style = screen.Bad
	} else if by > 0 {
		style = screen.Good
	}
	return Span{Text: fmt.Sprintf("%+d", by), Style: style}
}
