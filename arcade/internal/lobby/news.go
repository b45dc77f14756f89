package lobby

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Post adds a line to the lobby's chat, and returns the latest lobby with it.
func (l *Lobby) Post(line update.Line) *update.Lobby {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.chat = update.Append(l.chat, line, update.ChatToKeep(l.chat))
	l.bulletin.Touch()
	echo := *l.bulletin.Latest.Load()
	echo.Chat, echo.Version = l.chat, l.bulletin.Version.Load()
	return &echo
}

// Calling implements [room.Directory].
func (l *Lobby) Calling(r *room.Room, owner, text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.report(r, owner, text) {
		l.calls[l.feed[len(l.feed)-1].Seq] = r.Number
	}
}

// Finished implements [room.Directory].
func (l *Lobby) Finished(r *room.Room, owner, summary string) {
	l.finished.Add(1)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.report(r, owner, r.Game.Title+": "+summary)
	for next := range l.inviting { // Those who queue for the next round hear of this one.
		if r.Queued() && next.Game == r.Game && next.Queued() {
			l.env.Workers.Go(func() { next.Post(summary) }) // One room must never wait for another.
		}
	}
}

// Achieved implements [room.Directory].
func (l *Lobby) Achieved(r *room.Room, feat game.Feat) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.report(r, feat.Player.ID, r.Game.Title+": "+update.Labelled(feat.Player.Name, feat.Player.Program)+" "+feat.Deed+".")
}

// Report adds a line to the feed, unless the player whose doing it is has been
// in the news too much.
func (l *Lobby) Report(player, text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.addNews(player, text)
}

// report adds news of a public room to the feed. l.mu must be held.
func (l *Lobby) report(r *room.Room, owner, text string) bool {
	return r.Listed() && l.addNews(owner, text)
}

func (l *Lobby) addNews(owner, text string) bool {
	const kept = 20
	if owner != "" && !l.news.Bucket(owner).Allow() {
		return false
	}
	if len(l.feed) == kept {
		delete(l.calls, l.feed[0].Seq)
	}
	l.feed = update.Append(l.feed, update.Line{Kind: update.News, Text: text}, kept)
	l.bulletin.Touch()
	return true
}

// Now returns the lobby as it is now.
func (l *Lobby) Now() *update.Lobby {
	l.listingMu.Lock()
	defer l.listingMu.Unlock()
	latest := l.bulletin.Latest.Load()
	if version := l.bulletin.Version.Load(); latest.Version != version {
		latest = l.snapshot(version)
		l.bulletin.Latest.Store(latest)
	}
	return latest
}

func (l *Lobby) snapshot(version uint64) *update.Lobby {
	online := l.env.People.Online()
	now := &update.Lobby{Version: version, Playing: map[string]int{}, People: make([]update.Person, len(online))}
	slices.SortFunc(online, func(x, y people.Presence) int { return strings.Compare(x.Order, y.Order) })

	l.mu.Lock()
	defer l.mu.Unlock()
	for i, p := range online {
		now.People[i] = l.whereabouts(p)
	}
	var public []*room.Room
	for r, s := range l.summaries {
		now.Playing[r.Game.ID] += s.People
		if r.Listed() && s.Seated > 0 {
			public = append(public, r)
		}
	}
	slices.SortFunc(public, func(x, y *room.Room) int { return cmp.Compare(x.Number, y.Number) })
	now.Rooms = make([]update.Listing, len(public))
	for i, r := range public {
		now.Rooms[i] = l.summaries[r].Listing
	}
	now.Rooms = append(now.Rooms, l.offered...)
	// A call for players lasts only while it can be answered.
	now.Chat, now.Feed = l.chat, slices.DeleteFunc(slices.Clone(l.feed), func(line update.Line) bool {
		number, isCall := l.calls[line.Seq]
		s := l.summaries[l.numbered(number)]
		return isCall && (!s.Open || s.Phase != update.Waiting)
	})
	return now
}

// whereabouts says where p is: at their seat, or else wherever a session
// watches. l.mu must be held.
func (l *Lobby) whereabouts(p people.Presence) update.Person {
	who := update.Person{Name: p.Name, Guest: p.Account == 0, ID: p.ID, Program: p.Program}
	s, role := l.bestSeat(p.ID), update.RolePlayer
	if s.claim != room.Seated {
		s.room = l.numbered(p.Room)
		if in := l.summaries[s.room]; !in.OverDays || !slices.Contains(in.Names, p.Name) {
			role = update.RoleWatcher
		}
	}
	if s.room != nil {
		who.Game, who.Role = s.room.Game.ID, role
		if s.room.Listed() {
			who.Room = s.room.Name
		}
	}
	return who
}

// publish sends changes to those in the lobby. It pauses for longer the more of
// them there are, so that a crowd of N arriving costs about N redraws.
func (l *Lobby) publish() {
	const (
		leastPause     = 100 * time.Millisecond
		pausePerViewer = time.Millisecond
	)
	for ctx := l.env.Ctx; ; {
		select {
		case <-l.bulletin.Changed:
		case <-ctx.Done():
			return
		}
		now := l.Now()
		viewers := slices.DeleteFunc(l.env.People.Sessions(), func(sess *people.Session) bool { return sess.Room() != 0 })
		update.WakeCrowd(ctx, viewers, func(sess *people.Session) { sess.ShowLobby(now) })
		update.Sleep(ctx, max(leastPause, time.Duration(len(viewers))*pausePerViewer))
	}
}
