package arcade

import (
	"errors"
	"strings"

	"ssharcade/games/game"
)

var (
	errNoRoom    = errors.New("you are not in a room: play, create or join one first")
	errSignedOut = errors.New("you are signed out")
)

// Do makes a move, in the game's own words. Where the game promises it, the
// move is stored by the time Do returns nil.
func (s *Session) Do(move string) error {
	// Any move in a world may be heard by others, so a flood of them is slowed.
	if r := s.actingIn(); r != nil && r.plan.Speech != "" {
		p := s.player.Load()
		if verb, _, _ := strings.Cut(move, " "); strings.EqualFold(verb, r.plan.Speech) {
			if err := s.checkVoice(p); err != nil {
				return err
			}
		}
		if p.worldMoves.Wait(s.ctx) != nil {
			return errSignedOut
		}
	}
	return s.ask(opDo, move)
}

// Leave returns to the lobby, forfeiting any match. It also withdraws a request
// to join.
func (s *Session) Leave() error { return s.ask(opLeave, "") }

// Start is the owner's: it starts the match now. In a quick room it seats bots
// if they are needed, and after a match it is the same as Again.
func (s *Session) Start() error {
	if r := s.Now().Room; r != nil && r.Phase == Over {
		return s.Again()
	}
	return s.ask(opStart, "")
}

// Wait puts off the start of a quick room, to give people time to come.
func (s *Session) Wait() error { return s.ask(opWait, "") }

// AddBot is the owner's: it seats a bot.
func (s *Session) AddBot(level game.Level) error { return s.ask(opBot, string(level)) }

// Again asks for a rematch, or rejoins the back of the game's queue.
func (s *Session) Again() error {
	if f := s.Now().Frame; f.Role == RolePlayer && f.Room.Phase == Over && f.Room.Plan.Queue {
		return s.Play(f.Room.Game, f.Room.Options)
	}
	if err := s.checkPace(); err != nil {
		return err
	}
	return s.ask(opAgain, "")
}

// ask sends a request to the room that this window is in.
func (s *Session) ask(what op, text string) error {
	_, done := s.act()
	defer done()
	r := s.actingIn()
	if r == nil {
		return errNoRoom
	}
	req := s.request(what)
	req.text = text
	if what == opDo && r.def.Archive != nil {
		req.admin, req.muted = s.IsAdmin(), s.checkMute() != nil
	}
	return r.call(req)
}

func (s *Session) request(what op) request {
	p := s.player.Load()
	who, _ := s.a.who(p)
	return request{op: what, session: s, player: p, who: who}
}
