package arcade

import "ssharcade/arcade/internal/people"

// Tell speaks to one player, wherever they are, or leaves the words in their
// inbox. It returns their name, and whether they are online.
func (s *Session) Tell(to, text string) (name string, online bool, err error) {
	defer s.w.Act()()
	return s.a.lobby.Tell(s.w, to, text)
}

// Inbox returns the player's items, oldest first, and marks them as seen. A
// guest has none.
func (s *Session) Inbox() ([]people.Item, error) { return s.w.Inbox() }

// Friends returns the player's friends, by name.
func (s *Session) Friends() ([]people.Friend, error) { return s.w.Friends() }

// Befriend adds someone to the player's friends, and returns their name.
func (s *Session) Befriend(typed string) (string, error) {
	defer s.w.Act()()
	return s.w.Befriend(typed)
}

// Unfriend undoes Befriend.
func (s *Session) Unfriend(typed string) (string, error) {
	defer s.w.Act()()
	return s.w.Unfriend(typed)
}
