package daily

import (
	"errors"
	"fmt"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/games/game"
)

// A Challenge is one of today's, as one player stands with it.
type Challenge struct {
	Game string `json:"game"`
	Day  string `json:"day"`
	Task string `json:"task"`
	// Unranked says why the player has another puzzle than the day's table, if they do.
	Unranked string `json:"unranked,omitempty"`
	// Ends is when the next one comes.
	Ends   time.Time `json:"ends"`
	Played bool      `json:"played"`
	Streak int       `json:"streak"`
	// Players counts those on the day's table. Place is zero for one who is not on it, or scored nothing.
	Players int `json:"players"`
	Place   int `json:"place,omitempty"`
	// Match, Result and Share are set once it is Played. Share is the lines to paste to friends.
	Match  int64    `json:"match,omitempty"`
	Result string   `json:"result,omitempty"`
	Share  []string `json:"share,omitempty"`
	// Link leads a browser to the challenges. It is for the caller to set.
	Link string `json:"link,omitempty"`
}

// A Standing is a line of the day's table.
type Standing struct {
	Place  int // Zero for a try that scored nothing.
	Name   string
	Score  int
	Result string
}

// Today returns each game's challenge.
func (sess Session) Today() ([]Challenge, error) {
	day, all := sess.svc.today(), []Challenge{}
	tries, err := sess.tries(day)
	if err != nil {
		return nil, err
	}
	for _, def := range sess.svc.games {
		why, err := sess.whyUnranked(def.ID, day, tries[def.ID])
		if err != nil {
			return nil, err
		}
		p, err := sess.svc.puzzle(challenge{def, day, why != ""})
		if err != nil {
			return nil, err
		}
		c := Challenge{Game: def.ID, Day: day, Task: p.Task, Unranked: why, Ends: sess.svc.midnight().UTC(), Match: tries[def.ID].Match}
		if err := sess.fillIn(&c, def); err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

func (sess Session) fillIn(c *Challenge, def *game.Def) error {
	st, account := sess.svc.env.Disk.Store, sess.player.Who().Account
	standing, err := st.DailyPlace(c.Day, c.Game, account)
	if err != nil {
		return err
	}
	c.Place, c.Players = standing.Place, standing.Players
	if c.Streak, err = streakOn(st, account, c.Game, c.Day); err != nil || c.Match == 0 {
		return err
	}
	archive := sess.player.Archive()
	played, err := archive.Matches([]int64{c.Match})
	if err != nil {
		return err
	}
	c.Played, c.Result = true, result(def, played[0].Players[0].Score, played[0].Length)
	c.Share = []string{fmt.Sprintf("%s daily, %s: %s", def.Title, c.Day, c.Task), c.Result}
	if c.Streak > 1 {
		c.Share[1] += fmt.Sprintf(", streak %d", c.Streak)
	}
	_, record, err := archive.Replay(c.Match)
	if errors.Is(err, store.ErrReplayExpired) {
		return nil
	}
	c.Share = append(c.Share, trace(def, record)...)
	return err
}

// place returns the place of a line of the day's table. A try that scored nothing
// has none, or else the quickest to give up would lead.
func place(table []store.DailyStanding, i int) int {
	if table[i].Score == 0 {
		return 0
	}
	return i + 1
}

// trace returns the game's picture of a try, or nothing if it no longer plays.
func trace(def *game.Def, record game.Replay) (lines []string) {
	_ = think.Guard(func() error {
		state, err := record.Play(def, len(record.Events))
		if err == nil && def.Daily.Trace != nil {
			lines = def.Daily.Trace(state.View(0))
		}
		return err
	})
	return lines
}

func result(def *game.Def, score int, took time.Duration) string {
	seconds := int(took.Seconds())
	if took >= time.Hour {
		return fmt.Sprintf("%s in %d:%02d:%02d", def.Daily.Verdict(score), seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%s in %d:%02d", def.Daily.Verdict(score), seconds/60, seconds%60)
}

// Table returns the first lines of today's table for a game.
func (sess Session) Table(def *game.Def, length int) ([]Standing, error) {
	c, err := sess.svc.todayOf(def)
	if err != nil {
		return nil, err
	}
	stored, err := sess.svc.env.Disk.DailyTable(c.day, def.ID, length)
	if err != nil {
		return nil, err
	}
	var table []Standing
	for i, s := range stored {
		table = append(table, Standing{place(stored, i), s.Name, s.Score, result(def, s.Score, time.Duration(s.Millis)*time.Millisecond)})
	}
	return table, nil
}
