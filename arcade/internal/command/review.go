package command

import (
	"fmt"

	"ssharcade/games/game"
)

// Review is the result of review.
type Review struct {
	ID    int64       `json:"id"`
	Notes []game.Note `json:"notes"`
}

// Answer lists the comments.
func (r Review) Answer() Answer {
	var said Answer
	for _, n := range r.Notes {
		if n.Text != "" {
			said = append(said, Prose(n.Text))
		}
	}
	if said == nil {
		return Answer{prose("The review has nothing to say about match %d.", r.ID)}
	}
	return said
}

func review(env Env, id int64) (Review, error) {
	r, err := replay(env, id)
	if err != nil {
		return Review{}, err
	}
	if r.Def.Review == nil {
		return Review{}, fmt.Errorf("matches of %s are not reviewed: replay %d lists the moves", r.Def.Title, r.ID)
	}
	env.stopMeter()
	notes := env.Session.Review(env.Session.Context(), r.Game, r.ID, r.Record, nil)
	return Review{ID: r.ID, Notes: append([]game.Note{}, notes...)}, nil
}
