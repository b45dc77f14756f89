package command

import "ssharcade/games/game"

// A Request is the command line that a visitor connected with, already parsed.
// The zero value stands for none.
type Request struct {
	// Line is the line as it may be shown.
	Line string
	// Call is what the line asks for, unless Err says why it is no command.
	Call Call
	Err  error
}

// NewRequest parses a clean line, which may be empty.
func NewRequest(line string, games []*game.Def) Request {
	r := Request{Line: line}
	if line != "" {
		r.Call, r.Err = parseClean(line, games)
	}
	return r
}

// Name returns the name of the command asked for, or "" if there is none.
func (r Request) Name() string {
	if r.Line == "" || r.Err != nil {
		return ""
	}
	return r.Call.Name()
}

// SetsIdentity reports whether the request settles who the player is, so that
// an account must not be made before it runs.
func (r Request) SetsIdentity() bool { return r.Name() == "name" || r.Name() == "link" }

// Run carries out a request that is not empty.
func (r Request) Run(env Env) (Result, error) {
	if r.Err != nil {
		return nil, r.Err
	}
	return r.Call.Run(env)
}
