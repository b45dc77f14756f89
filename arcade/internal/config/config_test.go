package config

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type sample struct {
	title, folder, tags string
	seats               int
	warnings            []string
}

func load(t *testing.T, environ []string, args ...string) (s sample, err error) {
	t.Helper()
	all := Settings{
		{Name: "title", Default: "plain", Set: Into(&s.title, Required)},
		{Name: "folder", Kind: Path, Set: Into(&s.folder, Optional)},
		{Name: "tags", Kind: List, Default: "a", Set: Into(&s.tags, Optional)},
		{Name: "max-seats", Kind: Number, Default: "1", Set: Into(&s.seats, Count)},
	}
	fs := flag.NewFlagSet("test", flag.ContinueOnError)
	given := all.Flags(fs)
	if err := fs.Parse(args); err != nil {
		t.Fatal(err)
	}
	all.SetDefaults()
	err = all.Load(given, environ, func(err error) { s.warnings = append(s.warnings, err.Error()) })
	return s, err
}

func mustLoad(t *testing.T, environ []string, args ...string) sample {
	t.Helper()
	s, err := load(t, environ, args...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func file(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "arcade.toml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPrecedence(t *testing.T) {
	inFile := "ARCADE_CONFIG=" + file(t, "max-seats = 2")
	for _, c := range []struct {
		environ, args []string
		want          int
	}{
		{nil, nil, 1},
		{[]string{inFile}, nil, 2},
		{[]string{inFile, "ARCADE_MAX_SEATS=3"}, nil, 3},
		{[]string{inFile, "ARCADE_MAX_SEATS=3"}, []string{"--max-seats=4"}, 4},
		{[]string{inFile, "ARCADE_MAX_SEATS="}, nil, 2},
		{[]string{inFile}, []string{"--config", file(t, "max-seats = 5")}, 5},
		{[]string{inFile}, []string{"--config="}, 1},
	} {
		if got := mustLoad(t, c.environ, c.args...).seats; got != c.want {
			t.Errorf("%v %v: got %d, want %d", c.environ, c.args, got, c.want)
		}
	}
}

func TestLists(t *testing.T) {
	for _, c := range []struct {
		environ, args []string
		want          string
	}{
		{nil, []string{"--tags=b", "--tags=c,d"}, "b,c,d"},
		{nil, []string{"--tags="}, ""},
		{[]string{"ARCADE_TAGS="}, nil, ""},
		{nil, []string{"--config", file(t, "tags = [\n  'b', # first\n  'c',\n]")}, "b,c"},
		{nil, []string{"--config", file(t, "tags = []")}, ""},
	} {
		if got := mustLoad(t, c.environ, c.args...).tags; got != c.want {
			t.Errorf("%v %v: got %q, want %q", c.environ, c.args, got, c.want)
		}
	}
}

func TestPaths(t *testing.T) {
	here, home, path := t.TempDir(), t.TempDir(), file(t, `folder = "x/y"`)
	t.Chdir(here)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for arg, dir := range map[string]string{"--config=" + path: filepath.Dir(path), "--folder=x/y": here, "--folder=~/x/y": home} {
		if got, want := mustLoad(t, nil, arg).folder, filepath.Join(dir, "x", "y"); got != want {
			t.Errorf("%s: got %s, want %s", arg, got, want)
		}
	}
}

func TestUnknownVariablesOnlyWarn(t *testing.T) {
	got := mustLoad(t, []string{"ARCADE_ZZZ=1", "ARCADE_TEST_DATA=x", "ARCADE_SERVICE_HOST=x", "PATH=/bin"}).warnings
	if want := []string{"ARCADE_ZZZ is not a setting"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "# A comment\ntitle = \"Café\"\nmax-seats = 7\n"
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, content := range map[string]string{
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":            "\ufeff" + clean,
		"UTF-16LE":       utf16(unicode.LittleEndian),
		"UTF-16BE":       utf16(unicode.BigEndian),
		"no-break space": strings.ReplaceAll(clean, " ", "\u00a0"),
		"other spelling": "\n\n\tTitle='Café'  \nMAX_SEATS = \" 7 \"",
	} {
		if got, err := load(t, nil, "--config", file(t, content)); err != nil || got.title != "Café" || got.seats != 7 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		`max-saets = 2`:          `"max-saets" is not a setting: did you mean max-seats?`,
		`colour = 2`:             `"colour" is not a setting`,
		`max-seats = "many"`:     `max-seats: "many" is not a whole number`,
		`max-seats = [1, 2]`:     "expected one value",
		`TAGS = "c"`:             "already set on line 2",
		`[server]`:               "no sections",
		`title = ""`:             "needs a value",
		`title = My Arcade`:      "text in quotes",
		`title =`:                "text in quotes",
		`title = “Mine”`:         "curly",
		`title: "Mine"`:          `name = "value"`,
		`title = "Mine`:          `name = "value"`,
		"title = \"Caf\xe9\"":    "save the file as UTF-8",
		`folder = false`:         "expected a path",
		`folder = "C:\Users\me"`: "single quotes",
		`folder = "C:\arcade"`:   "single quotes",
		`folder = "C:\temp"`:     "single quotes",
		`folder = "C:\"`:         "single quotes",
	} {
		for _, end := range []string{"", "\r\n", "\n# The end\n"} {
			path := file(t, "# The start\r\ntags = 'b'\n"+line+end)
			_, err := load(t, nil, "--config", path)
			if got := fmt.Sprint(err); !strings.HasPrefix(got, path+", line 3: ") || !strings.Contains(got, want) {
				t.Errorf("%q: got %s, want line 3 and %q", line+end, got, want)
			}
		}
	}
}

func TestFaultsNameTheirSource(t *testing.T) {
	for _, c := range []struct {
		environ, args []string
		want          string
	}{
		{[]string{"ARCADE_MAX_SEATS=x"}, nil, "ARCADE_MAX_SEATS: "},
		{[]string{"ARCADE_MAX_SAETS=2"}, nil, "ARCADE_MAX_SAETS is not a setting: did you mean ARCADE_MAX_SEATS?"},
		{nil, []string{"--max-seats="}, "--max-seats: it needs a value"},
		{nil, []string{"--config", filepath.Join(t.TempDir(), "missing.toml")}, "missing.toml"},
		{nil, []string{"--config", file(t, strings.Repeat("#", maxFile+1))}, "larger than 1 MiB"},
	} {
		if _, err := load(t, c.environ, c.args...); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%v %v: got %v, want %q", c.environ, c.args, err, c.want)
		}
	}
}
