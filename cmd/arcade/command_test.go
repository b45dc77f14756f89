package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ssharcade/arcade/server"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// notes is a game whose world is any text but "bad", and whose analysis echoes
// any line but that.
func notes(id string) screen.Cabinet {
	return screen.Cabinet{Game: &game.Def{
		ID: id,
		Archive: &game.Archive{
			Export: func(w io.Writer, records []game.Record) error {
				records = append(records, game.Record{Value: []byte("blank")})
				_, err := w.Write(records[0].Value)
				return err
			},
			Import: func(r io.Reader) ([]game.Record, error) {
				content, err := io.ReadAll(r)
				if string(content) == "bad" {
					return nil, errors.New("line 1: it is bad")
				}
				return []game.Record{{Key: "text", Value: content}}, err
			},
		},
		Analyse: func(_ context.Context, r io.Reader, w io.Writer, fault func(error)) error {
			for lines := bufio.NewScanner(r); lines.Scan(); {
				if lines.Text() == "bad" {
					fault(errors.New("it is bad"))
				} else {
					fmt.Fprintln(w, lines.Text())
				}
			}
			return nil
		},
	}}
}

// A host runs commands in this process, with a data folder of its own.
type host struct {
	t    *testing.T
	data string
	program
}

func newHost(t *testing.T) *host {
	data := t.TempDir()
	return &host{t, data, program{cabinets: []screen.Cabinet{notes("notes")}, environ: []string{"ARCADE_DATA=" + data}}}
}

func (h *host) try(input string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	h.stdin, h.stdout, h.stderr = strings.NewReader(input), &out, &errs
	status = h.run(args)
	return status, out.String(), errs.String()
}

func (h *host) must(input string, args ...string) string {
	h.t.Helper()
	status, stdout, stderr := h.try(input, args...)
	if status != 0 {
		h.t.Fatalf("%q: status %d: %s", args, status, stderr)
	}
	return stdout
}

// refused wants a command to fail with one line that holds want.
func (h *host) refused(wantStatus int, want, input string, args ...string) {
	h.t.Helper()
	status, stdout, stderr := h.try(input, args...)
	if status != wantStatus || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want) {
		h.t.Errorf("%q: got status %d, %q and %q, want status %d and %q", args, status, stdout, stderr, wantStatus, want)
	}
}

// listen holds the data folder as a running arcade does.
func (h *host) listen() *server.Server {
	h.t.Helper()
	s, err := server.Listen(server.Config{Listen: "127.0.0.1:0", Data: h.data}, h.cabinets, nil)
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { s.Close() })
	return s
}

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMistakesGetOneLine(t *testing.T) {
	h := newHost(t)
	for line, want := range map[string]string{
		"bakup x":          "did you mean arcade backup?",
		"frobnicate":       "--help lists them",
		"export x":         "did you mean arcade world?",
		"world":            "arcade world --help lists them",
		"world exprot x":   "did you mean arcade world export?",
		"backup":           "backup needs a file",
		"backup x y":       `unexpected "y"`,
		"serve 2222":       `unexpected "2222"`,
		"--lisen 2222":     "did you mean --listen?",
		"-lisen=2222":      "did you mean --listen?",
		"--zzz":            "--help lists them",
		"--listen":         "needs an argument: --listen",
		"--data --force":   "--data needs a value",
		"--force backup x": "only for restore",
	} {
		h.refused(exitUsage, want, "", strings.Fields(line)...)
	}
	h.refused(exitFailure, `--max-rooms: "x" is not a whole number`, "", "--max-rooms=x")
	h.refused(exitFailure, "did you mean notes?", "", "analyse", "ntoes")
	h.refused(exitFailure, "give the name of a file", "", "backup", "-")
}

func TestFlagsStandAnywhere(t *testing.T) {
	h := newHost(t)
	h.must("here", "world", "import", "-")
	h.environ = []string{"ARCADE_DATA=" + t.TempDir()}
	words := []string{"World", "export", "-"}
	for at := range len(words) + 1 {
		for _, flag := range [][]string{{"--data", h.data}, {"--DATA=" + h.data}, {"-data", h.data}} {
			if args := slices.Insert(slices.Clone(words), at, flag...); h.must("", args...) != "here" {
				t.Errorf("%q used another folder", args)
			}
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	h := newHost(t)
	for want, lines := range map[string][]string{
		"--max-per-address N":        {"help", "HELP nonsense", "-h", "-help", "--Help", "bakup -h"},
		"Default: :2222.":            {"help", "serve -h"},
		"arcade restore FILE":        {"help restore", "restore --help", "-h restore"},
		"arcade world import FILE":   {"help world import", "world import -h"},
		"arcade " + currentVersion(): {"version", "-v", "-version", "--VERSION", "backup -v", "-v world export"},
	} {
		for _, line := range lines {
			if got := h.must("", strings.Fields(line)...); !strings.Contains(got, want) {
				t.Errorf("%q printed %q, which lacks %q", line, got, want)
			}
		}
	}
}

func TestTwoDashesEndTheFlags(t *testing.T) {
	h := newHost(t)
	t.Chdir(t.TempDir())
	h.must("here", "world", "import", "-")
	words := []string{"world", "export", "-data"}
	for at := range len(words) {
		args := slices.Insert(slices.Clone(words), at, "--")
		write(t, "-data", "")
		h.must("", append([]string{"--motd", "--"}, args...)...)
		if got, err := os.ReadFile("-data"); string(got) != "here" {
			t.Errorf("%q wrote %q (%v)", args, got, err)
		}
	}
}

func TestCompletions(t *testing.T) {
	h := newHost(t)
	for line, want := range map[string]string{
		"ba":             "backup\n:4\n",
		"world ":         "export\nimport\n:4\n",
		"analyse ":       "notes\n:4\n",
		"backup --max-r": "--max-rooms\n:4\n",
		"restore ":       ":0\n", // The shell offers files.
	} {
		if got := h.must("", strings.Split("__completeNoDesc "+line, " ")...); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestManPages(t *testing.T) {
	dir := t.TempDir()
	newHost(t).must("", "man", dir)
	for page, want := range map[string]string{"arcade.1": "=ADDRESS", "arcade-world-import.1": "arcade world import FILE"} {
		if got, err := os.ReadFile(filepath.Join(dir, page)); !strings.Contains(string(got), want) {
			t.Errorf("%s lacks %q (%v)", page, want, err)
		}
	}
}

func TestAnalyseAnswersTheRestAndFails(t *testing.T) {
	h := newHost(t)
	if got := h.must("a\n", "analyze", "Notes"); got != "a\n" {
		t.Errorf("got %q", got)
	}
	status, stdout, stderr := h.try("a\nbad\nb\n", "analyse", "notes")
	if status != exitFailure || stdout != "a\nb\n" || stderr != "arcade: it is bad\n" {
		t.Errorf("got status %d, %q and %q", status, stdout, stderr)
	}
}

func TestBackupAndRestore(t *testing.T) {
	old, fresh, file := newHost(t), newHost(t), filepath.Join(t.TempDir(), "backup.zip")
	old.refused(exitFailure, "there is no arcade in", "", "backup", file)
	old.refused(exitFailure, "there is no host key in", "", "fingerprint")
	old.must("kept", "world", "import", "-")
	s := old.listen()
	old.refused(exitFailure, "cannot back up to", "", "backup", filepath.Join(file, "no", "folder"))
	old.must("", "backup", file)
	old.refused(exitFailure, "in use", "", "restore", "--force", file)

	fresh.must("", "restore", file)
	fresh.must("changed", "world", "import", "-")
	fresh.refused(exitFailure, "add --force", "", "restore", file)
	fresh.must("", "restore", file, "--force")
	fresh.must("", "-f", "restore", file)
	fresh.must("", "-force", "restore", file)
	if got := fresh.must("", "world", "export", "-"); got != "kept" {
		t.Errorf("the restored world is %q", got)
	}
	if got := fresh.must("", "fingerprint"); got != s.Fingerprint()+"\n" {
		t.Errorf("the restored key is %s, not %s", got, s.Fingerprint())
	}
}

func TestBackupKeepsTheLastFew(t *testing.T) {
	h, file := newHost(t), filepath.Join(t.TempDir(), "a.zip")
	h.listen()
	for range 3 {
		h.must("", "backup", file, "--keep", "2")
	}
	if kept, _ := filepath.Glob(file + "*"); len(kept) != 2 {
		t.Errorf("kept %q", kept)
	}
	h.refused(2, "from 1 up", "", "backup", file, "--keep=0")
	h.refused(2, "only for backup", "", "restore", file, "--keep=2")
}

func TestWorld(t *testing.T) {
	h, file := newHost(t), filepath.Join(t.TempDir(), "world.txt")
	wantFile := func(want string) {
		t.Helper()
		if got, err := os.ReadFile(file); string(got) != want {
			t.Errorf("the file holds %q (%v), want %q", got, err, want)
		}
	}
	h.must("", "world", "export", file)
	wantFile("blank")
	h.refused(exitFailure, "there is no arcade in", "", "world", "export", write(t, file, "mine"))
	wantFile("mine")

	h.must("", "world", "import", file)
	h.refused(exitFailure, file+": line 1: it is bad", "", "world", "import", write(t, file, "bad"))
	h.listen()
	h.refused(exitFailure, "stop the server", "other", "world", "import", "-")
	h.refused(exitFailure, "own files", "", "world", "export", filepath.Join(h.data, "arcade.db"))
	h.refused(exitFailure, "is not a world", "", "world", "export", file)
	wantFile("bad")
	h.must("", "world", "export", write(t, file, "edited"))
	wantFile("mine")

	h.cabinets = append(h.cabinets, notes("more"))
	h.refused(exitFailure, "--games", "", "world", "export", "-")
	h.must("", "world", "export", "--games=more", file)
	wantFile("blank")
}

func TestExportSparesABackupAndALinkedDatabase(t *testing.T) {
	h, dir := newHost(t), t.TempDir()
	h.listen()
	backup := filepath.Join(dir, "nightly")
	h.must("", "backup", backup)
	h.refused(exitFailure, "that is a backup", "", "world", "export", backup)
	newHost(t).must("", "restore", backup)

	link := filepath.Join(dir, "link")
	if err := os.Symlink(filepath.Join(h.data, "arcade.db"), link); err != nil {
		t.Skip(err)
	}
	h.refused(exitFailure, "own files", "", "world", "export", link)
}

func TestSystemConfigIsTheLastResort(t *testing.T) {
	h, packaged := newHost(t), newHost(t)
	h.must("own", "world", "import", "-")
	packaged.must("packaged", "world", "import", "-")
	h.systemConfig = write(t, filepath.Join(t.TempDir(), "arcade.toml"), "data = '"+packaged.data+"'")
	if got := h.must("", "world", "export", "-"); got != "own" {
		t.Errorf("with a data folder, got the world %q", got)
	}
	h.environ = nil
	if got := h.must("", "world", "export", "-"); got != "packaged" {
		t.Errorf("with none, got the world %q", got)
	}
}
