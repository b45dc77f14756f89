package page

import (
	"ssharcade/arcade/internal/command"
)

// Ask runs a query as a job, and gives its answer to then without showing it.
func Ask[R command.Result](ui *Context, q command.Query[R], then func(R, error)) {
	var answer R
	ui.Do(func() (err error) {
		answer, err = q.Ask(ui.Env)
		return err
	}, func(err error) { then(answer, err) })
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
	var result command.Result
	ui.Do(func() (err error) {
		result, err = call.Run(ui.Env)
		return err
	}, func(err error) {
		if err == nil {
			ui.Show(call.Name(), result)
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
