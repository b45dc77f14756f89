package load

import (
	"context"
	"encoding/json"
	"fmt"
	"image"

	"golang.org/x/crypto/ssh"
)

// An API is a connection to the arcade's JSON stream, for one goroutine.
type API struct {
	conn    *ssh.Client
	session Session
	lines   *json.Decoder
}

// A Message is one line of the stream.
type Message struct {
	Type, Message, Text string
	Data                json.RawMessage
}

// A RefusedError is the arcade's reason for refusing a command.
type RefusedError struct{ Command, Reason string }

func (e RefusedError) Error() string { return fmt.Sprintf("%q was refused: %s", e.Command, e.Reason) }

// OpenAPI connects with a key and takes the visit's name. The caller must Close the result.
func OpenAPI(ctx context.Context, v Visit) (*API, error) {
	v.Keyed = true
	conn, err := Connect(ctx, v)
	if err != nil {
		return nil, err
	}
	a := &API{conn: conn}
	if a.session, err = Start(conn, "api", image.Point{}); err == nil {
		a.lines = json.NewDecoder(a.session)
		err = a.Do(ctx, "name "+v.User)
	}
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("%s did not get in: %w", v.User, err)
	}
	return a, nil
}

// Do runs commands until one fails.
func (a *API) Do(ctx context.Context, commands ...string) error {
	for _, command := range commands {
		if err := a.Ask(ctx, command, new(json.RawMessage)); err != nil {
			return err
		}
	}
	return nil
}

// Ask runs a command and decodes its answer.
func (a *API) Ask(ctx context.Context, command string, answer any) error {
	if _, err := fmt.Fprintln(a.session, command); err != nil {
		return err
	}
	m, err := a.Await(ctx, func(m Message) bool { return m.Type == "ok" || m.Type == "error" })
	if err != nil {
		return fmt.Errorf("%q had no answer: %w", command, err)
	} else if m.Type == "error" {
		return RefusedError{command, m.Message}
	}
	return json.Unmarshal(m.Data, answer)
}

// Await skips messages until one is wanted.
func (a *API) Await(ctx context.Context, wanted func(Message) bool) (Message, error) {
	defer bound(ctx, a.conn)()
	for {
		var m Message
		if err := a.lines.Decode(&m); err != nil || wanted(m) {
			return m, err
		}
	}
}

// Close hangs up.
func (a *API) Close() { a.conn.Close() }
