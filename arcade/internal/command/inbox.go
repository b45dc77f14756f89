package command

import (
	"strings"
	"time"

	"ssharcade/arcade/internal/store"
)

// Inbox is the result of inbox, oldest first.
type Inbox []Item

// An Item is a message, or news for one player.
type Item struct {
	At   time.Time      `json:"at"`
	Kind store.ItemKind `json:"kind"`
	// From is whom it is from or about, if anyone.
	From    string `json:"from"`
	Guest   bool   `json:"guest,omitempty"`
	Program bool   `json:"bot,omitempty"`
	Text    string `json:"text"`
	// New is true if the player has not been shown it before.
	New bool `json:"new"`
	// Room is one that waits for the player, and Match the finished one that it tells of.
	Room  string `json:"room,omitempty"`
	Match int64  `json:"match,omitempty"`
	// Sentence is Text with who said it.
	Sentence string `json:"-"`
}

// IsSpoken reports whether the text is the sender's own words.
func (x Item) IsSpoken() bool { return x.Kind.Spoken() }

// IsChallenge reports whether the item can be accepted or rejected.
func (x Item) IsChallenge() bool { return x.Kind == store.ItemChallenge }

func inbox(env Env) (Inbox, error) {
	stored, err := env.Session.Inbox()
	list := make(Inbox, len(stored))
	for i, x := range stored {
		list[i] = Item{
			At: x.At.UTC().Truncate(time.Second), Kind: x.Kind, From: x.Name, Guest: x.Guest != "", Program: x.Program, Text: x.Text,
			New: !x.Seen, Room: x.Room, Match: x.Match, Sentence: x.Sentence(),
		}
	}
	return list, err
}

// Answer lists the items in columns.
func (list Inbox) Answer() Answer {
	t := headed("WHEN (UTC)", "", "WHAT")
	for _, x := range list {
		var mark string
		if x.New {
			mark = "new"
		}
		t.add(x.At.Format("2006-01-02 15:04"), mark, x.Sentence)
	}
	return t.or("Your inbox is empty. Messages and news wait here for every player with an SSH key.")
}

// playerName reads a name as people write it in a message: "@ada:".
func playerName(word string) string { return strings.Trim(unquote(word), "@:,") }

func tell(env Env, args []string) (Result, error) {
	to, online, err := env.Session.Tell(playerName(args[0]), strings.Join(args[1:], " "))
	if online {
		return done(err, "Sent to %s.", to)
	}
	return done(err, "%s is away, so your message waits in their inbox.", to)
}
