package arcade

import (
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Join seats the player in a room, or asks its owner where the game wants that.
// Joining a room where the player has a seat brings it to this session.
func (s *Session) Join(roomName string, chosen game.Options) error {
	defer s.player.Act()()
	return s.a.lobby.Join(s.player, roomName, chosen)
}

// Watch shows the player a room without seating them.
func (s *Session) Watch(roomName string) error {
	defer s.player.Act()()
	if err := s.Dailies().CheckWatch(roomName); err != nil {
		return err
	}
	return s.a.lobby.Watch(s.player, roomName)
}

// Do makes a move, in the game's own words. Where the game promises it, the
// move is stored by the time Do returns nil.
func (s *Session) Do(move string) error {
	// Any move in a world may be seen by a crowd, so a flood of them is slowed.
	if r := s.a.lobby.RoomOf(s.player); r != nil && r.Game.Lasting && s.a.worldMoves.Bucket(s.player.Who().ID).Wait(s.Context()) != nil {
		return people.ErrSignedOut
	}
	return s.ask(func(r *room.Room, ps *people.Session) error { return r.Do(ps, move) })
}

// Leave returns to the lobby, forfeiting any match unless it is one over days or
// still waits for its players. It also withdraws a request to join.
func (s *Session) Leave() error { return s.ask((*room.Room).Leave) }

// Start is the owner's: it starts the match now. In a quick room it seats bots
// if they are needed, and after a match it is the same as Again.
func (s *Session) Start() error {
	if s.isAtResult() {
		return s.Again()
	}
	return s.ask((*room.Room).Start)
}

// Wait puts off the start of a quick room, to give people time to come.
func (s *Session) Wait() error { return s.ask((*room.Room).Wait) }

// AddBot is the owner's: it seats a bot.
func (s *Session) AddBot(level game.Level) error {
	return s.ask(func(r *room.Room, ps *people.Session) error { return r.AddBot(ps, level) })
}

// Again asks for a rematch or the next puzzle, or rejoins the back of the game's queue.
func (s *Session) Again() error {
	if r := s.a.lobby.RoomOf(s.player); r != nil && option.IsPractice(r.Options) && s.isAtResult() {
		return s.Dailies().Practise(r.Game)
	}
	if f := s.Now().Frame; f.Role == update.RolePlayer && f.Room.Phase == update.Over && (f.Room.Plan.Queue || f.Room.OverDays && f.Room.Contest == "") {
		p := lobby.Proposal{Game: f.Room.Game, Options: f.Room.Options}
		if f.Room.OverDays { // A new challenge, which starts the match if they have asked too.
			p.Opponent = f.Room.Result.Places[1-f.Seat].Name
		}
		outcome, err := s.Propose(p)
		if outcome.OverDays && !outcome.Started {
			s.player.Tell(update.News, "You have challenged "+p.Opponent+" to another match.")
		}
		return err
	}
	if err := s.a.lobby.CheckPace(s.player); err != nil {
		return err
	}
	return s.ask((*room.Room).Again)
}

func (s *Session) isAtResult() bool {
	r := s.Now().Room
	return r != nil && r.Phase == update.Over
}

// Line puts a watcher of a room for two in line for a seat. After a match, it
// lets the next in line take the loser's seat, or the player's own unless they won.
func (s *Session) Line() error { return s.ask((*room.Room).Line) }

// ask makes a request of the room that this session is in.
func (s *Session) ask(request func(*room.Room, *people.Session) error) error {
	defer s.player.Act()()
	if r := s.a.lobby.RoomOf(s.player); r != nil {
		return request(r, s.player)
	}
	return room.ErrNotHere
}
