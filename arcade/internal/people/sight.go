package people

// CannotShow records the games that the window is too small for, by ID, each
// with the reason to give. The caller must not change the map afterwards.
func (sess *Session) CannotShow(games map[string]error) { sess.cannotShow.Store(&games) }

// CheckShows says why the session cannot show a game, if it cannot.
func (sess *Session) CheckShows(gameID string) error {
	if games := sess.cannotShow.Load(); games != nil {
		return (*games)[gameID]
	}
	return nil
}
