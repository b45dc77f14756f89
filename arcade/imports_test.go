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

// foundations are the packages that every part of the core may import.
const foundations = `disk|limit|name|option|store|think|update`

// layers says which of the project's packages each may import.
// The first row whose pattern matches a folder applies to it. $1 is
// what the pattern captured.
var layers = []struct {
	folder  string
	imports string
	// terminal allows the libraries for SSH and screens, and outside all others.
	terminal, outside bool
}{
	{folder: `games/game`},
	{folder: `games/text`, outside: true},
	{folder: `games/screen`, imports: `games/(game|text)`, terminal: true, outside: true},
	{folder: `games/gametest`, imports: `games/(game|screen)`, terminal: true},
	{folder: `games/(\w+)/ui`, imports: `games/(game|text|screen|internal/.*|$1(/.*)?)`, terminal: true, outside: true},
	{folder: `games/(\w+)(/.*)?`, imports: `games/(game|text|internal/.*|$1(/internal/.*)?)`, outside: true},
	{folder: `games`, imports: `games/.*`},
	{folder: `arcade/localtime`},
	{folder: `keys`, imports: `arcade/localtime|games/text`, terminal: true, outside: true},
	{folder: `arcade/internal/(glicko|name)`, imports: `games/text`, outside: true},
	{folder: `arcade/internal/store`, imports: `arcade/internal/glicko|games/game|keys`, terminal: true, outside: true},
	{folder: `arcade/internal/(option|update)`, imports: `games/game`},
	{folder: `arcade/internal/(limit|think)`, imports: `arcade/internal/limit|games/game`, outside: true},
	{folder: `arcade/internal/disk`, imports: `arcade/internal/(store|update)`, outside: true},
	{folder: `arcade/internal/sanction`, imports: `arcade/internal/(` + foundations + `)`},
	{folder: `arcade/internal/people`, imports: `arcade/internal/(sanction|` + foundations + `)|games/(game|text)`, outside: true},
	{folder: `arcade/internal/match`, imports: `arcade/internal/(` + foundations + `)|games/game`},
	{folder: `arcade/internal/room`, imports: `arcade/internal/(match|people|` + foundations + `)|games/game`},
	{folder: `arcade/internal/lobby`, imports: `arcade/internal/(room|match|people|` + foundations + `)|games/game`},
	{folder: `arcade/internal/contest/pairing`},
	{folder: `arcade/internal/contest/\w+`, imports: `arcade/localtime|arcade/internal/(contest/(pairing|daily)|lobby|room|match|people|` + foundations + `)|games/(game|text)`, outside: true},
	{folder: `arcade`, imports: `arcade/internal/(contest/\w+|lobby|room|match|people|sanction|` + foundations + `)|games/(game|text)`},
	{folder: `arcade/internal/command`, imports: `arcade/localtime|arcade(/internal/(limit|contest/\w+|lobby|people|sanction|name|option|store|update))?|games/(game|text)`, outside: true},
	{folder: `arcade/internal/door/(api|plain)`, imports: `arcade(/internal/(command|lobby|people|update))?|games/(game|text)`, outside: true},
	{folder: `arcade/internal/door/tui/wire`, imports: `games/(screen|text)`, terminal: true, outside: true},
	{folder: `arcade/internal/door/tui(/.*)?`, imports: `arcade(/internal/(command|contest/\w+|name|option|update|lobby|people|door/tui/.*))?|games/(game|screen|text)`, terminal: true, outside: true},
	{folder: `arcade/internal/transport/sshd`, imports: `arcade(/internal/(command|limit|people|store|update|door/(api|plain|tui(/wire)?)))?|games/text|keys`, terminal: true, outside: true},
	{folder: `arcade/internal/config`, imports: `games/text`, outside: true},
	{folder: `arcade/server`, imports: `arcade(/internal/.*)?|games/(game|screen|text)|keys`, terminal: true, outside: true},
	{folder: `(cmd|examples|\.ci)/.*|arcade/internal/(arcadetest|screenshots)`, imports: `.*`, terminal: true, outside: true},
}

var terminalLibrary = regexp.MustCompile(`^(charm\.land/|golang\.org/x/crypto/ssh)`)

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
	// Rules are pure: whatever they read or write is handed to them.
	impure := slices.Contains([]string{"os", "net", "crypto/rand", "math/rand"}, imported)
	for _, l := range layers {
		m := whole(l.folder).FindStringSubmatch(folder)
		if m == nil {
			continue
		}
		own, isOurs := strings.CutPrefix(imported, "ssharcade/")
		switch first, _, _ := strings.Cut(imported, "/"); {
		case isOurs:
			allowed := strings.ReplaceAll(l.imports, "$1", m[min(1, len(m)-1)])
			return whole(allowed).MatchString(own)
		case terminalLibrary.MatchString(imported):
			return l.terminal
		case strings.Contains(first, "."):
			return l.outside
		}
		return !impure || !strings.HasPrefix(folder, "games") || path.Base(folder) == "bench"
	}
	return false
}

var compiled = map[string]*regexp.Regexp{}

// whole compiles a pattern, once, to match whole strings.
func whole(pattern string) *regexp.Regexp {
	if compiled[pattern] == nil {
		compiled[pattern] = regexp.MustCompile(`^(?:` + pattern + `)$`)
	}
	return compiled[pattern]
}
