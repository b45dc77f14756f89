package people

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// maxIgnored bounds the people whom one player ignores.
const maxIgnored = 50

// SetSettings replaces the player's preferences. A guest's last for the session.
func (sess *Session) SetSettings(to update.Settings) error {
	defer sess.Act()()
	return sess.editSettings(func(s *store.Settings) error {
		s.Settings = to
		return nil
	})
}

// Ignore hides someone's words and challenges from the player, whatever name
// they take later.
func (sess *Session) Ignore(typed string) error {
	defer sess.Act()()
	if err := sess.EnsureNamed(); err != nil { // So that there is an account to keep it.
		return err
	}
	other, err := sess.d.Find(typed)
	if err != nil {
		return err
	}
	if other.ID == sess.Who().ID {
		return errors.New("you cannot ignore yourself")
	}
	return sess.editSettings(func(s *store.Settings) error {
		s.Ignored = slices.DeleteFunc(s.Ignored, func(x store.Ignored) bool { return x.ID == other.ID })
		if len(s.Ignored) >= maxIgnored {
			return fmt.Errorf("you ignore %d people already, which is the limit: unignore one first", maxIgnored)
		}
		s.Ignored = append(s.Ignored, store.Ignored{ID: other.ID, Name: other.Name})
		return nil
	})
}

// Unignore undoes Ignore.
func (sess *Session) Unignore(typed string) error {
	defer sess.Act()()
	return sess.editSettings(func(s *store.Settings) error {
		before := len(s.Ignored)
		s.Ignored = slices.DeleteFunc(s.Ignored, func(x store.Ignored) bool { return name.Fold(x.Name) == name.Fold(typed) })
		if len(s.Ignored) == before {
			return fmt.Errorf("you are not ignoring anyone called %q", typed)
		}
		return nil
	})
}

// renameIgnored gives a player's new name to everyone here who ignores them, since
// games hide words by name. d.mu must be held.
func (d *Directory) renameIgnored(id, renamed string) {
	for _, p := range d.byID {
		if i := slices.IndexFunc(p.settings.Ignored, func(x store.Ignored) bool { return x.ID == id }); i >= 0 {
			p.settings.Ignored = slices.Clone(p.settings.Ignored)
			p.settings.Ignored[i].Name = renamed
			d.showMe(p)
		}
	}
}

// editSettings lets edit change a copy of the player's settings, and keeps that
// once it is stored.
func (sess *Session) editSettings(edit func(*store.Settings) error) error {
	d, p := sess.d, sess.person.Load()
	d.mu.Lock()
	settings := p.settings
	d.mu.Unlock()
	settings.Ignored = slices.Clone(settings.Ignored)
	err := edit(&settings)
	if account := p.who().Account; err == nil && account != 0 {
		err = d.Disk.SaveSettings(account, settings)
	}
	if err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	p.settings = settings
	d.showMe(p)
	return nil
}
