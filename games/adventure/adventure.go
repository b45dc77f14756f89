// Package adventure is a text adventure in one lasting world, which its players
// share and extend while others are walking in it.
package adventure

import (
	_ "embed" // for the starting world
	"fmt"
	"io"
	"strings"
	"time"

	"ssharcade/games/adventure/internal/play"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/adventure/internal/worldfile"
	"ssharcade/games/game"
)

// A View is what one player, or a watcher, sees: the name of their place, the
// latest lines of text, and what is around them.
type View = play.View

// Game declares the adventure.
var Game = &game.Def{
	ID:    "adventure",
	Title: "Adventure",
	Blurb: "Explore a world, then add to it",
	Rules: []string{
		"One world, shared by everyone and played by typing. The tide has gone out of Slackwater and not come back, and somebody ought to see about it.",
		"Try look, north (or n), examine THING, take THING, talk to NAME, ask NAME about TOPIC, say TEXT, inventory and map. Type help for more, hint if you are stuck, and home to return to the start.",
		"Join commands with a full stop (e. n. talk to pell), and repeat one with g. Type areas for what other players have built.",
		"With an SSH key you can build places, things and characters, and give them new verbs, while others walk among them. Type tutorial to begin.",
		"Up and Down recall commands, Tab completes a word, and PgUp and PgDn scroll the text.",
	},
	Version: 1,
	Lasting: true,
	Plan: func(game.Options) game.Plan {
		return game.Plan{DropIn: true, MaxSeats: play.MaxSeats, Speech: "say", Grace: 20 * time.Second}
	},
	New:     start,
	Archive: &game.Archive{Export: export, Import: importFile, Reassign: reassign, Works: world.Works},

	Narrator: play.Narrator,
	Trophies: []game.Trophy{play.Trophy("", "Slackwater")},
}

var (
	//go:embed slackwater.world
	startingWorld string
	//go:embed slackwater-1.world
	firstEdition string
)

// mend gives a world from an earlier release what has changed in the starting world since.
func mend(w *world.World) error {
	if w.Edition == world.Edition {
		return nil
	}
	first, err := worldfile.Read(strings.NewReader(firstEdition), play.Vet)
	if err != nil {
		return err
	}
	current, err := open(nil)
	if err != nil {
		return err
	}
	w.Mend(first, current)
	return nil
}

// open returns the world that records hold or, with none, the starting world.
func open(records []game.Record) (w *world.World, err error) {
	if len(records) == 0 {
		w, err = worldfile.Read(strings.NewReader(startingWorld), play.Vet)
	} else {
		w, err = world.Load(records)
	}
	if err == nil {
		err = mend(w)
	}
	if err != nil {
		return nil, fmt.Errorf("open the world: %w", err)
	}
	return w, nil
}

func start(setup game.Setup) (game.State, error) {
	w, err := open(setup.Records)
	if err != nil {
		return nil, err
	}
	return play.New(w, setup.Seed, setup.Space), nil
}

func export(out io.Writer, records []game.Record) error {
	w, err := open(records)
	if err != nil {
		return err
	}
	return worldfile.Write(out, w)
}

func reassign(records []game.Record, to func(game.Player) game.Player) ([]game.Record, error) {
	records, err := world.Reassign(records, to)
	if err != nil {
		return nil, fmt.Errorf("open the world: %w", err)
	}
	return records, nil
}

func importFile(r io.Reader) ([]game.Record, error) {
	w, err := worldfile.Read(r, play.Vet)
	if err == nil {
		err = mend(w)
	}
	if err != nil {
		return nil, err
	}
	return w.Flush(), nil
}
