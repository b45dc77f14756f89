package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// A sketchView is what the tour needs of a view of Sketch.
type sketchView struct {
	Step, Drawer, Word string
	Round              int
}

// sketch plays a match with a pack of one word, so that the drawing suits it.
func (t *tour) sketch() {
	ada, others := t.ada, map[string]*arcadetest.API{"bo": t.bo, "cy": t.cy, "di": t.di}
	ada.command("create sketch studio players=4 pack=" + sketchPack)
	ada.WaitFor("studio")
	for _, api := range others {
		api.Must("join studio")
	}
	for round := 1; round <= 4; round++ {
		name := t.awaitSketch(t.bo, round, "choose").Drawer
		do := func(move string) { ada.command("do " + move) }
		if drawer := others[name]; drawer != nil {
			do = func(move string) { drawer.Must("do " + move) }
			ada.inspect("sketch-wait", "is choosing")
		} else {
			ada.inspect("sketch-choose", "Choose a word")
		}
		do("1")
		for _, move := range lighthouse([]string{"blue", "purple", "orange", "blue"}[round-1]) {
			do(move)
		}
		guesses := [][]string{{"rocket", "candle"}, {"tower", "light house"}, {"a sock?", "volcano"}}
		for _, who := range []string{"bo", "cy", "di"} {
			if who != name {
				others[who].Must("do " + guesses[0][0])
				others[who].Must("do " + guesses[0][1])
				guesses = guesses[1:]
			}
		}
		if name == "ada" {
			ada.inspect("sketch-draw", "undo")
		} else {
			ada.press("lighthose", enter, "lighthou")
			ada.shoot("sketch", "is close")
			ada.press("se", enter)
		}
		for who, api := range others {
			if who != name {
				_, _ = api.Do("do lighthouse") // For one who has it already this is talk, which may be refused.
			}
		}
		ada.inspect("sketch-reveal", "Everyone got it")
	}
	ada.WaitFor("Play again")
	time.Sleep(keyGuard)
	ada.inspect("sketch-gallery")
	for _, api := range others {
		api.Must("leave")
	}
	ada.leave()
}

// awaitSketch returns a player's view once it has reached a step.
func (t *tour) awaitSketch(player *arcadetest.API, round int, step string) (v sketchView) {
	player.WaitRoom(func(r arcadetest.Room) bool {
		if r.View != nil {
			v = arcadetest.Decode[sketchView](t, r.View)
		}
		return v.Round == round && v.Step == step
	})
	return v
}

// lighthouse returns the moves that draw one under a sky of the given colour.
func lighthouse(sky string) []string {
	moon := "draw yellow thick"
	for angle := 0.0; angle < 2*math.Pi; angle += 0.5 {
		moon += fmt.Sprintf(" %.0f,%.0f", 20+5*math.Cos(angle), 16+5*math.Sin(angle))
	}
	return []string{
		"draw black thin 72,78 79,32 97,32 104,78", "draw black thin 81,32 81,20 76,20 88,8 100,20 95,20 95,32",
		"draw black thin 81,20 95,20", "draw black thin 77,44 99,44", "draw black thin 75,55 101,55", "draw black thin 74,67 102,67",
		"draw green thick 40,92 58,82 88,80 118,82 136,92 50,92 60,87 116,87",
		"fill " + sky + " 2,2", "fill red 88,38", "fill red 88,61", "fill red 88,16", "fill yellow 88,26", moon,
		"draw yellow thin 99,24 159,6 159,44 99,28 99,24", "fill yellow 140,26",
		"draw white thin 2,84 10,80 18,84 26,80 34,84", "draw white thin 134,74 142,70 150,74 158,70", "draw black thin 34,44 40,48 46,44",
	}
}

const sketchPack = "coast"

// packsFolder writes the tour's pack, and returns the folder that holds it.
func packsFolder(t arcadetest.T) string {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, sketchPack+".txt"), []byte("lighthouse\n"), 0o600); err != nil {
		t.Fatalf("write a pack: %v", err)
	}
	return folder
}
