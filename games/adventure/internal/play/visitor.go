package play

import (
	"slices"
	"strings"

	"golang.org/x/time/rate"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/game"
)

// recentLines is how many lines a view carries, unless the latest request showed more.
const recentLines = 48

// A visitor is a player who is in the world now.
type visitor struct {
	*world.Player
	who  game.Player
	seat game.Seat
	name string
	// index is the visitor's position in State.online.
	index int

	// lines and marks are only ever appended to, so views can share them.
	lines []string
	marks []Mark
	count int
	// echo is the command being run, to be shown before its first output.
	echo string
	// window is how many lines the view carries. None is dropped while the visitor is acting.
	window int
	acting bool

	view    *View
	picture []string
	// spokenMap is the last map asked for, in words.
	spokenMap string
	woken     bool

	// deeds limits how much of what the visitor does is shown to others.
	deeds *rate.Limiter

	// it, person and them are what pronouns stand for.
	it, person noun
	them       []noun
	// holder is what the visitor last put something in or took something from.
	holder noun
	// last is the command that "again" repeats.
	last     order
	slip     slip
	question *question
	undo     []step
	// invitation is the latest that the visitor has had and not used.
	invitation invitation
	// area is where the one that the visitor is in starts. rehearsed is set while
	// they meet a goal that does not count for them.
	area      world.ID
	rehearsed bool
	// listed has the areas of the latest page shown, by number.
	listed map[int]world.ID
	// lesson is the step of the tutorial last shown.
	lesson string
}

func (v *visitor) add(m Mark, line string) {
	v.lines, v.marks = append(v.lines, line), append(v.marks, m)
	v.count++
	if !v.acting {
		v.trim()
	}
}

// trim forgets the lines that the view no longer carries.
func (v *visitor) trim() {
	first := max(len(v.lines)-max(v.window, recentLines), 0)
	v.lines, v.marks = v.lines[first:], v.marks[first:]
}

// refer makes n what a pronoun stands for. Someone with a name is not "it".
func (v *visitor) refer(n noun, oneOfSeveral bool) {
	if n == (noun{}) {
		return
	}
	if n.isPerson() {
		v.person = n
	}
	if !n.isPerson() || n.who == nil && !isProper(n.obj) {
		v.it = n
	}
	if !oneOfSeveral {
		if isPlural(n.String()) {
			v.them = nil
		}
	} else if !slices.Contains(v.them, n) {
		v.them = append(v.them, n)
	}
}

// wake notes that a visitor's view is out of date.
func (s *State) wake(v *visitor) {
	v.view = nil
	if !v.woken {
		v.woken = true
		s.woken = append(s.woken, v)
	}
}

func (s *State) send(v *visitor, m Mark, line string) {
	if v.echo != "" {
		v.add(Mark{Kind: Echo}, "> "+v.echo)
		v.echo = ""
	}
	v.add(m, line)
	s.wake(v)
}

func (s *State) tell(v *visitor, kind Kind, line string) { s.send(v, Mark{Kind: kind}, line) }

// audience returns all who see what happens in a place.
func (s *State) audience(place world.ID) []*visitor {
	if place == s.w.Start {
		return append(slices.Clip(s.here[place]), s.watcher)
	}
	return s.here[place]
}

// broadcast shows a line to everyone in a place except one, who may be nil.
func (s *State) broadcast(place world.ID, except *visitor, m Mark, line string) {
	for _, v := range s.audience(place) {
		if v != except {
			s.send(v, m, line)
		}
	}
}

// announce tells of something that no player did: to everyone in a place, or to
// the player in whose hands it happened.
func (s *State) announce(at world.ID, line string) {
	if carrier := s.byID[at]; carrier != nil {
		s.tell(carrier, Event, s.authored(line))
	} else {
		s.broadcast(at, nil, Mark{Kind: Event}, s.authored(line))
	}
}

// authored marks a builder's text if it could be read as a player's own words.
func (s *State) authored(line string) string {
	first, rest := phrase.Cut(strings.TrimLeft(line, `"'>*[(<» `))
	name := phrase.Fold(first)
	if name == "you" || slices.Contains(articles, name) {
		return line // Or a player so named would mark half the world.
	}
	online := s.byName[name] != nil || s.byName[strings.ToLower(first)] != nil
	speaks := strings.HasPrefix(rest, `says, "`) || strings.HasPrefix(rest, "whispers to you")
	if online || speaks {
		return "(story) " + line
	}
	return line
}

// label returns the visitor's name as others are told it.
func (v *visitor) label() string { return labelled(v.name, v.who.Program) }

func labelled(name string, program bool) string {
	if program {
		return name + " (bot)"
	}
	return name
}
