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

// A mode is all that sets one kind of secret apart. G is a guess with its clue,
// and prints as the answer that the player gets.
type mode[G fmt.Stringer] struct {
	// noun is what the secret is called.
	noun       string
	maxGuesses int
	pick       func(*rand.Rand) string
	// parse returns a guess as the secret is written, or an error that goes on
	// from the guess, as in "is not one digit".
	parse func(typed string) (string, error)
	judge func(secret, guess string) G
	view  func(sight[G]) game.View
}

// A round is the game.State of Guess, in either mode.
type round[G fmt.Stringer] struct {
	mode[G]
	secret string
	// daily marks a try at the day's code. It has no idle limit, and its summary,
	// which outsiders can read, leaves out the secret.
	daily    bool
	players  []*player[G]
	messages []message
	status   game.Status
	// views holds those made since the last news.
	views map[game.Seat]game.View
}

type player[G fmt.Stringer] struct {
	name    string
	state   State
	guesses []G
	// deadline is zero if there is none.
	deadline time.Duration
	left     bool
}

// guessed follows the name of a player who has missed.
const guessed = "guessed."

// A message is told to everyone as public, except that the player in seat is
// told private if there is one.
type message struct {
	public, private string
	seat            game.Seat
}

func newRound(s game.Setup) (game.State, error) {
	if isCode(s.Options) {
		return codes.start(s)
	}
	return classic.start(s)
}

func (m mode[G]) start(s game.Setup) (game.State, error) {
	if n := len(s.Players); n < 1 || n > maxPlayers {
		return nil, fmt.Errorf("a round takes 1 to %d players, not %d", maxPlayers, n)
	}
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], s.Seed)
	r := &round[G]{mode: m, secret: m.pick(rand.New(rand.NewChaCha8(seed))), views: make(map[game.Seat]game.View)}
	_, r.daily = s.Puzzle()
	var names []string
	for _, p := range s.Players {
		r.players = append(r.players, &player[G]{name: p.Name, state: Guessing, deadline: r.deadlineFrom(0)})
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

func (r *round[G]) deadlineFrom(now time.Duration) time.Duration {
	if r.daily {
		return 0
	}
	return now + idleLimit
}

func (r *round[G]) Status() game.Status { return r.status }

func (r *round[G]) has(seat game.Seat) bool { return 0 <= seat && int(seat) < len(r.players) }

func (r *round[G]) Apply(e game.Event) error {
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

func (r *round[G]) act(e game.Event) error {
	switch r.players[e.Seat].state {
	case Solved:
		return errors.New("you have solved it: wait for the others to finish")
	case RanOut:
		return fmt.Errorf("you have used all %d guesses: wait for the others to finish", r.maxGuesses)
	case Exited:
		return errors.New("you have exited this round")
	}
	move := strings.ToLower(strings.TrimSpace(e.Text))
	if move == "e" || move == "exit" {
		r.exit(e.Seat)
		return nil
	}
	guess, err := r.parse(strings.TrimSpace(strings.TrimPrefix(move, "guess ")))
	if err != nil {
		return fmt.Errorf("%q %w, or e to exit", e.Text, err)
	}
	r.guess(e.Seat, guess, e.At)
	return nil
}

func (r *round[G]) guess(seat game.Seat, guess string, at time.Duration) {
	p, g := r.players[seat], r.judge(r.secret, guess)
	p.guesses, p.deadline = append(p.guesses, g), r.deadlineFrom(at)

	if guess == r.secret {
		p.state = Solved
		r.tell(seat, g.String(), "solved it.")
		return
	}
	r.tell(seat, g.String(), guessed)
	if len(p.guesses) == r.maxGuesses {
		p.state = RanOut
		r.tell(seat, "You ran out of guesses.", "ran out of guesses.")
	}
}

func (r *round[G]) exit(seat game.Seat) {
	r.players[seat].state = Exited
	r.tell(seat, "You exited the round.", "left the round.")
}

func (r *round[G]) exitIdlers(now time.Duration) {
	for i, p := range r.players {
		if p.state == Guessing && p.deadline != 0 && p.deadline <= now {
			p.state = Exited
			r.tell(game.Seat(i), "A minute passed without a guess, so you exited.", "timed out and left.")
		}
	}
}

// tell sends private to a seat, and tells the others only what its player did.
func (r *round[G]) tell(seat game.Seat, private, did string) {
	r.messages = append(r.messages, message{seat: seat, private: private, public: r.players[seat].name + " " + did})
}

// update brings the status and the views into line with the players.
func (r *round[G]) update() {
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
		if r.status = r.result(); r.daily {
			r.messages = append(r.messages, message{public: r.revelation() + "."})
		}
		r.messages = append(r.messages, message{public: r.status.Summary})
	}
}
