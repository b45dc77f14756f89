package people

import (
	"slices"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// Tell gives a notice to a player's open sessions.
func (d *Directory) Tell(id string, kind update.LineKind, text string) { d.Call(id, "", kind, text) }

// Away reports whether a player has no session in which a notice would be read.
func (d *Directory) Away(id string) bool { return len(d.attended(id)) == 0 }

// Call is Tell for a notice that calls a player to a room. It replaces any
// earlier call there, and lasts until EndCall.
func (d *Directory) Call(id, room string, kind update.LineKind, text string) {
	for _, sess := range d.attended(id) {
		sess.notify(update.Line{Kind: kind, Text: text, Room: room})
	}
}

// EndCall takes back the notice that calls a player to a room, if they have one.
func (d *Directory) EndCall(id, room string) {
	for _, sess := range d.SessionsOf(id) {
		sess.endCall(room)
	}
}

// TellAll gives a notice to every session.
func (d *Directory) TellAll(kind update.LineKind, text string) {
	for _, sess := range d.Sessions() {
		sess.Tell(kind, text)
	}
}

// LeaveWord posts news to a player's inbox without waiting for the disk. A
// guest, who has none, is told only if online.
func (d *Directory) LeaveWord(id, text string) {
	account := store.AccountOf(id)
	if account == 0 {
		d.Tell(id, update.News, text)
		return
	}
	d.Disk.WriteInBackground(func() error {
		return d.Disk.Post(store.Item{To: account, Kind: store.ItemNews, Text: text})
	}, nil)
}

// ShowChallenges shows a player who is online their challenges to live matches.
func (d *Directory) ShowChallenges(id string, live []update.Challenge) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.byID[id]; p != nil {
		p.live = live
		d.showMe(p)
	}
}

// Awaited is what matches over days want of a player.
type Awaited struct {
	Turns      []string
	Challenges []update.Challenge
}

// ShowAwaited shows a player who is online what waits for them.
func (d *Directory) ShowAwaited(id string, awaited Awaited) {
	d.mu.Lock()
	defer d.mu.Unlock()
	p := d.byID[id]
	if p == nil {
		return
	}
	for _, room := range p.awaited.rooms() {
		if !slices.Contains(awaited.rooms(), room) {
			for _, sess := range p.sessions {
				sess.endCall(room)
			}
		}
	}
	p.awaited = awaited
	d.showMe(p)
}

func (a Awaited) rooms() []string {
	rooms := slices.Clone(a.Turns)
	for _, c := range a.Challenges {
		rooms = append(rooms, c.Room)
	}
	return rooms
}

// NotePlayed adds a match to a guest's history, which lasts as long as they stay.
func (d *Directory) NotePlayed(id string, match int64) {
	const kept = 50
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.byID[id]; p != nil && p.who().Account == 0 {
		p.played = append(p.played[max(0, len(p.played)-kept+1):], match)
	}
}

// Played returns what NotePlayed has kept of a player.
func (d *Directory) Played(id string) []int64 {
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.byID[id]; p != nil {
		return slices.Clone(p.played)
	}
	return nil
}

// GuestMatches is Played for the guest of that name, and reports whether there is one.
func (d *Directory) GuestMatches(guest string) ([]int64, bool) {
	who, err := d.FindOnline(guest)
	if err != nil || who.Account != 0 {
		return nil, false
	}
	return d.Played(who.ID), true
}
