package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	room = `
type Room struct { Name string; Seats int }
func (Room) Full() bool { return false }
`
	open  = "func Open() *Room { return nil }\n"
	moved = "import \"m/internal/data\"\ntype Room = data.Room\n" + open
)

// module writes a module with the given public and internal declarations, and a
// second public package that uses the first.
func module(t *testing.T, public, internal string) string {
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"go.mod":                {Data: []byte("module m\ngo 1.26\n")},
		"m.go":                  {Data: []byte("package m\n" + public)},
		"user/user.go":          {Data: []byte("package user\nimport \"m\"\nvar Lobby []m.Room\n")},
		"internal/data/data.go": {Data: []byte("package data\n" + internal)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestCheck(t *testing.T) {
	baseline := filepath.Join(t.TempDir(), "api")
	if err := writeBaseline(module(t, room+open, "const Private = 1"), baseline); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, public, internal, want string }{
		{"an addition", room + open + "func Close() {}", "", ""},
		{"a move behind an alias", moved, room, ""},
		{"a removed function", room, "", "Open: removed"},
		{"a moved type loses a field", moved, strings.Replace(room, "Seats", "seats", 1), "Room.Seats: removed"},
		{"a moved type's field changes", moved, strings.Replace(room, "int", "uint", 1), "Room.Seats: changed from int to uint"},
		{"a moved type loses a method", moved, strings.Replace(room, "Full", "full", 1), "Room.Full: removed"},
		{"code that does not compile", "nonsense", "", "cannot load"},
	} {
		t.Run(c.name, func(t *testing.T) {
			err := check(module(t, c.public, c.internal), baseline)
			if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}
