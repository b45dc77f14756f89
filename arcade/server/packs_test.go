package server

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// wordGame returns a game whose entries have at most so many bytes.
func wordGame(id string, longest int) screen.Cabinet {
	return screen.Cabinet{Game: &game.Def{ID: id, Title: id, Options: []game.Option{game.PackOption}, Packs: &game.Packs{
		Standard: []string{"own"},
		Need:     func(game.Options, int) int { return 2 },
		Check: func(entry string) error {
			if len(entry) > longest {
				return fmt.Errorf("too long for %s", id)
			}
			return nil
		},
	}}}
}

func loadPacks(t *testing.T, files map[string]string) ([]screen.Cabinet, error) {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return withPacks([]screen.Cabinet{wordGame("words", 5), wordGame("prompts", 12)}, folder, slog.New(slog.DiscardHandler))
}

func TestPacksAreReadAsPeopleSaveThem(t *testing.T) {
	for what, content := range map[string]string{
		"clean":    "café\nox\n",
		"Windows":  "\ufeffcafé\r\nox",
		"untidy":   "# Things\n\n  café \t\n\nox\nOX\n",
		"combined": "cafe\u0301\rox\r",
		"UTF-16":   "\xff\xfec\x00a\x00f\x00\xe9\x00\r\x00\n\x00o\x00x\x00",
	} {
		cabinets, err := loadPacks(t, map[string]string{"Our Things.TXT": content, ".DS_Store": "\x00", "notes.pdf": "\x00"})
		if err != nil {
			t.Fatalf("%s: %v", what, err)
		}
		def := cabinets[0].Game
		options, err := def.Check(game.Options{"pack": "Our-Things"})
		if got := slices.Sorted(slices.Values(def.Deal(game.Setup{Options: options}, nil))); err != nil || !slices.Equal(got, []string{"café", "ox"}) {
			t.Errorf("%s: dealt %q, %v", what, got, err)
		}
	}
}

func TestAPackGoesToTheGamesThatCanUseIt(t *testing.T) {
	cabinets, err := loadPacks(t, map[string]string{"both.txt": "ox", "long.txt": "ox\nwhy not?", "words/mine.txt": "ox"})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"standard|both|mine", "standard|both|long"} {
		if got := cabinets[i].Game.Options[0].Allowed(); got != want {
			t.Errorf("%s offers %s, want %s", cabinets[i].Game.ID, got, want)
		}
	}
	_, err = cabinets[0].Game.Check(game.Options{"pack": "long"})
	if want := "words cannot use that pack: long.txt:2: too long for words"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestEveryFaultOfAPackIsNamed(t *testing.T) {
	_, err := loadPacks(t, map[string]string{
		"a.txt": "why not?\n\nfar too long for any game\ncaf\xe9", "empty.txt": "\n", "words/b.txt": "why not?", "c": "ox", "C.txt": "ox",
	})
	for _, want := range []string{"a.txt:3: too long for prompts", "a.txt:4: this is not UTF-8", "empty.txt has no entries", "b.txt:1: too long for words", "both be pack=c"} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q is missing from:\n%v", want, err)
		}
	}
}
