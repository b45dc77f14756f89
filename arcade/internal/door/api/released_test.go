package api

import (
	"encoding"
	"os"
	"reflect"
	"strings"
	"testing"

	"ssharcade/arcade/internal/command"
	"ssharcade/games/adventure"
	"ssharcade/games/connect4"
	"ssharcade/games/guess"
	"ssharcade/games/snake"
)

// sent gives the type that is marshalled for each message, answer and view.
var sent = map[string]any{
	"hello": hello{}, "ok": success{}, "error": problem{}, "notice": problem{}, "bye": problem{},
	"room": roomState{}, "left": left{}, "chat": chat{}, "challenge": challenge{},

	"answer:play": command.Entered{}, "answer:who": command.People{}, "answer:rooms": command.Rooms{},
	"answer:top": command.Top{}.Standings, "answer:history": command.History{}.Matches, "answer:replay": command.Replay{},
	"answer:profile": command.Profile{}, "answer:set": command.Settings{}, "answer:link": command.LinkCode{},
	"answer:bans": command.Sanctions{}, "answer:help": command.Help{}, "answer:help-game": command.GameHelp{},
	"answer:other": command.Done{},

	"view:adventure": adventure.View{}, "view:connect4": connect4.View{}, "view:guess": guess.View{}, "view:snake": snake.View{},
}

// Scripts rely on each field that was released: on its name, its JSON type, and
// its being there unless it was optional. The list is never edited, only added to.
func TestReleasedFieldsAreStillSent(t *testing.T) {
	fields := map[string]bool{}
	for name, value := range sent {
		listFields(fields, name, reflect.TypeOf(value), false)
	}
	released, err := os.ReadFile("testdata/released-fields.txt")
	if err != nil || len(released) == 0 {
		t.Fatalf("no list of fields: %v", err)
	}
	for line := range strings.Lines(string(released)) {
		if line = strings.TrimSpace(line); !fields[line] && !fields[strings.TrimSuffix(line, " optional")] {
			t.Errorf("no longer sent: %s", line)
		}
	}
}

// listFields adds a line such as "room.players[] string" for the value at path,
// and for each value inside it.
func listFields(fields map[string]bool, path string, t reflect.Type, optional bool) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	kind := "number"
	switch k := t.Kind(); {
	case k == reflect.String, t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		kind = "string"
	case k == reflect.Bool:
		kind = "boolean"
	case k == reflect.Interface:
		kind = "any"
	case k == reflect.Slice, k == reflect.Array:
		kind = "list"
		listFields(fields, path+"[]", t.Elem(), false)
	case k == reflect.Map:
		kind = "object"
		listFields(fields, path+".*", t.Elem(), false)
	case k == reflect.Struct:
		kind = "object"
		for _, f := range reflect.VisibleFields(t) {
			name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
			if options == "string" {
				f.Type = reflect.TypeFor[string]()
			}
			if name != "" && name != "-" {
				listFields(fields, path+"."+name, f.Type, strings.Contains(options, "omit"))
			}
		}
	}
	if optional {
		kind += " optional"
	}
	fields[path+" "+kind] = true
}
