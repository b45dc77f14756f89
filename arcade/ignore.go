package arcade

// Ignore hides a player's words from this one.
func (s *Session) Ignore(typed string) error { return s.changeIgnored(s.player.Ignore, typed) }

// Unignore undoes [Session.Ignore].
func (s *Session) Unignore(typed string) error { return s.changeIgnored(s.player.Unignore, typed) }

func (s *Session) changeIgnored(change func(string) error, typed string) error {
	if r, _ := s.a.lobby.SeatOf(s.player.Who().ID); r != nil {
		if err := r.CheckIgnoring(); err != nil {
			return err
		}
	}
	return change(typed)
}
