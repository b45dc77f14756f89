package arcade

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// A directory is the lobby's own state. Its zero value needs changed and latest.
type directory struct {
	version atomic.Uint64 // Rises with every change that the lobby may show.
	changed chan struct{}
	latest  atomic.Pointer[Lobby]

	building   sync.Mutex
	chat, feed []Line // Guarded by Arcade.mu.
}

var emptyLobby = new(Lobby)

func (d *directory) touch() {
	d.version.Add(1)
	nudge(d.changed)
}

// Lobby returns the directory as it is now.
func (a *Arcade) Lobby() *Lobby {
	a.lobby.building.Lock()
	defer a.lobby.building.Unlock()
	l := a.lobby.latest.Load()
	if version := a.lobby.version.Load(); l.version != version {
		l = a.survey(version)
		a.lobby.latest.Store(l)
	}
	return l
}

func (a *Arcade) survey(version uint64) *Lobby {
	type ranked struct {
		order string
		Person
	}
	type aged struct {
		number uint64
		Listing
	}
	l := &Lobby{version: version, Playing: map[string]int{}}

	a.mu.Lock()
	l.Chat, l.Feed = a.lobby.chat, a.lobby.feed
	people := make([]ranked, 0, len(a.names))
	for skeleton, p := range a.names {
		if p.skeleton == skeleton && p.online() { // Else only a reservation.
			people = append(people, ranked{strings.ToLower(p.name), p.person()})
		}
	}
	rooms := make([]aged, 0, len(a.rooms))
	for _, r := range a.rooms {
		l.Playing[r.def.ID] += r.listed.people
		if !r.private && r.listed.Seated > 0 {
			rooms = append(rooms, aged{r.number, r.listed.Listing})
		}
	}
	a.mu.Unlock()

	slices.SortFunc(people, func(x, y ranked) int { return strings.Compare(x.order, y.order) })
	slices.SortFunc(rooms, func(x, y aged) int { return cmp.Compare(x.number, y.number) })
	l.People, l.Rooms = make([]Person, len(people)), make([]Listing, len(rooms))
	for i, p := range people {
		l.People[i] = p.Person
	}
	for i, r := range rooms {
		l.Rooms[i] = r.Listing
	}
	// A call for players lasts only while it can be answered.
	l.Feed = slices.DeleteFunc(slices.Clone(l.Feed), func(line Line) bool {
		i, listed := slices.BinarySearchFunc(rooms, line.waitingIn, func(r aged, number uint64) int { return cmp.Compare(r.number, number) })
		return line.waitingIn != 0 && (!listed || !rooms[i].Open || rooms[i].Phase != Waiting)
	})
	return l
}

// person says where p is: at their seat, or else wherever a window watches.
// Arcade.mu must be held.
func (p *player) person() Person {
	who := Person{Name: p.name, Guest: p.account == 0}
	r, role := p.seat, RolePlayer
	for i := 0; r == nil && i < len(p.sessions); i++ {
		r, role = p.sessions[i].inRoom(), RoleWatcher
	}
	if r != nil {
		who.Game, who.Role = r.def.ID, role
		if !r.private {
			who.Room = r.name
		}
	}
	return who
}

// publishLobby sends changes to those in the lobby. It rests for longer the
// more of them there are, so that a crowd of N arriving costs about N redraws.
func (a *Arcade) publishLobby() {
	const (
		leastRest     = 100 * time.Millisecond
		restPerViewer = time.Millisecond
	)
	for {
		select {
		case <-a.lobby.changed:
		case <-a.ctx.Done():
			return
		}
		l := a.Lobby()
		viewers := slices.DeleteFunc(a.allSessions(), func(s *Session) bool { return s.inRoom() != nil })
		wakeCrowd(a.ctx, viewers, func(s *Session) { s.showLobby(l) })
		sleep(a.ctx, max(leastRest, time.Duration(len(viewers))*restPerViewer))
	}
}

// wakeCrowd wakes sessions a few at a time. Woken all at once they would fill
// the scheduler's queues, and players' moves would wait behind them.
func wakeCrowd(ctx context.Context, crowd []*Session, wake func(*Session)) {
	const batch, rest = 32, time.Millisecond
	for i, s := range crowd {
		if i > 0 && i%batch == 0 && !sleep(ctx, rest) {
			return
		}
		wake(s)
	}
}
