package e2e

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/server"
	"ssharcade/games"
	"ssharcade/games/game"
)

// releasedList returns the words of each line of a list, without its comments.
func releasedList(t *testing.T, file string) (rows [][]string) {
	for line := range strings.Lines(string(format1.read(t, file))) {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			rows = append(rows, words)
		}
	}
	if len(rows) == 0 {
		t.Fatalf("%s lists nothing", file)
	}
	return rows
}

// runArcade runs the binary in a folder, and fails unless it succeeds.
func runArcade(t *testing.T, folder string, args ...string) string {
	t.Helper()
	cmd := exec.Command(arcadetest.Binary(t), args...)
	cmd.Dir, cmd.Env = folder, []string{"ARCADE_DATA=" + folder, "ARCADE_LISTEN=127.0.0.1:0"}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Errorf("arcade %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func TestReleasedCommandLinesWork(t *testing.T) {
	t.Parallel()
	folder := format1.copyData(t)
	for _, row := range releasedList(t, "command-lines.txt") {
		arrow := slices.Index(row, "->")
		args, want := row[:arrow], strings.Join(row[arrow+1:], " ")
		if got := runArcade(t, folder, args...); !strings.Contains(got, want) {
			t.Errorf("arcade %s printed %q, want %q in it", args, got, want)
		}
	}
	arcadetest.StartIn(t, folder, "serve")
}

func TestReleasedSettingsWork(t *testing.T) {
	t.Parallel()
	load := func(args []string, environ ...string) server.Config {
		flags := flag.NewFlagSet("arcade", flag.ContinueOnError)
		loader := server.Flags(flags, games.All())
		if err := flags.Parse(args); err != nil {
			t.Error(err)
		}
		cfg, err := loader(environ, func(warning error) { t.Error(warning) })
		if err != nil {
			t.Error(err)
		}
		return cfg
	}
	folder := format1.copyData(t)
	file, all := filepath.Join(folder, "arcade.toml"), []string{"fingerprint"}
	for _, row := range releasedList(t, "settings.txt") {
		name, value := row[0], strings.ReplaceAll(row[1], "FOLDER", folder)
		if err := os.WriteFile(file, []byte(name+" = '"+value+"'"), 0o600); err != nil {
			t.Fatal(err)
		}
		byFlag, byFile := load([]string{"--" + name, value}), load([]string{"--config", file})
		byVariable := load(nil, "ARCADE_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_"))+"="+value)
		if reflect.DeepEqual(byFlag, load(nil)) || !reflect.DeepEqual(byFlag, byFile) || !reflect.DeepEqual(byFlag, byVariable) {
			t.Errorf("%s = %s must change the same by flag, file and variable, but gives\n%+v\n%+v\n%+v", name, value, byFlag, byFile, byVariable)
		}
		all = append(all, "--"+name, value)
	}
	runArcade(t, folder, all...)
}

func TestReleasedPlayersCommandsExist(t *testing.T) {
	t.Parallel()
	for _, row := range releasedList(t, "commands.txt") {
		if err := command.NewRequest(strings.Join(row, " "), catalogue()).Err; err != nil {
			t.Errorf("%s: %v", row, err)
		}
	}
}

func TestReleasedOptionsExist(t *testing.T) {
	t.Parallel()
	defs := map[string]*game.Def{"set": &command.Choices}
	for _, def := range catalogue() {
		defs[def.ID] = def
	}
	for _, row := range releasedList(t, "options.txt") {
		def := defs[row[0]]
		if def == nil {
			t.Fatalf("the game %s is gone", row[0])
		}
		for _, value := range row[2:] {
			if _, err := def.Check(game.Options{row[1]: value}); err != nil {
				t.Errorf("%s %s=%s: %v", row[0], row[1], value, err)
			}
		}
	}
}

func catalogue() (defs []*game.Def) {
	for _, cabinet := range games.All() {
		defs = append(defs, cabinet.Game)
	}
	return defs
}
