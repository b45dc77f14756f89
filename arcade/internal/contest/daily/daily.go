// Package daily runs the daily challenges: it makes each day's puzzles, gives
// every player one try at each, and keeps them secret from those who have not had it.
// It also sets puzzles for practice.
package daily

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/arcade/localtime"
	"ssharcade/games/game"
)

// A Service holds an arcade's daily challenges. It is safe for concurrent use.
type Service struct {
	env    *room.Env
	lobby  *lobby.Lobby
	games  []*game.Def // Those that have a daily.
	zone   *time.Location
	secret []byte

	puzzles sync.Map // From a challenge to its func() (game.Puzzle, error).
}

// A challenge is one game on one day. Those who cannot be on the day's table get
// an unranked one, whose puzzle tells them nothing of the ranked one.
type challenge struct {
	def      *game.Def
	day      string
	unranked bool
}

// mark tells the two challenges of a game and day apart.
func (c challenge) mark() string {
	if c.unranked {
		return store.UnrankedMark
	}
	return ""
}

// name is what the day's puzzle is stored and seeded under.
func (c challenge) name() string { return c.def.ID + c.mark() }

// Open makes each day's puzzles shortly before the day begins, until the arcade
// closes. Days end at midnight in zone.
func Open(env *room.Env, l *lobby.Lobby, games []*game.Def, zone *time.Location) (*Service, error) {
	secret, err := env.Disk.DailySecret()
	if err != nil {
		return nil, err
	}
	games = slices.DeleteFunc(slices.Clone(games), func(def *game.Def) bool { return def.Daily == nil })
	svc := &Service{env: env, lobby: l, games: games, zone: zone, secret: secret}
	env.Workers.Go(svc.prepare)
	return svc, nil
}

func (svc *Service) today() string { return svc.dayAt(time.Now()) }

func (svc *Service) dayAt(t time.Time) string { return localtime.Day(t.In(svc.zone)) }

// midnight returns when today ends.
func (svc *Service) midnight() time.Time { return localtime.DayEnd(time.Now().In(svc.zone)) }

func (svc *Service) prepare() {
	const ahead = 5 * time.Minute
	// The time to wake is past in those last minutes.
	for open := true; open; open = update.Sleep(svc.env.Ctx, max(time.Minute, time.Until(svc.midnight())-ahead)) {
		today, soon := svc.today(), svc.dayAt(time.Now().Add(ahead))
		for key := range svc.puzzles.Range {
			if key.(challenge).day < today {
				svc.puzzles.Delete(key)
			}
		}
		for _, day := range []string{today, soon} {
			for _, def := range svc.games {
				for _, unranked := range []bool{false, true} {
					_, _ = svc.puzzle(challenge{def, day, unranked}) // A failure has been logged, and a player's call tries again.
				}
			}
		}
	}
}

func (svc *Service) seed(c challenge) uint64 {
	mac := hmac.New(sha256.New, svc.secret)
	fmt.Fprint(mac, c.name(), " ", c.day)
	return binary.BigEndian.Uint64(mac.Sum(nil)) | 1 // A match takes zero to mean any seed.
}

// puzzle returns the puzzle of a challenge, which is made only once.
func (svc *Service) puzzle(c challenge) (game.Puzzle, error) {
	get, _ := svc.puzzles.LoadOrStore(c, sync.OnceValues(func() (game.Puzzle, error) {
		p, err := svc.env.Disk.Puzzle(c.day, c.name())
		if errors.Is(err, store.ErrNotFound) { // The first try stores it.
			err = think.Guard(func() error {
				if p = c.def.Daily.Make(svc.seed(c)); c.unranked {
					p.Task += " (unranked)"
				}
				return nil
			})
		}
		if err != nil {
			svc.puzzles.Delete(c)
			svc.env.Log.Error("cannot set a daily challenge", "game", c.def.ID, "err", err)
			return p, errors.New("the daily challenge of " + c.def.Title + " cannot be set just now (the host has been told)")
		}
		return p, nil
	}))
	return get.(func() (game.Puzzle, error))()
}

// tagFormat marks a try with its day, its game and its player's account.
const tagFormat = "daily:%s %s %d"

// dayOf returns the day of the challenge that a tag marks, if it marks one.
func dayOf(tag string) (day string, ok bool) {
	_, err := fmt.Sscanf(tag, tagFormat, &day, new(string), new(int64))
	return day, err == nil
}
