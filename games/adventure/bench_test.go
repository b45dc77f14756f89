package adventure_test

import (
	"fmt"
	"strings"
	"testing"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
)

// gridWorld is a world file of places in rows of 50, each with a lever and one
// in ten with a wandering character. Its players stand in pairs, evenly spread.
func gridWorld(places, players int) string {
	const row = 50
	var b strings.Builder
	b.WriteString("adventure 1\nstart: p0\n")
	for i := range places {
		fmt.Fprintf(&b, "place p%d\nname: Field %[1]d\ntext: Grass, as far as the next field.\n", i)
		for direction, step := range map[string]int{"east": 1, "west": -1, "south": row, "north": -row} {
			fmt.Fprintf(&b, "exit %s: p%d\n", direction, (i+step+places)%places)
		}
		fmt.Fprintf(&b, "thing t%d\nname: lever\nhome: p%[1]d\n%s\n", i, `on pull lever if not flag x: say "Clunk."; open north`)
		if i%10 == 0 {
			fmt.Fprintf(&b, "character c%d\nname: sheep\nis: wandering\nhome: p%[1]d\n", i)
		}
	}
	for i := range players {
		fmt.Fprintf(&b, "player u%d\naccount: id:u%[1]d\nat: p%d\n", i, 1+i/2*2*places/players)
	}
	return b.String()
}

var sizes = []struct{ places, players int }{{1000, 50}, {10000, 500}}

// serve does for one command all that a room does, short of the disk, and
// returns how many seats it woke.
func serve(b *testing.B, w game.World, seat game.Seat, command string) int {
	if err := w.Apply(game.Event{Kind: game.Act, Seat: seat, Text: command}); err != nil {
		b.Fatalf("%q: %v", command, err)
	}
	w.Changes()
	woken := w.(game.Tracker).Changed()
	for _, s := range woken {
		w.View(s)
	}
	w.Status()
	return len(woken)
}

func BenchmarkCommand(b *testing.B) {
	round := script("look, take lever, say hello, pull lever, drop lever, south, map, north, make flag, undo")
	for _, size := range sizes {
		b.Run(fmt.Sprintf("places=%d/players=%d", size.places, size.players), func(b *testing.B) {
			r := importRoom(b, gridWorld(size.places, size.players))
			for i := range size.players {
				r.join(fmt.Sprint("u", i))
			}
			b.ReportAllocs()
			n, woken := 0, 0
			for ; b.Loop(); n++ {
				woken += serve(b, r.world, game.Seat(n/len(round)%size.players), round[n%len(round)])
			}
			b.ReportMetric(float64(woken)/float64(n), "seats/op")
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, size := range sizes {
		b.Run(fmt.Sprintf("places=%d/players=%d", size.places, size.players), func(b *testing.B) {
			records := importRoom(b, gridWorld(size.places, size.players)).records()
			for b.Loop() {
				if _, err := adventure.Game.New(game.Setup{Records: records}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(records)), "records")
		})
	}
}

// BenchmarkCrammedPlace gives commands where the place, the floor and the
// player's hands are filled to their limits with things, and the things with
// details and with rules that match and then fail.
func BenchmarkCrammedPlace(b *testing.B) {
	var file strings.Builder
	file.WriteString("adventure 1\nstart: p\nplace p\nname: Hoard\nplayer u\naccount: id:u\n")
	for i := range 70 {
		where := []string{"home: p", "home: p", "home: p", "at: p", "at: p", "at: u", "at: u"}[i/10]
		fmt.Fprintf(&file, "thing t%d\nname: box %[1]d\n%s\n", i, where)
		for j := range 4 {
			names := strings.Repeat(fmt.Sprintf(", long winded name of detail number %d", j), 16)
			fmt.Fprintf(&file, "detail %s: %s\n", names[2:], strings.Repeat("Some words. ", 66))
		}
		for j := range 32 {
			fmt.Fprintf(&file, "on pull/take/a%dx%d/b%[1]dx%[2]d rope if not present x and not present y and not present z and flag f: set f\n", i, j)
		}
	}
	u := importRoom(b, file.String()).join("u")
	for _, command := range append(script("pull rope, take all, xyzzy, examine some word salad"), strings.Repeat("x box 1 and box 2, then ", 15)) {
		b.Run(command[:min(len(command), 24)], func(b *testing.B) {
			for b.Loop() {
				_ = u.try(command) // Refused or not, the rules have been searched.
			}
		})
	}
}
