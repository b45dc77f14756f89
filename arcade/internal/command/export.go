package command

import (
	"fmt"
	"strings"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// Export is the result of export.
type Export struct {
	ID       int64  `json:"id"`
	Game     string `json:"game"`
	Notation string `json:"text"`
	// Missing says why one of a player's matches has no Notation.
	Missing string `json:"missing,omitempty"`
	// SaveLine is the shell's command that puts it in a file.
	SaveLine string `json:"-"`
}

// Answer is the match in its game's notation, and nothing else.
func (e Export) Answer() Answer { return Answer{Prose(strings.TrimSuffix(e.Notation, "\n"))} }

func export(env Env, id int64) (Export, error) {
	r, err := replay(env, id)
	if err != nil {
		return Export{}, err
	}
	if r.Def.Export == nil {
		return Export{}, fmt.Errorf("%s has no notation of its own: replay %d lists the moves", r.Def.Title, r.ID)
	}
	report, err := reportOf(env, r.stored, r.Record)
	if err != nil {
		return Export{}, err
	}
	notation, err := r.Def.Export(report)
	if err != nil {
		return Export{}, fmt.Errorf("match %d cannot be exported: %w", r.ID, err)
	}
	return Export{ID: r.ID, Game: r.Game, Notation: notation, SaveLine: env.Address.Line(fmt.Sprintf("export %d > FILE", r.ID))}, nil
}

// reportOf gathers what a game is told of a match that it is to export.
func reportOf(env Env, m store.Match, record game.Replay) (report game.Report, err error) {
	shown := match(m)
	report = game.Report{Replay: record, ID: m.ID, Arcade: env.Arcade.Name(), Site: env.Address.Host, Began: shown.Ended.Add(-m.Length)}
	for _, p := range shown.Players {
		if p.Rating != 0 {
			report.Ratings = append(report.Ratings, p.Rating-p.Change)
		}
	}
	if len(report.Ratings) < len(m.Players) {
		report.Ratings = nil
	}
	report.Tournament, report.Round, err = tournament.Of(env.Store, m)
	return report, err
}
