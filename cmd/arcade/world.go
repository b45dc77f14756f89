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
	"strings"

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
	if err := saveWorld(c.operand, def, world.Bytes()); err != nil {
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
	done, err := server.ImportWorld(dir, def, source)
	if err != nil {
		return fmt.Errorf("cannot import %s: %w", name, err)
	}
	fmt.Fprintf(c.stdout, "Imported %s to %s.\n", name, dir)
	c.tellKept(done.Kept...)
	if len(done.Unknown) > 0 {
		fmt.Fprintf(c.stdout, "These players are not known here, so their progress is left out and their works have no author: %s.\n"+
			"Keep the file. A later import finds those who have come with a key that their \"account:\" line lists.\n", strings.Join(done.Unknown, ", "))
	}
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

// saveWorld writes an export to a file. That may replace only another world, which
// stays as path~, since it may hold the host's edits.
func saveWorld(path string, def *game.Def, world []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if server.IsOwnFile(filepath.Base(path)) {
		return errors.New("that is the name of one of the arcade's own files")
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // Such as a pipe.
		return os.WriteFile(path, world, 0o600)
	}
	old, err := readWorldFile(path, def)
	if err != nil {
		return err
	}
	if len(old) > 0 && !bytes.Equal(old, world) {
		if _, err := readWorldFile(path+"~", def); err != nil {
			return fmt.Errorf("cannot keep the older world as %s~: %w", path, err)
		}
		if err := replaceFile(path+"~", old); err != nil {
			return err
		}
	}
	return replaceFile(path, world)
}

// readWorldFile returns what path holds, if anything. It refuses all but a world.
func readWorldFile(path string, def *game.Def) ([]byte, error) {
	if !hasContent(path) {
		return nil, nil
	}
	const advice = "give another name, or move it away first"
	if archive, err := zip.OpenReader(path); err == nil {
		archive.Close()
		return nil, errors.New("that is a backup or another zip file: " + advice)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if _, err := def.Archive.Import(f); err != nil {
		return nil, errors.New("it exists and is not a world that could be imported: " + advice)
	}
	return os.ReadFile(path)
}

// replaceFile writes a private file, and leaves an older one as it was if that fails.
func replaceFile(path string, content []byte) error {
	f, err := os.CreateTemp(filepath.Dir(path), ".arcade-export-") // Its mode is 0600.
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if _, err = f.Write(content); err == nil {
		err = f.Sync()
	}
	if err := cmp.Or(err, f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
