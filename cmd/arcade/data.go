package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"ssharcade/arcade/server"
	"ssharcade/keys"
)

// standardStream is the file name that stands for standard input or output.
const standardStream = "-"

func backup(c *call) error {
	dir, err := c.backupFolder()
	if err != nil {
		return err
	}
	defer c.handBack(dir)
	if err := c.checkWorlds(dir); err != nil {
		return withDataHint(err, dir)
	}
	if err := server.Backup(dir, c.operand, c.keep); err != nil {
		return withDataHint(err, dir)
	}
	fmt.Fprintf(c.stdout, "Backed up %s to %s. The file holds the host key: keep it private.\n", dir, c.operand)
	return nil
}

// checkWorlds finds damage inside a world's records, which SQLite cannot see.
func (c *call) checkWorlds(dir string) error {
	for _, cabinet := range c.cabinets {
		if def := cabinet.Game; def.Archive != nil {
			if err := server.ExportWorld(dir, def, io.Discard); err != nil {
				return fmt.Errorf("made no backup, and earlier ones are untouched: %w", err)
			}
		}
	}
	return nil
}

func restore(c *call) error {
	dir, err := c.backupFolder()
	if err != nil {
		return err
	}
	defer c.handBack(dir)
	kept, err := server.Restore(dir, c.operand, c.force)
	if errors.Is(err, server.ErrExists) {
		return fmt.Errorf("%w: add --force to overwrite it", err)
	} else if err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "Restored %s to %s.\n", c.operand, dir)
	c.tellKept(kept)
	return nil
}

func initFolder(c *call) error {
	cfg, err := c.config(c.report)
	if err != nil {
		return err
	}
	defer c.handBack(cfg.Data)
	fingerprint, kept, err := server.Init(cfg.Data)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "The arcade in %s is ready to start. Host key fingerprint: %s\n", cfg.Data, fingerprint)
	c.tellKept(kept)
	return nil
}

// tellKept names the copies of what a command replaced.
func (c *call) tellKept(paths ...string) {
	for _, path := range paths {
		if path != "" {
			fmt.Fprintf(c.stdout, "What was there before is kept in %s.\n", path)
		}
	}
}

// backupFolder returns the data folder of a command whose operand is a backup.
func (c *call) backupFolder() (string, error) {
	if c.operand == standardStream {
		return "", errors.New("a backup cannot go through a pipe: give the name of a file")
	}
	cfg, err := c.config(c.report)
	return cfg.Data, err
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
