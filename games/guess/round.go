package guess

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"ssharcade/games/game"
)

// A round is the game.State of Guess.
type round struct {
	secret   int
	players  []*player
	messages []message
	status   game.Status
	// views holds those made since the last news.
	views map[game.Seat]*View
}

type player struct {
	name     string
	state    State
	guesses  []Guess
	deadline time.Duration
	left     bool
}

// A message is told to everyone as public, except that the player in seat is
// told private if there is one.
type message struct {
	public, private string
	seat            game.Seat
}

func newRound(s game.Setup) (game.State, error) {
	if n := len(s.Players); n < 1 || n > maxPlayers {
		return nil, fmt.Errorf("a round takes 1 to %d players, not %d", maxPlayers, n)
	}
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], s.Seed)
	r := &round{
		secret: rand.New(rand.NewChaCha8(seed)).IntN(Highest + 1),
		views:  make(map[game.Seat]*View),
	}
	var names []string
	for _, p := range s.Players {
		r.players = append(r.players, &player{name: p.Name, state: Guessing, deadline: idleLimit})
		names = append(names, p.Name)
	}
	opening := "1 player: "
	if len(names) > 1 {
		opening = fmt.Sprintf("%d players: ", len(names))
	}
	r.messages = []message{{public: opening + strings.Join(names, ", ")}}
	r.update()
	return r, nil
}

func (r *round) Status() game.Status { return r.status }

func (r *round) has(seat game.Seat) bool { return 0 <= seat && int(seat) < len(r.players) }

func (r *round) Apply(e game.Event) error {
	switch {
	case r.status.Over():
		return errors.New("the round is over")
	case e.Kind == game.Timer:
		r.exitIdlers(e.At)
	case e.Kind != game.Act && e.Kind != game.Leave:
		return errors.New("the round has already started")
	case !r.has(e.Seat) || r.players[e.Seat].left:
		return errors.New("you are not playing in this round")
	case e.Kind == game.Leave:
		r.players[e.Seat].left = true
		if r.players[e.Seat].state != Guessing {
			return nil // A result stands, so there is no news.
		}
		r.exit(e.Seat)
	default:
		if err := r.act(e); err != nil {
			return err
		}
	}
	r.update()
	return nil
}

func (r *round) act(e game.Event) error {
	switch r.players[e.Seat].state {
	case Solved:
		return errors.New("you have solved it: wait for the others to finish")
	case RanOut:
		return fmt.Errorf("you have used all %d guesses: wait for the others to finish", MaxGuesses)
	case Exited:
		return errors.New("you have exited this round")
	}
	move := strings.ToLower(strings.TrimSpace(e.Text))
	switch digit := strings.TrimSpace(strings.TrimPrefix(move, "guess ")); {
	case move == "e" || move == "exit":
		r.exit(e.Seat)
	case len(digit) == 1 && '0' <= digit[0] && digit[0] <= '9':
		r.guess(e.Seat, int(digit[0]-'0'), e.At)
	default:
		return fmt.Errorf("%q is not one digit: guess from 0 to 9, or e to exit", e.Text)
	}
	return nil
}

func (r *round) guess(seat game.Seat, number int, at time.Duration) {
	g := Guess{Number: number, Clue: Correct}
	if number > r.secret {
		g.Clue = Bigger
	} else if number < r.secret {
		g.Clue = Smaller
	}
	p := r.players[seat]
	p.guesses, p.deadline = append(p.guesses, g), at+idleLimit

	if g.Clue == Correct {
		p.state = Solved
		r.tell(seat, g.String(), "solved it.")
		return
	}
	r.tell(seat, g.String(), "guessed.")
	if len(p.guesses) == MaxGuesses {
		p.state = RanOut
		r.tell(seat, "You ran out of guesses.", "ran out of guesses.")
	}
}

func (r *round) exit(seat game.Seat) {
	r.players[seat].state = Exited
	r.tell(seat, "You exited the round.", "left the round.")
}

func (r *round) exitIdlers(now time.Duration) {
	for i, p := range r.players {
		if p.state == Guessing && p.deadline <= now {
			p.state = Exited
			r.tell(game.Seat(i), "A minute passed without a guess, so you exited.", "timed out and left.")
		}
	}
}

// tell sends private to a seat, and tells the others only what its player did.
func (r *round) tell(seat game.Seat, private, did string) {
	r.messages = append(r.messages, message{seat: seat, private: private, public: r.players[seat].name + " " + did})
}

// update brings the status and the views into line with the players.
func (r *round) update() {
	clear(r.views)
	r.status = game.Status{}
	for i, p := range r.players {
		if p.state != Guessing {
			continue
		}
		r.status.Turn = append(r.status.Turn, game.Seat(i))
		if r.status.WakeAt == 0 || p.deadline < r.status.WakeAt {
			r.status.WakeAt = p.deadline
		}
	}
	if len(r.status.Turn) == 0 {
		r.status = r.result()
		r.messages = append(r.messages, message{public: r.status.Summary})
	}
}
