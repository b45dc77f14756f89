package play

import (
	"context"
	"time"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/games/screen"
)

// awaitDraft makes the move of a table's unsent text when that is due.
func (p *Match) awaitDraft(ui *page.Context) {
	table, ok := p.table.(screen.Drafter)
	if !ok || !ui.IsOpen(p) || !p.seated(ui) {
		return
	}
	scene := Scene(ui)
	switch move, due := table.Draft(scene); {
	case move == "":
	case due <= scene.Now:
		p.send(ui, move)
	default:
		// A step can be shortened meanwhile, and the clock can stop.
		const soonest, latest = 50 * time.Millisecond, 2 * time.Second
		var waited bool
		ui.Background(func(ctx context.Context) {
			select {
			case <-time.After(min(max(due-scene.Now, soonest), latest)):
				waited = true
			case <-ctx.Done():
			}
		}, func() {
			if waited {
				p.awaitDraft(ui)
			}
		})
	}
}
