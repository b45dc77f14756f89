package room

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
)

// ResultSize is the bytes of a match's rows, which are kept for good.
const ResultSize = 1 << 10

// seriesPause is how long a result stays on show before a series goes on.
const seriesPause = 8 * time.Second

// A series is the score of a room's matches. Each member holds their own wins.
type series struct {
	lineup []*member // Of its latest match.
	// winner has taken the series, which only one with first-to can have.
	winner *member
}

// resume carries the score into a new match. It starts afresh after a
// winner, and unless two of the last match's players play on.
func (s *series) resume(lineup []*member) {
	staying := 0
	for _, m := range lineup {
		if slices.Contains(s.lineup, m) {
			staying++
		}
	}
	if staying < 2 || s.winner != nil {
		for _, m := range lineup {
			m.wins = 0
		}
	}
	*s = series{lineup: lineup}
}

func winsOf(lineup []*member) (all []update.Wins) {
	for _, m := range lineup {
		all = append(all, update.Wins{Name: m.Name, Wins: m.wins})
	}
	return all
}

// scoreSeries counts the match that has just ended. It returns the news if that
// has decided the series.
func (s *state) scoreSeries() (news string) {
	winner := s.winner()
	if winner != nil {
		winner.wins++
	}
	switch target := s.Options.Int(option.FirstTo); {
	case target == 0:
	case winner != nil && winner.wins == target:
		s.series.winner = winner
		var score []string
		for _, sess := range slices.SortedStableFunc(slices.Values(winsOf(s.lineup)), func(x, y update.Wins) int { return y.Wins - x.Wins }) {
			score = append(score, fmt.Sprint(sess.Wins))
		}
		news = winner.Name + " won the series " + strings.Join(score, "-")
		s.post(news + ".")
	case len(s.players) > 1 && !slices.ContainsFunc(s.players, cannotStore):
		s.countdown.at = time.Now().Add(seriesPause)
	}
	return news
}

// cannotStore charges a player's address for a match that nobody asked for, and
// reports whether that was refused.
func cannotStore(m *member) bool { return m.session != nil && m.session.Meter.Store(ResultSize) != nil }

// midSeries reports whether the finished match leaves a series to be decided.
func (s *state) midSeries() bool {
	return s.phase() == update.Over && s.Options.Int(option.FirstTo) != 0 && s.series.winner == nil && len(s.players) > 1
}
