package arcade_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the project's packages from the top down. A package imports only
// those below it. Each row is a pattern for folders, in which ~ is arcade/internal
// and NAME is any game.
var layers = []string{
	`(cmd|examples)/.*|~/(screenshots|e2e)`,
	`~/arcadetest(/chromium)?`,
	`games`,
	`games/gametest`,
	`games/NAME/ui`,
	`games/NAME(/.*)?`,
	`games/internal/.*`,
	`arcade/server`,
	`~/transport/.*|~/config`,
	`~/gate(/.*)?`,
	`~/door/.*`,
	`~/command`,
	`arcade`,
	`~/(contest/.*|alert)`,
	`~/lobby`,
	`~/room`,
	`~/(match|people)`,
	`~/sanction`,
	`~/(disk|think)`,
	`~/store`,
	`~/(glicko|limit|name|option|share|update)|keys|games/(screen|pack)`,
	`arcade/localtime|games/(game|text)`,
}

// families are the folders whose packages may also import others of their row.
const families = `^(cmd/[^/]+|~/(door/\w+|contest)|games/\w+)`

// bans are the imports that the order of the layers would allow, and the design does not.
var bans = []struct{ folders, imports string }{
	// Rooms are reached through package arcade.
	{`~/(transport|gate|door|command)(/.*)?`, `~/(room|match|disk)`},
	// Pages reach each other only by running commands.
	{`~/door/tui/(page|parts|widget)(/.*)?`, `~/door/tui(/page/.*)?`},
	// A transport reaches the arcade and its doors only through the gate.
	{`~/transport/.*`, `arcade|~/(store|door/.*)`},
	// A game knows nothing of the arcade, and its rules nothing of screens.
	{`games(/.*)?`, `arcade(/.*)?|keys`},
	{rules, `games/screen|` + terminalLibraries},
	// Rules are pure: whatever they read or write is handed to them.
	{`games(/\w+(/(ui|internal/.*))?)?|games/internal/.*`, `os|net|crypto/rand|math/rand`},
	// The core knows no terminal. The store alone reads SSH keys.
	{`arcade|~/(gate|command|door/(api|plain)|contest/.*|alert|lobby|room|match|people|sanction|disk|think|glicko|limit|name|option|share|update)`, `games/screen|` + terminalLibraries},
	// A game in another module needs no more than the standard library for its rules.
	{`games/game`, `[^/]*\..*`},
}

const (
	rules             = `games/(internal/.*|NAME(/internal/.*)?)`
	terminalLibraries = `charm\.land/.*|golang\.org/x/crypto/ssh.*`
)

func TestImportsRunOneWay(t *testing.T) {
	tree := os.DirFS("..")
	checked := 0
	err := fs.WalkDir(tree, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") || strings.Contains(file, "/testdata/") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../"+file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if checked++; !mayImport(path.Dir(file), imported) {
				t.Errorf("%s may not import %s", file, imported)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

func TestImportRulesRefuse(t *testing.T) {
	for _, c := range [][2]string{
		{"arcade", "ssharcade/games/snake"},
		{"arcade", "charm.land/bubbletea/v2"},
		{"arcade/internal/match", "ssharcade/arcade/internal/people"},
		{"arcade/internal/people", "ssharcade/arcade/internal/room"},
		{"arcade/internal/room", "ssharcade/arcade/internal/lobby"},
		{"arcade/internal/door/tui", "ssharcade/arcade/internal/room"},
		{"arcade/internal/door/tui", "ssharcade/games"},
		{"games/snake", "ssharcade/games/screen"},
		{"games/snake", "ssharcade/games/guess"},
		{"games/snake/ui", "ssharcade/games/guess"},
		{"arcade/internal/gate", "ssharcade/arcade/internal/transport/sshd"},
		{"arcade/internal/transport/sshd", "ssharcade/arcade/internal/door/api"},
		{"arcade/internal/door/plain", "ssharcade/arcade/internal/door/api"},
		{"arcade/internal/door/tui/page/home", "ssharcade/arcade/internal/door/tui/page/play"},
		{"games/snake", "os"},
		{"games/game", "golang.org/x/text/cases"},
		{"elsewhere", "fmt"},
	} {
		if mayImport(c[0], c[1]) {
			t.Errorf("%s may import %s", c[0], c[1])
		}
	}
}

func mayImport(folder, imported string) bool {
	own, isOurs := strings.CutPrefix(imported, "ssharcade/")
	for _, ban := range bans {
		if matches(ban.folders, folder) && matches(ban.imports, own) {
			return false
		}
	}
	from, to := layerOf(folder), layerOf(own)
	switch {
	case from < 0:
		return false
	case !isOurs:
		return true
	case from == to, matches(`games/NAME(/.*)?`, folder) && matches(`games/NAME(/.*)?`, own):
		return from <= to && sameFamily(folder, own)
	}
	return from < to
}

// layerOf returns the index of a folder's layer, or -1.
func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(pattern string) bool { return matches(pattern, folder) })
}

func sameFamily(a, b string) bool {
	family := compile(families).FindString
	return family(a) != "" && family(a) == family(b)
}

func matches(pattern, whole string) bool { return compile(`^(?:` + pattern + `)$`).MatchString(whole) }

var compiled = map[string]*regexp.Regexp{}

func compile(pattern string) *regexp.Regexp {
	if compiled[pattern] == nil {
		compiled[pattern] = regexp.MustCompile(strings.NewReplacer("~", "arcade/internal", "NAME", gameNames()).Replace(pattern))
	}
	return compiled[pattern]
}

// gameNames returns a pattern for the games, which are the folders that have a ui.
func gameNames() string {
	names, _ := fs.Glob(os.DirFS("../games"), "*/ui") // The pattern is well formed.
	for i, ui := range names {
		names[i] = path.Dir(ui)
	}
	return "(?:" + strings.Join(names, "|") + ")"
}
