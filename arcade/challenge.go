package arcade

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/name"
	"ssharcade/games/game"
)

// Challenge opens a private room and invites someone online to it. The match
// starts when they accept.
func (s *Session) Challenge(opponent, gameID string, chosen game.Options) error {
	p, done := s.act()
	defer done()
	a := s.a
	def, chosen, err := a.choose(gameID, chosen)
	if err != nil {
		return err
	}
	other, who, err := a.findOnline(opponent)
	if err != nil {
		return err
	}
	r := a.newRoom(def, chosen)
	switch {
	case other == p:
		return errors.New("you cannot challenge yourself")
	case r.plan.DropIn || r.plan.MaxSeats < 2:
		return fmt.Errorf("that kind of %s has no match for two to challenge someone to", def.Title)
	}
	if err := s.checkVoice(p); err != nil {
		return err
	}
	r.name, r.private, r.plan.Vetted = unguessable(def.ID), true, false
	r.invited, r.invitedName = other, who.name
	return s.takeSeat(p, func(req request) (*room, error) {
		req.options = chosen
		return r, a.openRoom(r, req)
	})
}

// Accept lets in someone who asked to join the player's room, or takes up their
// challenge. The name may be empty if only one person is waiting.
func (s *Session) Accept(from string) error {
	c, ok := s.challengeFrom(from)
	if !ok {
		return s.answerAsker(opAccept, from)
	}
	p, done := s.act()
	defer done()
	return s.join(p, c.room, nil)
}

// Reject turns away someone who asked to join, sends a bot away, or declines a
// challenge. The name may be empty if only one person is waiting.
func (s *Session) Reject(from string) error {
	c, ok := s.challengeFrom(from)
	if !ok {
		return s.answerAsker(opReject, from)
	}
	return s.turnDown(c, "declined")
}

func (s *Session) turnDown(c Challenge, how string) error {
	req := s.request(opDecline)
	req.text = how
	return c.room.call(req)
}

func (s *Session) answerAsker(what op, from string) error {
	err := s.ask(what, from)
	if pending := s.Now().Me.Challenges; err != nil && from == "" && len(pending) > 1 {
		return fmt.Errorf("%d people have challenged you: name one, such as %s", len(pending), pending[0].From)
	}
	if errors.Is(err, errNoRoom) {
		return errors.New("there is no such challenge or request to answer: it may have been withdrawn")
	}
	return err
}

func (s *Session) challengeFrom(from string) (Challenge, bool) {
	now := s.Now()
	if from == "" && now.Room != nil && len(now.Room.Asking) > 0 {
		return Challenge{}, false
	}
	for _, c := range now.Me.Challenges {
		if name.Fold(c.From) == name.Fold(from) || from == "" && len(now.Me.Challenges) == 1 {
			return c, true
		}
	}
	return Challenge{}, false
}

// invite delivers the room's challenge, once its owner has sat down.
func (r *room) invite(from identity) {
	a, p := r.a, r.invited
	a.mu.Lock()
	busy := p.seat != nil && p.seat.listed.Phase == Playing
	p.challenges = append(p.challenges, Challenge{From: from.name, Game: r.def.ID, Room: r.name, Options: r.options, room: r, fromID: from.id})
	p.showMe() // Which leaves it out if the challenger is ignored.
	a.mu.Unlock()
	if busy {
		r.post(r.invitedName + " is playing just now, and will see your challenge afterwards.")
	}
}

// withdrawChallenge takes back the room's challenge, if it has one.
func (r *room) withdrawChallenge() {
	p := r.invited
	if p == nil {
		return
	}
	r.invited, r.invitedName, r.stale = nil, "", true
	r.a.mu.Lock()
	defer r.a.mu.Unlock()
	p.challenges = slices.DeleteFunc(p.challenges, func(c Challenge) bool { return c.room == r })
	p.showMe()
}

func (r *room) decline(req request) error {
	if r.invited != req.player {
		return errors.New("that challenge has been withdrawn")
	}
	r.close(r.invitedName + " " + req.text + " your challenge.")
	return nil
}
