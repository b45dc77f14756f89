package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/games/game"
)

// Board is the result of board.
type Board struct {
	Room    string   `json:"room"`
	Game    string   `json:"game"`
	Players []string `json:"players"`
	// Turn and Deadline are empty once the match is over, and Summary and Match until then.
	Turn     string    `json:"turn"`
	YourTurn bool      `json:"your_turn"`
	Deadline time.Time `json:"deadline,omitzero"`
	Summary  string    `json:"summary,omitempty"`
	Match    int64     `json:"match,omitempty"`
	// Moves is in the game's own notation, if it has one.
	Moves []string  `json:"moves"`
	Offer *Proposal `json:"offer,omitempty"`
	View  game.View `json:"view"`

	def      *game.Def
	listener game.Listener
	sheet    game.Sheet
}

// A Proposal is an offer within a match, such as of a draw, that waits for its answer.
type Proposal struct {
	Of string `json:"of"`
	By string `json:"by"`
}

func (p Proposal) String() string { return p.By + " offers a " + p.Of }

func board(env Env, room string) (Board, error) {
	p, err := env.Session.Position(room)
	if err != nil {
		return Board{}, err
	}
	ignored := env.Session.Now().Me.Ignored
	b := Board{
		Room: p.Room, Game: p.Game.ID, Players: append([]string{}, p.Players...), YourTurn: slices.Contains(p.Turn, p.Seat),
		Deadline: p.Deadline.UTC().Truncate(time.Second), View: game.Filter(p.View, ignored),
		def: p.Game, listener: game.Listener{View: p.View, Seat: p.Seat, Ignored: ignored},
	}
	if b.YourTurn {
		b.Turn = env.Session.Now().Me.Name
	} else if len(p.Turn) > 0 {
		b.Turn = p.Players[p.Turn[0]]
	}
	if p.Result != nil {
		b.Summary, b.Match = p.Result.Summary, p.Result.ID
	}
	if sheet := NarratorOf(p.Game).Sheet; sheet != nil {
		b.sheet = sheet(b.listener)
	}
	if b.Moves = append([]string{}, b.sheet.Moves...); b.sheet.Offer != "" && p.Result == nil {
		b.Offer = &Proposal{Of: b.sheet.Offer, By: p.Players[b.sheet.OfferedBy]}
	}
	return b, nil
}

// Answer shows the position, the moves, and what the match waits for.
func (b Board) Answer() Answer {
	narrator := NarratorOf(b.def)
	said := Answer{prose("%s in %s: %s.", b.def.Title, b.Room, strings.Join(b.Players, " against "))}
	if narrator.Sheet == nil {
		return slices.Concat(said, sentences(narrator.Board(b.listener)), b.standing())
	}
	for _, line := range b.sheet.Diagram {
		said = append(said, Drawing(line))
	}
	if len(b.Moves) > 0 {
		said = append(said, Drawing("Moves: "+cmp.Or(b.sheet.Score, strings.Join(b.Moves, " "))))
	}
	if narrator.History != nil {
		said = append(said, Spoken(narrator.History(b.listener)))
	}
	return slices.Concat(said, Answer{Spoken(narrator.Board(b.listener))}, b.offer(), b.standing())
}

func sentences(lines []string) (said Answer) {
	for _, line := range lines {
		said = append(said, Prose(line))
	}
	return said
}

// offer says what is on offer and, to the player who is asked, how to take it.
func (b Board) offer() Answer {
	switch seat := b.listener.Seat; {
	case b.Offer == nil:
		return nil
	case seat == game.Watcher, seat == b.sheet.OfferedBy:
		return Answer{prose("%s.", b.Offer)}
	}
	return Answer{prose("%s, which any other move declines. To agree: move %s %s", b.Offer, b.Room, b.Offer.Of)}
}

// standing says who is to move, or how the match ended.
func (b Board) standing() Answer {
	turn := b.Turn + " to move"
	switch {
	case b.Summary != "":
		return Answer{prose("The match is over. %s.", strings.TrimSuffix(b.Summary, "."))}
	case b.Turn == "":
		return nil
	case b.YourTurn:
		turn = "Your turn"
	}
	if !b.Deadline.IsZero() {
		turn += ", " + TimeLeft(b.Deadline)
	}
	return Answer{Prose(turn + ".")}
}

// Moved is the result of move: the match as it then stands.
type Moved struct {
	Board
	// Message tells what came of the move, such as a premove in reply.
	Message string `json:"message"`
}

// Answer is the message.
func (m Moved) Answer() Answer { return Answer{Prose(m.Message)} }

func move(env Env, args []string) (Result, error) {
	room, words := unquote(args[0]), strings.Join(args[1:], " ")
	if err := checkMove(words); err != nil {
		return nil, err
	}
	var result Result = Done{fmt.Sprintf("You played %s.", words)}
	err := env.Session.Awake(room, func() error {
		before, _ := board(env, room) // The move has the better reason for refusing.
		if err := env.Session.Move(room, words); err != nil {
			return err
		}
		// The move stands even if its room has closed since.
		if after, err := board(env, room); err == nil && before.def != nil {
			news := NarratorOf(after.def).News(before.listener.View, after.listener)
			result = Moved{after, append(sentences(news), after.standing()...).String()}
		}
		return nil
	})
	return result, err
}
