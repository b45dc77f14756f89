package parts

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
)

// ConfirmSignOut asks before ending the session.
func ConfirmSignOut(ui *page.Context) {
	ui.Confirm("Sign out?", "You will be back at your shell.", "Stay", "Sign out", command.Quit())
}

// FriendChoice returns the label and the command that make someone a friend, or undo that.
func FriendChoice(name string, isFriend bool) (label string, call command.Runner) {
	if isFriend {
		return "Unfriend", command.Unfriend(name)
	}
	return "Friend", command.Befriend(name)
}

// FriendsFirst is the order in which a player sees those online: friends first.
// It holds the friends' indexes among them, since the list is shared and may be long.
type FriendsFirst []int

// OnlineOrder finds the player's friends among those online.
func OnlineOrder(ui *page.Context) (friends FriendsFirst) {
	if len(ui.Now.Me.FriendIDs) == 0 {
		return nil
	}
	for i, p := range ui.Now.Lobby.People {
		if ui.Now.Me.IsFriend(p) {
			friends = append(friends, i)
		}
	}
	return friends
}

// Index returns the index of the person in a row.
func (friends FriendsFirst) Index(row int) int {
	if row < len(friends) {
		return friends[row]
	}
	i := row - len(friends)
	for _, friend := range friends {
		if friend <= i {
			i++
		}
	}
	return i
}
