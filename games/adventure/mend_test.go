package adventure_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/adventure/internal/play"
	"ssharcade/games/adventure/internal/worldfile"
)

// firstExport is the world of lived, as the first release exported it. It is never rewritten.
func firstExport(t *testing.T) string {
	data, err := os.ReadFile("testdata/export-v1.world")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// blocks returns those of a world's file, but for their exits, which builders add to.
func blocks(r *room) []string {
	lines := slices.DeleteFunc(strings.Split(r.export(), "\n"), func(l string) bool { return strings.HasPrefix(l, "  exit ") })
	return strings.Split(strings.TrimSpace(strings.Join(lines, "\n")), "\n\n")
}

// This fails when slackwater.world is changed in a way that stored worlds would miss.
func TestAnEarlierWorldGetsAllOfTheMendedOne(t *testing.T) {
	w, err := worldfile.Read(strings.NewReader(firstExport(t)), play.Vet)
	if err != nil {
		t.Fatal(err)
	}
	for name, r := range map[string]*room{"stored": newRoom(t, w.Flush()...), "exported": importRoom(t, firstExport(t))} {
		have := blocks(r)
		for _, b := range blocks(newRoom(t)) {
			if !slices.Contains(have, b) {
				t.Errorf("the %s world lacks\n%.200s", name, b)
			}
		}
		if r.restart(); !slices.Equal(blocks(r), have) {
			t.Errorf("the %s world was mended twice", name)
		}
		checkLived(t, r)
		r.join("di").gets("w. open jar. take pin. open chest", "a pamphlet")
	}
}

func TestMendingKeepsWhatAHostChanged(t *testing.T) {
	file := strings.NewReplacer(
		"Stone steps go down", "Marble steps go down", "name: Clock Square", "name: Time Square", "Not a drop.", "Try later.",
	).Replace(firstExport(t)) + "\nplayer di\naccount: id:di\nflags: done\n"
	di := importRoom(t, file).join("di")
	di.gets("look", "Marble steps go down")
	di.gets("hint", "'areas'")
	di.gets("e", "heaped and shining")
	di.gets("e", "has stuck at LOW")
	di.gets("e. e. take oil", "Try later.")
}

func TestWhatAHostRemovesStaysRemoved(t *testing.T) {
	root := newRoom(t, firstRecords(t)...).join("root")
	root.admin = true
	root.do("w. destroy plan chest")
	root.restart()
	if file := importRoom(t, root.export()).export(); strings.Contains(file, "name: plan chest") {
		t.Error("the chest is back")
	}
}

func TestAHostsOwnWorldIsNotMended(t *testing.T) {
	const file = "adventure 1\n  start: harbour-steps\n\nplace harbour-steps\n  name: The Harbour Steps\n  text: Mine.\n"
	if got := importRoom(t, file).export(); got != strings.Replace(file, "1", "2", 1) {
		t.Errorf("the world became\n%s", got)
	}
}

// The first release took each of these as a name, and the grammar has grown since.
func TestAnEarlierWorldKeepsNamesThatResembleTheGrammar(t *testing.T) {
	for _, name := range []string{"thé", "à", "ón", "mé", "àll", "nórth", "ʼ", "plz"} {
		file := strings.ReplaceAll("adventure 1\nstart: a\nplace a\nname: Green\non brew if not carrying NAME: give NAME\nthing b\nname: NAME\n", "NAME", name)
		stored := importRoom(t, file)
		ada := importRoom(t, stored.export()).join("ada")
		ada.do("brew")
		ada.carries(name)
		if name != "plz" {
			ada.gets("drop "+name, "You drop")
		}
	}
}
