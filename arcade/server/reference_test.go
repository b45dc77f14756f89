package server

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"ssharcade/arcade/internal/config"
	"ssharcade/games"
)

var update = flag.Bool("update", false, "rewrite the files that are made from the settings")

const (
	packagedFile = "../../deploy/arcade.toml"
	manualFile   = "../../docs/hosts/configuration.md"
)

// packaged holds the settings in which the package departs from the defaults.
var packaged = map[string]string{"data": "/var/lib/ssharcade", "admin-keys": "admin_keys"}

func TestPackagedConfigIsCurrent(t *testing.T) {
	var b strings.Builder
	b.WriteString(`# Settings of SSH Arcade. To change one, remove the # before it, and then:
#
#     sudo systemctl restart arcade
#
# A relative path starts from this file's folder. The manual is in
# /usr/share/doc/ssharcade.
`)
	for _, s := range new(Config).settings(games.All()) {
		b.WriteString("\n" + comment(s.Help+" Default: "+cmp.Or(s.Default, s.Unset)+"."))
		if packaged[s.Name] == "" {
			b.WriteString("#")
		}
		fmt.Fprintf(&b, "%s = %s\n", s.Name, literal(s.Kind, cmp.Or(packaged[s.Name], s.Example, s.Default)))
	}
	keepCurrent(t, packagedFile, b.String())
}

func TestEveryLineOfThePackagedConfigWorks(t *testing.T) {
	uncommented := regexp.MustCompile(`(?m)^#(\w)`).ReplaceAllString(readFile(t, packagedFile), "$1")
	cfg, err := load(t, "--config", writeFile(t, "arcade.toml", uncommented))
	if err != nil {
		t.Fatal(err)
	}
	if cfg.PublicHost != "play.example.com" || len(cfg.Games) != len(games.All()) {
		t.Errorf("the examples were not read: %+v", cfg)
	}
}

func TestManualIsCurrent(t *testing.T) {
	const heading = "| setting | default | meaning |\n|---|---|---|\n"
	before, rest, found := strings.Cut(readFile(t, manualFile), heading)
	if !found {
		t.Fatalf("%s has no table of settings", manualFile)
	}
	var table strings.Builder
	for _, s := range new(Config).settings(games.All()) {
		value := cmp.Or(s.Default, s.Unset)
		if s.Default != "" || value == "none" {
			value = "`" + value + "`"
		}
		fmt.Fprintf(&table, "| `%s` %s | %s | %s |\n", s.Name, s.Arg, value, s.Help)
	}
	after := regexp.MustCompile(`^(\|.*\n)*`).ReplaceAllString(rest, "")
	keepCurrent(t, manualFile, before+heading+table.String()+after)
}

func TestEveryDefaultCanBeTyped(t *testing.T) {
	args := []string{"--config=none"}
	for _, s := range new(Config).settings(games.All()) {
		if s.Name != "data" {
			args = append(args, "--"+s.Name+"="+cmp.Or(s.Default, s.Unset))
		}
	}
	want := DefaultConfig()
	want.Public = true // To write none is more than to say nothing.
	if cfg, err := load(t, args...); err != nil || !reflect.DeepEqual(cfg, want) {
		t.Errorf("%q gave %+v, %v", args, cfg, err)
	}
}

func keepCurrent(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if readFile(t, path) != want {
		t.Errorf("%s differs from the declared settings: run go test ./arcade/server -update", path)
	}
}

// comment returns text as lines of a TOML comment.
func comment(text string) string {
	const width = 79
	lines := []string{"#"}
	for word := range strings.FieldsSeq(text) {
		if len(lines[len(lines)-1])+1+len(word) > width {
			lines = append(lines, "#")
		}
		lines[len(lines)-1] += " " + word
	}
	return strings.Join(lines, "\n") + "\n"
}

// literal returns a value in TOML.
func literal(kind config.Kind, value string) string {
	switch kind {
	case config.Number:
		return value
	case config.List:
		return `["` + strings.Join(config.Items(value), `", "`) + `"]`
	default:
		return strconv.Quote(value)
	}
}
