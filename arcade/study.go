package arcade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/games/game"
)

// Review returns the game's comments on the stored match with the given ID. It
// may think for a few seconds, within the budget of the visitor's address, and
// meanwhile hands those so far to show, unless it is nil.
func (s *Session) Review(ctx context.Context, gameID string, id int64, replay game.Replay, show func([]game.Note)) []game.Note {
	def, err := s.a.lobby.Game(gameID)
	if err != nil || def.Review == nil {
		return nil
	}
	notes, err := s.a.reviewer.Review(ctx, s.player.Meter, def, id, replay, show)
	if err != nil {
		s.a.log.Error("review panicked", "game", gameID, "match", id, "err", err)
	}
	return notes
}

// CheckStudy refuses to let a finished match be studied while its puzzle is still set.
func (s *Session) CheckStudy(m store.Match) error {
	if s.a.dailies.IsOpen(m) {
		return errors.New("today's daily challenge can be studied from tomorrow")
	}
	return nil
}

// Consult returns the hard bot's move for a seat, within the budget of the
// visitor's address. way holds the views that led to the one in question, which
// is last. It is refused if it could help in a match that the player is playing.
func (s *Session) Consult(def *game.Def, way []game.View, seat game.Seat) (move string, err error) {
	err = s.analyse(def, way, func(ctx context.Context) bool {
		move = def.Bot(game.Hard, match.NewSeed()).Move(ctx, way[len(way)-1], seat)
		return move != ""
	})
	return move, err
}

// Compare reports whether the move that led to the last view of way was about as
// good as the one that led to best. It is limited and refused as Consult is.
func (s *Session) Compare(def *game.Def, way []game.View, best game.View) (good bool, err error) {
	if def.Study.AsGood == nil {
		return false, nil
	}
	err = s.analyse(def, way, func(ctx context.Context) (known bool) {
		good, known = def.Study.AsGood(ctx, way[len(way)-1], best)
		return known
	})
	return good, err
}

// analyse runs a thought about the views on a way, which reports whether it found an answer.
func (s *Session) analyse(def *game.Def, way []game.View, thought func(context.Context) bool) (err error) {
	const longestWait = 8 * time.Second
	if err := s.checkNotPlaying(def, way); err != nil {
		return err
	}
	answered := false
	ctx, cancel := context.WithTimeout(s.Context(), longestWait)
	defer cancel()
	s.a.pool.Think(ctx, s.player.Meter, false, func() {}, func(ctx context.Context) {
		err = think.Guard(func() error {
			answered = thought(ctx)
			return nil
		})
	})
	switch {
	case err != nil:
		s.a.log.Error("bot panicked in a replay", "game", def.ID, "err", err)
		return errors.New("the engine has failed here (the host has been told)")
	case !answered:
		return errors.New("the engine is busy: try again in a moment")
	}
	return nil
}

// checkNotPlaying refuses a player who is in a live match of the game, in any
// window, or who has one over days at a position on the way.
func (s *Session) checkNotPlaying(def *game.Def, way []game.View) error {
	if s.a.lobby.IsPlaying(s.player.Who().ID, def.ID) {
		return fmt.Errorf("the engine is off until your match of %s is over", def.Title)
	}
	matches, err := s.Matches("")
	if err != nil {
		return err
	}
	for _, m := range matches {
		if m.Game != def.ID {
			continue
		}
		live, err := s.Position(m.Room)
		if err != nil {
			return err
		}
		position := def.Study.Position
		if position == nil || slices.ContainsFunc(way, func(v game.View) bool { return position(v) == position(live.View) }) {
			return fmt.Errorf("the engine is off here: it could help in your match %s", m.Room)
		}
	}
	return nil
}
