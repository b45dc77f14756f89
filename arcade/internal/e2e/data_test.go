package e2e

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// A folder is a data folder, on which a test runs the host's commands.
type folder struct {
	t   *testing.T
	dir string
}

// usedFolder returns the folder of a stopped arcade where the named players have been.
func usedFolder(t *testing.T, names ...string) folder {
	server := arcadetest.Start(t)
	for _, name := range names {
		register(t, server, name, name)
	}
	server.Stop()
	return folder{t, server.Data}
}

// register makes an account with the key of a player of the released data.
func register(t *testing.T, server *arcadetest.Server, name, keyOf string) player {
	p := player{t, server, name, veteran(t, server, keyOf).key}
	p.api("who").Drop()
	return p
}

func (f folder) try(args ...string) (string, error) {
	binary := arcadetest.Binary(f.t)
	ctx, cancel := context.WithTimeout(f.t.Context(), time.Minute) // For a server that should have refused.
	defer cancel()
	cmd := exec.CommandContext(ctx, binary, append(args, "--data", f.dir, "--listen", "127.0.0.1:0")...)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (f folder) must(args ...string) string {
	f.t.Helper()
	out, err := f.try(args...)
	if err != nil {
		f.t.Fatalf("%q: %v: %s", args, err, out)
	}
	return out
}

func (f folder) refused(reason string, args ...string) {
	f.t.Helper()
	if out, err := f.try(args...); err == nil || !strings.Contains(out, reason) {
		f.t.Errorf("%q: got %q (%v), want a refusal with %q", args, out, err, reason)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) read(name string) string {
	f.t.Helper()
	content, err := os.ReadFile(f.path(name))
	if err != nil {
		f.t.Fatal(err)
	}
	return string(content)
}

func (f folder) write(name, content string) string {
	f.t.Helper()
	if err := os.WriteFile(f.path(name), []byte(content), 0o644); err != nil {
		f.t.Fatal(err)
	}
	return f.path(name)
}

func (f folder) remove(pattern string) {
	f.t.Helper()
	paths, _ := filepath.Glob(f.path(pattern))
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			f.t.Fatal(err)
		}
	}
}

// kept returns the private copy that output names.
func (f folder) kept(output, action string) string {
	f.t.Helper()
	path := f.path(regexp.MustCompile(`before-` + action + `[\w-]+\.\w+`).FindString(output))
	f.wantPrivate(path)
	return path
}

func (f folder) wantPrivate(path string) {
	f.t.Helper()
	info, err := os.Stat(path)
	if err != nil || info.IsDir() || info.Mode() != 0o600 && runtime.GOOS != "windows" {
		f.t.Fatalf("%s is no private file (%v)", path, err)
	}
}

// has reports whether the arcade starts and knows a player.
func (f folder) has(name string) bool {
	server := arcadetest.StartIn(f.t, f.dir)
	defer server.Stop()
	client := guest(f.t, server, "visitor").dial()
	defer client.Drop()
	return client.Run("profile "+name).Status == 0
}

func TestDataFolderStartsOnlyWhole(t *testing.T) {
	t.Parallel()
	other := usedFolder(t, "eve")
	const noDatabase, noKey = "arcade.db is missing or empty", "host_ed25519 is missing"
	for name, c := range map[string]struct {
		slip   func(folder)
		reason string
		// keepsAda is whether the player is still there if the host meant it.
		keepsAda bool
	}{
		"no database":    {func(f folder) { f.remove("arcade.db") }, noDatabase, false},
		"no arcade.*":    {func(f folder) { f.remove("arcade.*") }, noDatabase, false},
		"empty database": {func(f folder) { f.write("arcade.db", "\n") }, noDatabase, false},
		"other database": {func(f folder) { f.write("arcade.db", other.read("arcade.db")) }, "belongs to another arcade", false},
		"no key":         {func(f folder) { f.remove("host_ed25519") }, noKey, true},
		"database alone": {func(f folder) { f.remove("[hi]*"); f.remove("*.lock") }, noKey, true},
		"other key":      {func(f folder) { f.write("host_ed25519", other.read("host_ed25519")) }, "is not the host key", true},
	} {
		t.Run(name, func(t *testing.T) {
			f, out := usedFolder(t, "ada"), folder{t, t.TempDir()}
			backup := out.path("a.zip")
			f.must("backup", backup)
			good, fingerprint := out.read("a.zip"), f.must("fingerprint")

			c.slip(f)
			f.refused(c.reason, "serve")
			f.refused(`"arcade init"`, "serve")
			f.refused(c.reason, "backup", "--keep=1", backup)
			if out.read("a.zip") != good {
				t.Fatal("the backup was replaced")
			}
			f.must("restore", "--force", backup)
			if !f.has("ada") || f.must("fingerprint") != fingerprint {
				t.Error("the restore did not bring the arcade back")
			}

			c.slip(f)
			f.must("init")
			if f.has("ada") != c.keepsAda {
				t.Errorf("after init, the player is there: %v", !c.keepsAda)
			}
			if c.keepsAda {
				f.must("backup", backup)
			} else {
				f.refused("a backup of another arcade", "backup", backup)
			}
		})
	}
}

func TestDataDeletedWhileServingIsSaved(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be deleted")
	}
	t.Parallel()
	for _, pattern := range []string{"arcade.db", "host_ed25519", "*"} {
		server := arcadetest.Start(t)
		f := folder{t, server.Data}
		fingerprint := f.must("fingerprint")
		register(t, server, "ada", "ada")
		f.remove(pattern)
		server.Stop()
		f.must("restore", "--force", f.kept(server.Log(), "stop"))
		if !f.has("ada") || f.must("fingerprint") != fingerprint {
			t.Errorf("deleting %s lost the arcade", pattern)
		}
	}
}

func TestDataOfTheReleaseStartsOnlyWhole(t *testing.T) {
	t.Parallel()
	for _, lost := range []string{"arcade.db", "host_ed25519"} {
		f := folder{t, format1.copyData(t)}
		f.write("arcade.lock", "")
		f.remove(lost)
		f.refused(lost+" is missing", "serve")
	}
}

func TestDataFolderTakesAKeyBroughtAlong(t *testing.T) {
	t.Parallel()
	old, f := folder{t, format1.copyData(t)}, folder{t, t.TempDir()}
	f.write("host_ed25519", "cut short")
	f.refused("is damaged", "serve")
	f.write("host_ed25519", old.read("host_ed25519"))
	f.refused("add --force", "restore", format1.path("backup.zip"))
	if f.has("ada") || f.must("fingerprint") != old.must("fingerprint") {
		t.Error("this is not a new arcade with the old key")
	}
	f.refused("a backup of another arcade", "backup", f.write("old.zip", string(format1.read(t, "backup.zip"))))
}

func TestDataBackupReplacesOnlyItsOwn(t *testing.T) {
	t.Parallel()
	f, out := usedFolder(t), folder{t, t.TempDir()}
	f.refused("is not an arcade backup", "backup", out.write("arcade.toml", "name = 'mine'"))
	f.refused("own files", "backup", f.path("arcade.db-wal"))
	f.refused("is not a world", "world", "export", out.path("arcade.toml"))

	out.write("a.zip.1", "notes")
	usedFolder(t).must("backup", out.path("a.zip.3"))
	theirs := out.read("a.zip.3")
	for range 5 {
		f.must("backup", "--keep=3", out.path("a.zip"))
	}
	if files, _ := filepath.Glob(out.path("a.zip*")); len(files) != 5 {
		t.Errorf("want three backups and the two other files, got %q", files)
	}
	f.must("backup", "--keep=1", out.path("a.zip"))
	if out.read("arcade.toml") != "name = 'mine'" || out.read("a.zip.1") != "notes" || out.read("a.zip.3") != theirs {
		t.Error("another file was replaced")
	}
}

func TestDataUpgradeKeepsACopy(t *testing.T) {
	t.Parallel()
	f := folder{t, format1.copyData(t)}
	server := serveReleased(t, f.dir)
	server.WaitLog("upgraded the database")
	server.Restart()
	server.Stop()
	if copies, _ := filepath.Glob(f.path("before-*")); len(copies) != 1 {
		t.Errorf("two starts kept %q", copies)
	}
	f.must("backup", f.write("nightly.zip", string(format1.read(t, "backup.zip"))))

	f.must("restore", "--force", f.kept(server.Log(), "upgrade"))
	const userVersion = 60 // Its offset in SQLite's header.
	if !bytes.Equal([]byte(f.read("arcade.db"))[userVersion:][:4], format1.read(t, "data/arcade.db")[userVersion:][:4]) {
		t.Error("the copy is not in the old format")
	}
	format1.wantAnswers(t, serveReleased(t, f.dir))
}

func TestDataRestoreKeepsWhatItOverwrites(t *testing.T) {
	t.Parallel()
	f := usedFolder(t, "eve")
	f.must("restore", "--force", f.kept(f.must("restore", "--force", format1.path("backup.zip")), "restore"))
	if !f.has("eve") {
		t.Error("the overwritten arcade is lost")
	}

	f.write("arcade.db", "damaged, but perhaps worth saving")
	archive, err := zip.OpenReader(f.kept(f.must("restore", "--force", format1.path("backup.zip")), "restore"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if got, err := fs.ReadFile(archive, "files/arcade.db"); string(got) != "damaged, but perhaps worth saving" {
		t.Errorf("the damaged database was kept as %q (%v)", got, err)
	}
}

// author returns the name and the account line of whoever built the released
// world's Pin Factory, if they are known.
func (f folder) author() (name, account string) {
	f.t.Helper()
	world := f.must("world", "export", "-")
	label := regexp.MustCompile(`name: The Pin Factory\n  author: (.*)`).FindStringSubmatch(world)
	if label == nil {
		f.t.Fatal("the factory is gone, or has become the host's")
	}
	if m := regexp.MustCompile(`player ` + label[1] + `\n  account: ([^\n]*(?:\n +\|[^\n]*)*)\n  name: (.*)`).FindStringSubmatch(world); m != nil {
		return m[2], m[1]
	}
	return "", ""
}

func TestDataWorksGoOnlyToTheSamePerson(t *testing.T) {
	t.Parallel()
	home, out := folder{t, format1.copyData(t)}, folder{t, t.TempDir()}
	home.must("world", "export", out.write("new.world", ""))
	out.wantPrivate(out.path("new.world"))
	world := out.read("new.world")
	// The release gave an account's number and nothing else.
	out.write("released.world", regexp.MustCompile(`@\w+(\s+(\| )?SHA256:\S+)+`).ReplaceAllString(world, ""))
	builder, _ := home.author()
	if builder == "" || !regexp.MustCompile(`account: a\d\n`).MatchString(out.read("released.world")) {
		t.Fatalf("the export names no builder:\n%s", world)
	}

	for _, file := range []string{"released.world", "new.world"} {
		said := home.must("world", "import", out.path(file))
		if home.must("world", "export", "-") != world || home.read(filepath.Base(home.kept(said, "import"))) != world {
			t.Errorf("%s did not come home whole, or the replaced world was not kept", file)
		}
	}

	// Another upgraded arcade has the same numbers and names, but other works.
	other := folder{t, format1.copyData(t)}
	other.must("world", "import", out.write("other.world", regexp.MustCompile(`name: (.*\n  author:)`).ReplaceAllString(world, "name: Far $1")))
	said := other.must("world", "import", out.path("released.world"))
	if name, _ := other.author(); name != "" || !strings.Contains(said, "no author: "+builder) {
		t.Errorf("another upgraded arcade gave the works to %q, and said %q", name, said)
	}

	// Strangers have the same numbers and names as the players at home.
	server := arcadetest.Start(t)
	for _, name := range []string{"ada", "bo", "cy", "mallory", "root"} {
		register(t, server, name, "not "+name)
	}
	server.Stop()
	away := folder{t, server.Data}
	for _, file := range []string{"released.world", "new.world"} {
		said := away.must("world", "import", out.path(file))
		if name, _ := away.author(); name != "" || !strings.Contains(said, "no author: "+builder) {
			t.Errorf("%s gave the works to %q, and said %q", file, name, said)
		}
	}

	server.Restart()
	register(t, server, "traveller", builder)
	server.Stop()
	away.must("world", "import", out.path("new.world"))
	if name, account := away.author(); name != "traveller" || !strings.HasPrefix(account, "a6@") {
		t.Errorf("the works went to %q, %q", name, account)
	}
	server.Restart()
	back := register(t, server, "traveller", builder).api("play adventure")
	back.WaitRoom(func(r arcadetest.Room) bool { return strings.Contains(string(r.View), "The Pin Factory") })
}

func TestDataExportKeepsTheHostsEdits(t *testing.T) {
	t.Parallel()
	f, out := usedFolder(t), folder{t, t.TempDir()}
	const edited = "adventure 2\nstart: yard\nplace yard\nname: The Yard\n"
	for range 2 {
		f.must("world", "export", out.write("my.world", edited))
		f.must("world", "export", out.path("my.world"))
	}
	if out.read("my.world~") != edited || out.read("my.world") == edited {
		t.Error("the edited world was not set aside")
	}
}
