package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"ssharcade/arcade/server"
	"ssharcade/games/game"
)

func exportWorld(c *call) error {
	dir, def, err := c.world()
	if err != nil {
		return err
	}
	defer c.handBack(dir)

	var world bytes.Buffer
	err = server.ExportWorld(dir, def, &world)
	// The folder may be the wrong one, so a starting world replaces no file.
	if errors.Is(err, fs.ErrNotExist) && !hasContent(c.operand) {
		c.report(fmt.Errorf("there is no arcade in %s, so this is the starting world", dir))
		err = def.Archive.Export(&world, nil)
	}
	if err != nil {
		return withDataHint(err, dir)
	}

	if c.operand == standardStream {
		_, err := world.WriteTo(c.stdout)
		return err
	}
	if err := checkTarget(c.operand); err != nil {
		return fmt.Errorf("cannot export to %s: %w", c.operand, err)
	}
	if err := replaceFile(c.operand, world.Bytes()); err != nil {
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err = e.Err
		}
		return fmt.Errorf("cannot export to %s: %w", c.operand, err)
	}
	return nil
}

func importWorld(c *call) error {
	dir, def, err := c.world()
	if err != nil {
		return err
	}
	name, source := "standard input", c.stdin
	if c.operand != standardStream {
		f, err := os.Open(c.operand)
		if err != nil {
			return fmt.Errorf("cannot import: %w", err)
		}
		defer f.Close()
		name, source = c.operand, f
	}
	defer c.handBack(dir)
	if err := server.ImportWorld(dir, def, source); err != nil {
		return fmt.Errorf("cannot import %s: %w", name, err)
	}
	fmt.Fprintf(c.stdout, "Imported %s to %s.\n", name, dir)
	return nil
}

// world returns the data folder and the game whose lasting world is meant.
func (c *call) world() (dir string, def *game.Def, err error) {
	cfg, err := c.config(c.report)
	if err != nil {
		return "", nil, err
	}
	var defs []*game.Def
	for _, cabinet := range c.cabinets {
		if cabinet.Game.Archive != nil {
			defs = append(defs, cabinet.Game)
		}
	}
	if len(defs) == 0 {
		return "", nil, errors.New("no game here has a lasting world")
	}
	if len(defs) > 1 {
		defs = slices.DeleteFunc(defs, func(def *game.Def) bool { return !slices.Contains(cfg.Games, def.ID) })
	}
	if len(defs) != 1 {
		return "", nil, errors.New("several games have a lasting world: choose one with --games")
	}
	return cfg.Data, defs[0], nil
}

func hasContent(path string) bool {
	info, err := os.Stat(path)
	return path != standardStream && err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// checkTarget keeps a slip of the shell's completion from putting a world in
// place of an arcade's data or of a backup.
func checkTarget(path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if isOwnFile(filepath.Base(path)) {
		return errors.New("that is one of the arcade's own files")
	}
	if !hasContent(path) {
		return nil
	}
	if archive, err := zip.OpenReader(path); err == nil {
		archive.Close()
		return errors.New("that is a backup or another zip file: give another name, or delete it first")
	}
	return nil
}

// replaceFile writes a file, and leaves an older one as it was if that fails.
func replaceFile(path string, content []byte) error {
	old, err := os.Lstat(path)
	if err != nil || !old.Mode().IsRegular() { // There is none, or it is a link or a device.
		return os.WriteFile(path, content, 0o666)
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".arcade-export-")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if _, err = f.Write(content); err == nil {
		err = f.Sync()
	}
	if err := cmp.Or(err, f.Chmod(old.Mode()), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
