//go:build unix

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"ssharcade/arcade/server"
)

// ignoreWriteSignals turns a closed output and a limit on file size into failed
// writes, which the server outlives.
func ignoreWriteSignals() { signal.Ignore(syscall.SIGPIPE, syscall.SIGXFSZ) }

// packagedConfig returns the config file of the installed package, to root, so
// that "sudo arcade backup" means the service's arcade.
func packagedConfig() string {
	const path = "/etc/arcade/arcade.toml"
	if os.Geteuid() != 0 {
		return ""
	}
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	return path
}

// handBack gives root's files in another user's data folder to that user, whose
// server could not open them otherwise.
func (p program) handBack(dir string) {
	if os.Geteuid() != 0 {
		return
	}
	if err := giveToOwner(dir); err != nil {
		p.report(fmt.Errorf("cannot give the files in %s to the folder's owner: %w", dir, err))
	}
}

func giveToOwner(dir string) error {
	info, err := os.Stat(dir)
	if err != nil || !info.IsDir() {
		return nil // With no folder, there is nothing to give.
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	entries, err := fs.ReadDir(root.FS(), ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		info, err := root.Lstat(entry.Name())
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		// A link could stand for any of root's files.
		file := info.Sys().(*syscall.Stat_t)
		if server.IsOwnFile(entry.Name()) && file.Uid == 0 && info.Mode().IsRegular() && file.Nlink == 1 {
			if err := root.Lchown(entry.Name(), int(owner.Uid), int(owner.Gid)); err != nil {
				return err
			}
		}
	}
	return nil
}
