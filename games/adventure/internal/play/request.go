package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// MaxCommand is the length of the longest line, in characters.
const MaxCommand = 1000

// One line does so many things, or stops sooner once it has shown so many lines of text.
const maxSteps, maxShown = 30, 150

// A request is one typed line, which may hold several commands.
type request struct {
	admin, muted bool
	hush         string // Why the player may not be heard, if they may not.
	key          string
	date         time.Time

	// todo is what is left of the line.
	todo []order
	// voiced counts the lines of builders' text that others have been shown, and
	// spoke is set by speech. A request counts as at most one line of chat.
	voiced int
	spoke  bool
}

// An order is part of a line. Carrying one out may only replace it with others: a
// line with its commands, a list with its items, or "again" with the last command.
type order struct {
	text  string
	stage stage
	// joined is text and the next order together as they were typed, if they were.
	joined string
	// pins has what the player said they meant by each ambiguous noun.
	pins map[string]noun
	// item is what "them" stands for in text, which is then one part of "all" or "them".
	item noun
}

// A stage is how far an order has been taken apart.
type stage uint8

const (
	wholeLine stage = iota
	oneCommand
	oneItem
)

func (o order) String() string {
	if o.item != (noun{}) {
		return phrase.Correct(o.text, "them", o.item.String())
	}
	return o.text
}

// push puts orders first among those to do.
func (r *request) push(orders ...order) { r.todo = slices.Concat(orders, r.todo) }

// remainder quotes the start of what is left to do.
func (r *request) remainder() string {
	const most = 80
	var texts []string
	for _, o := range r.todo {
		texts = append(texts, o.String())
	}
	left := []rune(strings.Join(texts, ". "))
	if len(left) > most {
		left = append(left[:most], '…')
	}
	return `"` + string(left) + `"`
}

// act carries out a line up to its first failure. That is an error if nothing came
// before it, and otherwise is shown after what did.
func (s *State) act(v *visitor, e game.Event) error {
	if utf8.RuneCountInString(e.Text) > MaxCommand {
		return fmt.Errorf("a command may be at most %d characters long", MaxCommand)
	}
	line := text.Clean(e.Text)
	r := &request{admin: e.Admin, muted: e.Muted, hush: e.Hush, key: e.Key, date: e.Date, todo: []order{{text: line}}}
	first := v.count
	v.echo, v.acting, s.heard = line, true, false
	defer func() { v.echo, v.acting = "", false }()

	err := s.work(v, r)
	switch {
	case err != nil && v.count == first && len(r.todo) > 0:
		return fmt.Errorf("%w (so %s was not done)", err, r.remainder())
	case err != nil && v.count == first:
		return err
	case err != nil:
		s.tell(v, Note, sentence(err.Error()))
	}
	if len(r.todo) > 0 {
		s.tell(v, Note, "So "+r.remainder()+" was not done.")
	}
	v.window = max(recentLines, v.count-first+recentLines/2)
	v.trim()
	return nil
}

// work does a request's orders until one fails, is turned down by a rule or raises a question.
func (s *State) work(v *visitor, r *request) error {
	for steps, first := 0, v.count; len(r.todo) > 0; {
		if steps == maxSteps || v.count-first >= maxShown {
			return errors.New("that is as much as one line can do")
		}
		orders, shown := r.todo, v.count
		t := s.newTurn(v)
		t.request, t.order, r.todo = r, orders[0], orders[1:]
		err := t.run()
		var q *question
		switch {
		case errors.As(err, &q):
			t.ask(q)
			return nil
		case err != nil:
			v.refer(t.subject, false)
			if t.Verb != "oops" {
				v.slip = slip{orders, t.unknown, errors.Is(err, errNoNoun)}
			}
			return err
		case v.count > shown:
			steps++
			t.conclude()
		}
		if t.balked && t.order.item == (noun{}) {
			return nil
		}
	}
	return nil
}

// A slip is the latest failure, which "oops" or a missing noun may mend.
type slip struct {
	// orders starts with the one that failed.
	orders []order
	// word is the one that was not understood, if any.
	word   string
	noNoun bool
}

func (t *turn) again() error {
	if t.v.last.text == "" {
		return errors.New("you have done nothing yet to do again")
	}
	t.push(order{text: t.v.last.text, stage: oneCommand, pins: t.v.last.pins})
	return nil
}

func (t *turn) oops() error {
	switch {
	case t.v.slip.word == "":
		return errors.New(`"oops" corrects a word that was not understood, and there was none`)
	case t.Rest == "":
		return fmt.Errorf(`say what you meant by %q, as in "oops lamp"`, t.v.slip.word)
	}
	// It is cut afresh, since a mistyped verb says nothing of where its command ends.
	failed := t.v.slip.orders[0]
	text := failed.String()
	if failed.joined != "" {
		text, t.v.slip.orders = failed.joined, t.v.slip.orders[1:]
	}
	t.retry(phrase.Correct(text, t.v.slip.word, t.Rest))
	return nil
}

// retry does the order that failed in new words, and then the rest of its line.
func (t *turn) retry(text string) {
	t.push(t.v.slip.orders[1:]...)
	t.push(order{text: text})
	t.v.slip = slip{}
}
