package arcade

import (
	"ssharcade/arcade/internal/lobby"
	"ssharcade/games/game"
)

// LobbyOf lets tests start matches as the arcade's own parts do.
func LobbyOf(a *Arcade) *lobby.Lobby { return a.lobby }

// Play, Create and Challenge are the tests' short ways to call Propose.

func (s *Session) Play(gameID string, chosen game.Options) error {
	_, err := s.Propose(lobby.Proposal{Game: gameID, Options: chosen})
	return err
}

func (s *Session) Create(gameID, roomName string, chosen game.Options, private bool) error {
	_, err := s.Propose(lobby.Proposal{Game: gameID, Options: chosen, Room: roomName, Private: private})
	return err
}

func (s *Session) Challenge(opponent, gameID string, chosen game.Options) error {
	_, err := s.Propose(lobby.Proposal{Game: gameID, Options: chosen, Opponent: opponent})
	return err
}
