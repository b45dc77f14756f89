package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// openStudio seats guests at Sketch, and returns their screens once the drawer, who
// comes first, has chosen a word. The room's owner is p0.
func openStudio(t arcadetest.T, server *arcadetest.Server, players int) (screens []*arcadetest.Screen, owner *arcadetest.Screen) {
	command := fmt.Sprintf("create sketch studio players=%d", players)
	for i := range players {
		s := arcadetest.Dial(t, server.Addr, fmt.Sprint("p", i), nil).Screen(command)
		s.WaitFor("studio")
		screens, command = append(screens, s), "join studio"
	}
	owner = screens[0]
	for i, s := range screens {
		s.WaitFor("1/", " draw")
		if strings.Contains(s.String(), "Choose a word") {
			screens[0], screens[i] = s, screens[0]
		}
	}
	screens[0].WaitUntil("the palette", func(screen string) bool {
		screens[0].Type("1") // The first keys of a match may be swallowed.
		return strings.Contains(screen, "undo")
	})
	return screens, owner
}

func halfBlocks(screen string) int {
	return strings.Count(screen, "▀") + strings.Count(screen, "▄")
}

func TestASketchIsSeenByAllUntilItIsWiped(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	screens, owner := openStudio(t, server, 3)
	screens[0].Drag(10, 6, 39, 6)
	for _, s := range screens {
		s.WaitUntil("the line", func(screen string) bool { return halfBlocks(screen) == 30 })
	}
	screens[1].Type("zzz", arcadetest.Enter)
	screens[2].WaitFor(": zzz")

	watcher := member(t, server, "ada").api()
	mustRefuse(t, watcher, "skip studio", "admins")
	watcher.Must("watch studio")
	mustRefuse(t, watcher, "skip", "owner")
	root.api().Must("skip studio")
	server.WaitLog("skip")
	screens[1].WaitUntil("blank paper", func(screen string) bool { return strings.Contains(screen, "wiped") && halfBlocks(screen) == 0 })

	owner.WaitFor("2/3")
	owner.Type("/", "skip", arcadetest.Enter)
	screens[2].WaitFor("2/3", "wiped")
}

// BenchmarkSketch drags the mouse across 30 cells a second before 39 guessers. It
// reports how long the last of them waits for each cell, and what each is sent.
func BenchmarkSketch(b *testing.B) {
	const pace, across = time.Second / 30, 50
	screens, _ := openStudio(b, arcadetest.Start(b), 40)
	drawer, viewer := screens[0], screens[1]
	left, top := viewer.Find("╭")
	var waits []time.Duration
	began, before := time.Now(), len(viewer.Raw())
	for i := 0; b.Loop(); i++ {
		time.Sleep(time.Until(began.Add(time.Duration(i) * pace)))
		x, y, button := left+4+i%across, top+3+i/across, 32
		if i%across == 0 {
			button = 0
		}
		seen, sent := halfBlocks(screens[len(screens)-1].String()), time.Now()
		drawer.Type(fmt.Sprintf("\x1b[<%d;%d;%dM", button, x, y))
		for _, s := range screens[1:] {
			s.WaitUntil("the stroke", func(screen string) bool { return halfBlocks(screen) != seen })
		}
		waits = append(waits, time.Since(sent))
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(len(viewer.Raw())-before)/(float64(len(waits))*pace.Seconds()), "B/s")
}
