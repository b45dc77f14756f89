package arcade

import (
	"errors"
	"slices"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
)

// Key returns the fingerprint of the key that this session came in with, if any.
func (s *Session) Key() string { return s.player.Key }

// Rename gives the player a name, or a new one. With a key, the first name
// makes an account, and the name is theirs from then on.
func (s *Session) Rename(typed string) error {
	defer s.player.Act()()
	if err := s.checkUnseated("change your name"); err != nil {
		return err
	}
	defer s.a.tournaments.Changed(s.player.Who().Account)
	if err := s.player.Rename(typed); err != nil {
		return err
	}
	s.a.lobby.Renamed(s.player.Who())
	if r, _ := s.a.lobby.SeatOf(s.player.Who().ID); r != nil { // It was held for a guest of that name.
		return s.a.lobby.Join(s.player, r.Name, nil)
	}
	return nil
}

// Link adds this session's key to the account that gave out the code, and makes
// the session that player's.
func (s *Session) Link(code string) error {
	defer s.player.Act()()
	if slices.ContainsFunc(s.a.people.SessionsOf(s.player.Who().ID), func(ps *people.Session) bool { return ps.Room() != 0 }) {
		return errors.New("leave your room before you link this device")
	}
	if err := s.checkUnseated("link this device"); err != nil {
		return err
	}
	defer s.a.lobby.Welcome(s.player)
	return s.player.Link(code)
}

// DeleteAccount forfeits the player's matches over days, erases the player and
// signs out all their sessions.
func (s *Session) DeleteAccount() error {
	defer s.player.Act()()
	if err := s.checkUnseated("delete your account"); err != nil {
		return err
	}
	return s.a.deleteAccount(s.player)
}

func (a *Arcade) deleteAccount(ps *people.Session) error {
	if err := a.lobby.Retire(ps); err != nil {
		return err
	}
	if err := ps.DeleteAccount(); err != nil {
		return err
	}
	a.lobby.EraseDeleted()
	a.tournaments.Changed(ps.Who().Account)
	return nil
}

// checkUnseated refuses to change who a player is while a room knows them.
func (s *Session) checkUnseated(toDo string) error {
	switch r, claim := s.a.lobby.SeatOf(s.player.Who().ID); claim {
	case room.Seated:
		return errors.New("leave your room before you " + toDo)
	case room.Expected:
		return errors.New("your match in " + r.Name + " is waiting: finish it before you " + toDo)
	default:
		return nil
	}
}
