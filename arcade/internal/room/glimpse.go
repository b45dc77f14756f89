package room

import (
	"sync"

	"ssharcade/arcade/internal/update"
)

// A glimpse is the watchers' latest frame, kept where anyone can read it without
// waiting for the room, or being counted among its watchers.
type glimpse struct {
	mu    sync.Mutex
	frame update.Frame
}

func (g *glimpse) set(f update.Frame) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.frame = f
}

// Glimpse returns what a watcher sees now. It is the zero Frame unless the room is listed.
func (r *Room) Glimpse() update.Frame {
	if !r.Listed() {
		return update.Frame{}
	}
	r.glimpse.mu.Lock()
	defer r.glimpse.mu.Unlock()
	return r.glimpse.frame
}
