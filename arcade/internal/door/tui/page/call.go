package page

import "ssharcade/arcade/internal/command"

// Await runs work as a job, and gives what it returns to then.
func Await[T any](ui *Context, work func() (T, error), then func(T, error)) {
	var value T
	var err error
	ui.Do(func() { value, err = work() }, func() { then(value, err) })
}

// Ask runs a query as a job, and gives its answer to then without showing it.
func Ask[R command.Result](ui *Context, q command.Query[R], then func(R, error)) {
	Await(ui, func() (R, error) { return q.Ask(ui.Env) }, then)
}

// Fetch runs a query, and uses its answer or shows the refusal.
func Fetch[R command.Result](ui *Context, q command.Query[R], use func(R)) {
	Ask(ui, q, func(answer R, err error) {
		if ui.Refuse(err); err == nil {
			use(answer)
		}
	})
}

// Try runs a command, shows its answer, and then calls done with any refusal.
func (ui *Context) Try(call command.Runner, done func(error)) {
	Await(ui, func() (command.Result, error) { return call.Run(ui.Env) }, func(result command.Result, err error) {
		if err == nil {
			typed, _ := call.(command.Request) // A query has no name, nor an answer that needs one.
			ui.Show(typed.Name(), result)
		}
		done(err)
	})
}

// Run runs a command and shows its answer or its refusal.
func (ui *Context) Run(call command.Runner) { ui.Try(call, ui.Refuse) }

// RunThen is Run, followed by next unless the command is refused.
func (ui *Context) RunThen(call command.Runner, next func()) {
	ui.Try(call, func(err error) {
		if ui.Refuse(err); err == nil {
			next()
		}
	})
}

// Runs returns an action that runs a command.
func (ui *Context) Runs(call command.Runner) func() { return func() { ui.Run(call) } }
