package lobby

import (
	"cmp"
	"errors"
	"time"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// resumeWait is how long a match waits for its players after a restart. They
// cannot know when the server is back, so it is generous.
const resumeWait = 15 * time.Minute

// Start begins a match among players who need not be connected, and returns the
// name of its room, which waits for them as [room.Around] says. If it returns no
// error, the match is stored. The store's feed then gets its result with the
// spec's tag, exactly once, as a void one if the match is given up. A match over
// days waits for nobody: it sleeps, and its clock runs from now.
func (l *Lobby) Start(spec match.Spec, wait time.Duration) (roomName string, err error) {
	deal(spec.Game, spec.Entrants)
	if option.MoveTime(spec.Game, spec.Options) != 0 {
		return l.startOverDays(spec)
	}
	spec.Venue.Room = cmp.Or(spec.Venue.Room, name.Unguessable(spec.Game.ID))
	m, err := match.Arrange(l.env.Disk, spec)
	if err != nil {
		return "", err
	}
	r, err := l.host(m, wait, "")
	if err != nil { // The arcade is closing, and will find the match when it next starts.
		return spec.Venue.Room, nil //nolint:nilerr // The match has begun all the same.
	}
	return r.Name, nil
}

// deal gives the entrants who have no personal options a different choice each.
func deal(def *game.Def, entrants []match.Entrant) {
	for seat, dealt := range option.Deal(def, make([]game.Options, len(entrants))...) {
		if entrants[seat].Options == nil {
			entrants[seat].Options = dealt
		}
	}
}

// host opens a room around m, and returns once the room expects its players.
func (l *Lobby) host(m *match.Match, wait time.Duration, greeting string) (*room.Room, error) {
	r := room.Around(m, wait)
	// Its name may since have gone to another stored match, or to a game.
	if _, err := l.Game(name.Fold(r.Name)); err == nil || l.launch(r, 0) != nil {
		r.Name = name.Unguessable(r.Name)
		if err := l.launch(r, 0); err != nil {
			return nil, err
		}
	}
	r.Post(greeting) // It waits for the room, even with nothing to say.
	return r, nil
}

// resume opens a room around each match that was cut short. A match waits on
// the disk while its game is not on offer, and one that cannot go on is set
// aside, to be tried again at the next start.
func (l *Lobby) resume() error {
	log := l.env.Log
	journals, err := l.env.Disk.Journals()
	if errors.Is(err, store.ErrBadJournal) {
		log.Error(logSetAside, "err", err)
	} else if err != nil {
		return err
	}
	for _, j := range journals {
		if j.Game == "" { // It is one of those that cannot be read.
			l.setAside(j.Token)
			continue
		}
		def, err := l.Game(j.Game)
		if err != nil {
			log.Info("a match waits for its game to be offered again", "game", j.Game, "room", j.Room)
			continue
		}
		m, err := match.Resume(l.env.Disk, def, j)
		if errors.Is(err, match.ErrNotKept) {
			log.Warn("a match cannot resume and is void", "game", j.Game, "room", j.Room, "err", err)
			match.Void(l.env.Disk, j.Token)
			continue
		}
		if errors.Is(err, match.ErrUnplayable) {
			log.Error(logSetAside, "journal", j.Token, "game", j.Game, "room", j.Room, "err", err)
			l.setAside(j.Token)
			continue
		}
		if err == nil {
			_, err = l.host(m, max(resumeWait, option.Plan(def, m.Options()).Grace), "The arcade restarted. The clock is stopped until everyone is back.")
		}
		if err != nil {
			return err
		}
	}
	return l.resumeOverDays()
}

// resumeOverDays stops the time of the matches over days whose games are not on
// offer, and starts it again for those that can now go on.
func (l *Lobby) resumeOverDays() error {
	var games []string
	for _, def := range l.games {
		games = append(games, def.ID)
	}
	if err := l.env.Disk.SetAsideOtherGames(games); err != nil {
		return err
	}
	rooms, err := l.env.Disk.RoomsSetAside()
	for _, roomName := range rooms {
		_, _ = l.load(roomName) // It reinstates the match, or reports it again.
	}
	return err
}

// logSetAside is the log's line for a journal that cannot be read or played.
const logSetAside = "a match cannot resume; its journal is kept"

// setAside takes a match out of play, and tells its players.
func (l *Lobby) setAside(token string) {
	accounts, err := l.env.Disk.SetAside(token)
	if err == nil { // If not, whoever next loads it tries again.
		l.refresh(accounts...)
	}
}

// world returns the one room of a game's lasting world, opening it on first use.
func (l *Lobby) world(def *game.Def) (*room.Room, error) {
	l.matching[def].Lock()
	defer l.matching[def].Unlock()
	if r := l.named(def.ID); r != nil {
		return r, nil
	}
	m, err := match.OpenWorld(l.env.Disk, def, l.spaces[def])
	if err != nil {
		l.env.Log.Error("cannot open the world", "game", def.ID, "err", err)
		return nil, errors.New(def.Title + " cannot be opened just now (the host has been told)")
	}
	r := room.Around(m, 0)
	r.Name, r.Quick = def.ID, true
	return r, l.launch(r, 0)
}

// WorldSize returns the bytes of memory that the open lasting worlds take.
func (l *Lobby) WorldSize() (size int64) {
	for _, space := range l.spaces {
		size += space.Used.Load()
	}
	return size
}

// EraseDeleted has each lasting world forget the deleted accounts that the
// store lists for it. It does not wait.
func (l *Lobby) EraseDeleted() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, def := range l.games {
		if def.Lasting && !l.closed {
			l.env.Workers.Go(func() { l.erase(def) })
		}
	}
}

// erase tells a world of the accounts listed for it, again and again until the
// list is empty. If the world cannot be opened, they stay listed for next time.
func (l *Lobby) erase(def *game.Def) {
	for open := true; open; open = update.Sleep(l.env.Ctx, 5*time.Second) {
		accounts, err := l.env.Disk.Erasures(def.ID)
		if err != nil {
			continue
		}
		if len(accounts) == 0 {
			return
		}
		r, err := l.world(def)
		if err != nil {
			return
		}
		r.Forget(accounts)
	}
}
