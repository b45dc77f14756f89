package store

// privacyFormat is the first format that notes whether an arcade is private.
const privacyFormat = 3

// SetPrivate notes whether the arcade is served to listed keys only.
func (s *Store) SetPrivate(private bool) error {
	return s.Apply("note whether the arcade is private", statement(`UPDATE privacy SET private = ?1 WHERE private != ?1`, private))
}

// WasPrivate returns what [Store.SetPrivate] last noted in a data folder. It changes
// nothing, and works while an arcade runs there.
func WasPrivate(dir string) (bool, error) {
	f, err := survey(dir)
	return f.private, err
}
