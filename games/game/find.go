package game

// Find returns the game that has an ID, or nil.
func Find(games []*Def, id string) *Def {
	for _, def := range games {
		if def.ID == id {
			return def
		}
	}
	return nil
}

// TitleOf returns the title of the game that has an ID, or the ID if none has:
// what is stored can name a game that has been switched off.
func TitleOf(games []*Def, id string) string {
	if def := Find(games, id); def != nil {
		return def.Title
	}
	return id
}
