package arcade

import (
	"strings"

	"ssharcade/arcade/internal/room"
)

// Skip wipes the current turn of a match, such as a drawing, and goes on to the
// next. A room's owner may in their room. An admin may in any, and names it if
// they are elsewhere.
func (s *Session) Skip(roomName string) error {
	r := s.a.lobby.RoomOf(s.player)
	admin, err := s.Admin()
	switch elsewhere := roomName != "" && (r == nil || !strings.EqualFold(r.Name, roomName)); {
	case err != nil && !elsewhere:
		return s.ask((*room.Room).Skip)
	case err != nil: // Looking the name up would tell anyone which private rooms there are.
		return err
	case elsewhere:
		if r, err = s.a.lobby.Find(roomName); err != nil {
			return err
		}
	case r == nil:
		return room.ErrNotHere
	}
	if err = r.Skip(nil); err == nil {
		admin.audit("skip", r.Name, "")
	}
	return err
}
