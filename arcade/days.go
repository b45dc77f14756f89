package arcade

import (
	"errors"
	"slices"

	"ssharcade/arcade/internal/store"
)

// Forfeit gives up a match over days.
func (s *Session) Forfeit(roomName string) error {
	defer s.player.Act()()
	return s.a.lobby.Forfeit(s.player, roomName)
}

// Matches returns the player's matches over days, first those that wait for
// them. Given a name, it returns the public ones of that player.
func (s *Session) Matches(player string) ([]store.OpenMatch, error) {
	who, me := s.player.Who(), s.player.Who()
	if player != "" {
		var err error
		if who, err = s.a.people.Find(player); err != nil {
			return nil, err
		}
	}
	matches, err := s.a.lobby.Matches(who.Account)
	return slices.DeleteFunc(matches, func(m store.OpenMatch) bool { return m.Private && who.ID != me.ID }), err
}

// Invitations returns the stored ones that the player has made or been sent, oldest first.
func (s *Session) Invitations() ([]store.Invitation, error) {
	offers, err := s.a.lobby.Invitations(s.player.Who().Account)
	ignored := s.Now().Me.IgnoredIDs
	return slices.DeleteFunc(offers, func(inv store.Invitation) bool { return slices.Contains(ignored, inv.From.ID) }), err
}

// Next shows the most urgent other match over days that waits for the player.
func (s *Session) Next() error {
	matches, err := s.Matches("")
	if err != nil {
		return err
	}
	matches = slices.DeleteFunc(matches, func(m store.OpenMatch) bool { return !m.YourTurn })
	next := 0
	if r := s.Now().Room; r != nil { // So that a player can pass over some and still reach the rest.
		next = 1 + slices.IndexFunc(matches, func(m store.OpenMatch) bool { return m.Room == r.Name })
	}
	if len(matches) == 0 || len(matches) == 1 && next == 1 {
		return errors.New("no other match is waiting for your move")
	}
	return s.Join(matches[next%len(matches)].Room, nil)
}
