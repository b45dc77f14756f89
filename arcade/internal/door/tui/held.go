package tui

import (
	"slices"

	"ssharcade/arcade/internal/door/tui/page"
)

// A heldPage is a page whose memory is charged to the player's address.
type heldPage struct {
	page    page.Page
	release func()
}

// openLarge opens a page that keeps some bytes in memory for as long as it is
// open, or says why the player's address has no room for it.
func (a *app) openLarge(bytes int, build func() page.Page) {
	meter := a.Env.Session.Meter()
	_ = meter.HoldAnswer(0) // The page takes over the answer's memory.
	release, err := meter.Hold(bytes)
	if err != nil {
		a.Refuse(err)
		return
	}
	p := build()
	a.held = append(a.held, heldPage{p, release})
	a.Open(p)
}

// releaseClosed gives back the memory of the pages that are no longer open.
func (a *app) releaseClosed() {
	a.held = slices.DeleteFunc(a.held, func(h heldPage) bool {
		closed := !a.IsOpen(h.page)
		if closed {
			h.release()
		}
		return closed
	})
}
