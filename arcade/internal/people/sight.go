package people

// CannotShow records the games that the window is too small for, by ID, each
// with the reason to give. The caller must not change the map afterwards.
func (w *Window) CannotShow(games map[string]error) { w.cannotShow.Store(&games) }

// CheckShows says why the window cannot show a game, if it cannot.
func (w *Window) CheckShows(gameID string) error {
	if games := w.cannotShow.Load(); games != nil {
		return (*games)[gameID]
	}
	return nil
}
