package people

import "ssharcade/arcade/internal/update"

// AnyScreen stands among the games that a session cannot show if it has no screen at all.
const AnyScreen = "*"

// Screenless reports whether the session is one of plain lines.
func (sess *Session) Screenless() bool { return sess.CheckShows(AnyScreen) != nil }

// Cue gives the session news, for which a screen runs the command page instead.
func (sess *Session) Cue(text, page string) {
	sess.notify(update.Line{Kind: update.News, Text: text, Page: page})
}
