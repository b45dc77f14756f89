package arcadetest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
)

var buildArcade = sync.OnceValues(func() (string, error) { return build("ssharcade/cmd/arcade") })

// Binary returns the path of the arcade's binary, which is built once for each
// test binary, with the race detector if that has it.
func Binary(t T) string {
	t.Helper()
	binary, err := buildArcade()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return binary
}

// build compiles a command into the folder of the running binary, which go test
// and go run remove afterwards.
func build(pkg string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("building %s: %w", pkg, err)
	}
	binary := filepath.Join(filepath.Dir(self), path.Base(pkg)+"-under-test"+filepath.Ext(strings.TrimSuffix(self, ".test")))
	args := []string{"build", "-buildvcs=false", "-o", binary}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if out, err := exec.Command("go", append(args, pkg)...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return binary, dependOnSources()
}

// dependOnSources lists every folder of the module. The go command notes what a
// test opens, and would otherwise reuse its result after the server has changed.
func dependOnSources() error {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return fmt.Errorf("finding the module: %w", err)
	}
	return filepath.WalkDir(strings.TrimSpace(string(root)), func(_ string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return nil
	})
}
