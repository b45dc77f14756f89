package play

import (
	"slices"

	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/game"
)

// A View is what one player, or a watcher, sees.
type View struct {
	Place string `json:"place"`
	// Lines is the latest text, and Marks has an element for each line.
	Lines []string `json:"lines"`
	Marks []Mark   `json:"marks"`
	// Count is how many lines there have been, which tells a reader who skipped
	// views how many are new.
	Count int `json:"count"`

	Exits []Exit `json:"exits"`
	// People names some of the other players here, and Crowd counts them all.
	People []string `json:"people"`
	Crowd  int      `json:"crowd"`
	// Programs names those of People who are declared programs.
	Programs   []string `json:"programs,omitempty"`
	Characters []string `json:"characters"`
	Things     []string `json:"things"`
	Inventory  []string `json:"inventory"`
	// Map is a picture of the places nearby, with this one at its centre.
	Map []string `json:"map"`

	// spokenMap is the last map asked for, in words.
	spokenMap string
}

// Company returns People as they are shown, with the programs marked.
func (v *View) Company() []string { return labelAll(v.People, v.Programs) }

func labelAll(names, programs []string) []string {
	labels := make([]string, len(names))
	for i, name := range names {
		labels[i] = labelled(name, slices.Contains(programs, name))
	}
	return labels
}

// A Mark says what a line is.
type Mark struct {
	Kind Kind `json:"kind"`
	// Speaker is the player whose words or deed the line reports.
	Speaker string `json:"speaker,omitempty"`
}

// Kind is a sort of line.
type Kind string

// The kinds of line.
const (
	Story   Kind = "story"   // the world's own text
	Title   Kind = "title"   // the name of a place
	List    Kind = "list"    // exits, things and people
	Picture Kind = "picture" // a row of the map, not to be wrapped
	Echo    Kind = "echo"    // the player's own command
	Speech  Kind = "speech"  // said or emoted by a player
	Whisper Kind = "whisper"
	Event   Kind = "event" // comings, goings and deeds
	Note    Kind = "note"  // the game speaking as itself
	Help    Kind = "help"  // a line of help, which may start with a label and a colon
)

// An Exit is a way out of the viewer's place.
type Exit struct {
	Direction string `json:"direction"`
	Shut      bool   `json:"shut,omitempty"`
}

// maxNamed is how many people are listed by name.
const maxNamed = 12

// absent is the view from an empty seat.
var absent = emptyView()

func emptyView() *View {
	none := []string{}
	return &View{Lines: none, Marks: []Mark{}, Exits: []Exit{}, People: none, Characters: none, Things: none, Inventory: none, Map: none}
}

// View implements [game.State].
func (s *State) View(seat game.Seat) game.View {
	v := s.seats[seat]
	if seat == game.Watcher {
		v = s.watcher
	}
	if v == nil {
		return absent
	}
	if v.view == nil {
		v.view = s.viewOf(v)
	}
	return v.view
}

func (s *State) viewOf(v *visitor) *View {
	if v.picture == nil {
		v.picture, _, _ = s.chart(v, false)
	}
	view := emptyView()
	view.Place, view.Map = s.w.Object(v.At).Name, v.picture
	view.Lines, view.Marks, view.Count = slices.Clip(v.lines), slices.Clip(v.marks), v.count
	view.spokenMap = v.spokenMap
	view.People, view.Programs, view.Crowd = s.company(v)
	for _, e := range s.w.Exits(v.At) {
		view.Exits = append(view.Exits, Exit{e.Name, s.shut(e)})
	}
	for _, o := range s.w.At(v.At) {
		switch o.Kind {
		case world.Character:
			view.Characters = append(view.Characters, o.Name)
		case world.Thing:
			if o.IsListed() && !s.enclosed(o) {
				view.Things = append(view.Things, o.Name)
			}
		}
	}
	for _, o := range s.leftHere(v.Player) {
		if !slices.Contains(view.Things, o.Name) {
			view.Things = append(view.Things, o.Name)
		}
	}
	for _, o := range s.atHand(v.Player) {
		view.Inventory = append(view.Inventory, o.Name)
	}
	return view
}

// company names the latest to arrive where v is, and counts all who are there.
func (s *State) company(v *visitor) (names, programs []string, count int) {
	names = []string{}
	for _, other := range slices.Backward(s.here[v.At]) {
		if len(names) == maxNamed {
			break
		}
		if other != v {
			if names = append(names, other.name); other.who.Program {
				programs = append(programs, other.name)
			}
		}
	}
	if v == s.watcher {
		return names, programs, len(s.here[v.At])
	}
	return names, programs, len(s.here[v.At]) - 1
}
