package server

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ssharcade/games/pack"
	"ssharcade/games/screen"
)

const (
	maxPackSize = 1 << 20
	// maxPackFaults is how many bad lines of one file are named.
	maxPackFaults = 20
)

var packName = regexp.MustCompile(`^[\pL\pN][\pL\pN_.-]{0,31}$`)

// A packFile is a host's pack, before any game has read it.
type packFile struct {
	name, path string
	text       []byte
}

// withPacks returns the cabinets with the packs in folder added to their games. A
// file in the folder itself is for every game that can use all of it, and one in a
// folder named after a game is for that game. The error names every fault.
func withPacks(cabinets []screen.Cabinet, folder string, log *slog.Logger) ([]screen.Cabinet, error) {
	if folder == "" {
		return cabinets, nil
	}
	shared, err := readPackFiles(folder, log)
	faults := []error{err}
	// The reading of each shared file by the game that takes most of it.
	type reading struct {
		taken int
		err   error
	}
	best := map[string]reading{}
	cabinets = slices.Clone(cabinets)
	for i, cabinet := range cabinets {
		def := cabinet.Game
		if def.Packs == nil {
			continue
		}
		added, refused := map[string][]string{}, map[string]error{}
		for _, f := range shared {
			entries, err := pack.Read(f.path, f.text, def.Packs.Check)
			if was, ok := best[f.path]; !ok || was.err != nil && (err == nil || len(entries) > was.taken) {
				best[f.path] = reading{len(entries), err}
			}
			if err == nil {
				added[f.name] = entries
				continue
			}
			bad := splitFaults(err)
			refused[f.name] = fmt.Errorf("%s cannot use that pack: %s", def.Title, strings.Replace(bad[0].Error(), f.path, filepath.Base(f.path), 1))
			if len(entries) > len(bad) { // It was probably meant for this game.
				log.Warn("a game cannot use a pack", "game", def.ID, "fault", firstFaults(err))
			}
		}
		own, err := readPackFiles(filepath.Join(folder, def.ID), log)
		if !errors.Is(err, fs.ErrNotExist) || own != nil {
			faults = append(faults, err)
		}
		for _, f := range own {
			added[f.name], err = pack.Read(f.path, f.text, def.Packs.Check)
			faults = append(faults, firstFaults(err))
			delete(refused, f.name)
		}
		cabinets[i].Game = def.WithPacks(added, refused)
	}
	for _, f := range shared {
		faults = append(faults, firstFaults(best[f.path].err))
	}
	return cabinets, errors.Join(faults...)
}

// readPackFiles reads the files in a folder that end in .txt or have no ending.
func readPackFiles(folder string, log *slog.Logger) (files []packFile, err error) {
	listed, err := os.ReadDir(folder)
	faults := []error{err}
	for _, entry := range listed {
		path, lower := filepath.Join(folder, entry.Name()), strings.ToLower(entry.Name())
		if strings.HasPrefix(lower, ".") || strings.HasSuffix(lower, "~") {
			continue
		}
		f := packFile{name: strings.Join(strings.Fields(strings.TrimSuffix(lower, ".txt")), "-"), path: path}
		twin := slices.IndexFunc(files, func(other packFile) bool { return other.name == f.name })
		info, err := os.Stat(path)
		switch ending := filepath.Ext(lower); {
		case err != nil, info.IsDir():
		case ending != ".txt" && ending != "" || !info.Mode().IsRegular():
			log.Warn("not read as a pack, since it is not a .txt file", "file", path)
		case !packName.MatchString(f.name):
			err = fmt.Errorf("%s: name a pack with up to 32 letters, digits and hyphens", path)
		case twin >= 0:
			err = fmt.Errorf("%s and %s would both be pack=%s: rename one", files[twin].path, path, f.name)
		case info.Size() > maxPackSize:
			err = fmt.Errorf("%s is larger than 1 MiB, which is the limit for a pack", path)
		default:
			if f.text, err = os.ReadFile(path); err == nil {
				files = append(files, f)
			}
		}
		faults = append(faults, err)
	}
	return files, errors.Join(faults...)
}

// splitFaults returns the faults that [pack.Read] has joined.
func splitFaults(err error) []error {
	var joined interface{ Unwrap() []error }
	if errors.As(err, &joined) {
		return joined.Unwrap()
	}
	return []error{err}
}

func firstFaults(err error) error {
	all := splitFaults(err)
	if len(all) <= maxPackFaults {
		return err
	}
	return fmt.Errorf("%w\nand %d more lines of that file", errors.Join(all[:maxPackFaults]...), len(all)-maxPackFaults)
}
