package update

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"
)

// A Line is something said.
type Line struct {
	// Seq rises with every line in the arcade, so it tells which are new.
	Seq  uint64
	At   time.Time
	Kind LineKind
	// From and FromID are empty when the arcade itself speaks.
	From, FromID   string
	Guest, Program bool
	Text           string
	// Room is set in a notice that calls the player to a room. It is taken out
	// of their notices once the call no longer holds.
	Room string
	// Item is the kind of the inbox's item that a notice tells of, and About that item's room.
	Item, About string
	// Page is set in a notice that a screen can show better: it is the command to run instead.
	Page string
}

// LineKind says how much a Line matters.
type LineKind string

// The kinds of line.
const (
	Said         LineKind = "said"
	News         LineKind = "news"
	Warning      LineKind = "warning"
	Announcement LineKind = "announcement"
	// Missed marks the notices of "since you left", which come together on arrival.
	Missed LineKind = "missed"
)

// ChatKept is how many lines of chat those who arrive can read back.
const ChatKept = 50

// A line of chat is kept for long enough to reach those who are present, even if
// a crowd speaks at once. The most that are kept is more than one address may say
// in that time.
const (
	chatDelivery = 10 * time.Second
	chatBurst    = 500
)

// ChatToKeep returns how many lines a chat keeps when it is given another.
func ChatToKeep(lines []Line) int {
	fresh, _ := slices.BinarySearchFunc(lines, time.Now().Add(-chatDelivery), func(l Line, t time.Time) int { return l.At.Compare(t) })
	return min(max(ChatKept, len(lines)-fresh+1), chatBurst)
}

var lineCount atomic.Uint64

// Append returns the last few of lines and l, leaving lines as they are for
// those who are reading them. A line is numbered only here, as it joins a list,
// so every list is in the order of Seq however long a line has waited.
func Append(lines []Line, l Line, kept int) []Line {
	l.Seq, l.At = lineCount.Add(1), time.Now()
	return Repeat(lines, l, kept)
}

// Repeat is Append for a line that has just joined another list, and keeps its number.
func Repeat(lines []Line, l Line, kept int) []Line {
	return append(slices.Clip(lines[max(0, len(lines)-kept+1):]), l)
}

// Unseen returns the lines after the one numbered *last, and moves *last on.
func Unseen(lines []Line, last *uint64) []Line {
	i := slices.IndexFunc(lines, func(l Line) bool { return l.Seq > *last })
	if i < 0 {
		return nil
	}
	*last = lines[len(lines)-1].Seq
	return lines[i:]
}

// Spell words a duration roughly, as in "3 hours".
func Spell(d time.Duration) string {
	unit, word := time.Second, "second"
	switch d = d.Round(time.Second); {
	case d.Round(time.Hour) >= 48*time.Hour:
		unit, word = 24*time.Hour, "day"
	case d >= 2*time.Hour:
		unit, word = time.Hour, "hour"
	case d >= time.Minute:
		unit, word = time.Minute, "minute"
	}
	n := max(1, d.Round(unit)/unit)
	if n > 1 {
		word += "s"
	}
	return fmt.Sprintf("%d %s", int64(n), word)
}

// Labelled returns a name, marked if it is a declared program's.
func Labelled(name string, program bool) string {
	if program {
		return name + " (bot)"
	}
	return name
}

// Programs names those who are programs, where players are listed by name alone.
type Programs []string

// Label returns a name as it is [Labelled].
func (p Programs) Label(name string) string { return Labelled(name, slices.Contains(p, name)) }

// LabelAll is Label for each of names.
func (p Programs) LabelAll(names []string) []string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = p.Label(name)
	}
	return all
}
