package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"ssharcade/arcade/server"
	"ssharcade/keys"
)

// standardStream is the file name that stands for standard input or output.
const standardStream = "-"

var errNeedsFile = errors.New("a backup cannot go through a pipe: give the name of a file")

func backup(c *call) error {
	cfg, err := c.config(c.report)
	if err != nil {
		return err
	}
	if c.operand == standardStream {
		return errNeedsFile
	}
	defer c.handBack(cfg.Data)
	if err := server.Backup(cfg.Data, c.operand); err != nil {
		return withDataHint(err, cfg.Data)
	}
	fmt.Fprintf(c.stdout, "Backed up %s to %s. The file holds the host key: keep it private.\n", cfg.Data, c.operand)
	return nil
}

func restore(c *call) error {
	cfg, err := c.config(c.report)
	if err != nil {
		return err
	}
	if c.operand == standardStream {
		return errNeedsFile
	}
	defer c.handBack(cfg.Data)
	if err := server.Restore(cfg.Data, c.operand, c.force); errors.Is(err, server.ErrExists) {
		return fmt.Errorf("%w: add --force to overwrite it", err)
	} else if err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "Restored %s to %s.\n", c.operand, cfg.Data)
	return nil
}

func fingerprint(c *call) error {
	cfg, err := c.config(c.report)
	if err != nil {
		return err
	}
	// A key made now, perhaps in the wrong folder, is not one to publish.
	if _, err := os.Stat(filepath.Join(cfg.Data, keys.HostFile)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no host key in %s: start the server once, or name its folder with --data", cfg.Data)
	}
	key, err := keys.Host(cfg.Data)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.stdout, keys.Fingerprint(key.PublicKey()))
	return err
}

// withDataHint says what to do if err comes of looking in the wrong folder.
func withDataHint(err error, dir string) error {
	if _, missing := os.Stat(filepath.Join(dir, keys.HostFile)); errors.Is(err, fs.ErrNotExist) && missing != nil {
		return fmt.Errorf("there is no arcade in %s: name its folder with --data, or use sudo for a packaged one", dir)
	}
	return err
}

// isOwnFile reports whether name, in a data folder, is one of the arcade's.
func isOwnFile(name string) bool {
	return name == keys.HostFile || name == "arcade.lock" || strings.HasPrefix(name, "arcade.db")
}
