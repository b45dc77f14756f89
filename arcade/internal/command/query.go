package command

import (
	"strings"
	"sync"

	"ssharcade/arcade"
	"ssharcade/games/text"
)

// A Runner is a command that is ready to run: a [Request] or any [Query].
type Runner interface {
	Run(Env) (Result, error)
}

// A Query is a command made of Go values instead of a line. Its answer is an R.
// Doors run it with Ask or Run, which charge for it.
type Query[R Result] func(Env) (R, error)

// An Action is a query that is run for its effect.
type Action = Query[Result]

// Ask runs the command within the budget of the player's address. An error is
// worded for the player, and the answer that comes with one means nothing.
func (q Query[R]) Ask(env Env) (answer R, err error) {
	env.Session.Touch()
	done, err := env.Session.Meter().Work(env.Session.Context())
	if err != nil {
		return answer, err
	}
	env.stopMeter = sync.OnceFunc(done)
	defer env.stopMeter()
	return q(env)
}

// AskInTurn is Ask for a caller that already holds a turn of the address's budget,
// and would wait for itself if it asked for another.
func (q Query[R]) AskInTurn(env Env) (R, error) {
	env.Session.Touch()
	env.stopMeter = func() {}
	return q(env)
}

// Run is Ask for a caller that shows any answer.
func (q Query[R]) Run(env Env) (Result, error) { return q.Ask(env) }

// with makes a query of a command and its one argument.
func with[A any, R Result](run func(Env, A) (R, error), arg A) Query[R] {
	return func(env Env) (R, error) { return run(env, arg) }
}

// simply makes an action of a method that takes nothing and returns no answer.
func simply(method func(*arcade.Session) error) Action {
	return func(env Env) (Result, error) { return Done{}, method(env.Session) }
}

// effect is simply for a method with one argument, whose success may be worded.
func effect[A any](method func(*arcade.Session, A) error, arg A, said string) Action {
	return func(env Env) (Result, error) { return Done{said}, method(env.Session, arg) }
}

// tidy does to text from a form what [Env.Run] does to a line.
func tidy(typed string) string { return strings.Join(strings.Fields(text.Clean(typed)), " ") }
