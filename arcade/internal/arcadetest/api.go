package arcadetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// Hello is the API's first message.
type Hello struct {
	API   int    `json:"api"`
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
}

// Room is the API's message about the caller's room.
type Room struct {
	Room     string          `json:"room"`
	Game     string          `json:"game"`
	Phase    string          `json:"phase"`
	Players  []string        `json:"players"`
	Asking   []string        `json:"asking"`
	Watchers int             `json:"watchers"`
	Ranks    map[string]int  `json:"ranks"`
	View     json.RawMessage `json:"view"`
	// Raw is the whole message, for the fields that are not above.
	Raw json.RawMessage `json:"-"`
}

// A Notice is what a program reads of one.
type Notice struct{ Kind, Room, From string }

// An answer is an ok or an error message.
type answer struct {
	Type    string          `json:"type"`
	Data    json.RawMessage `json:"data"`
	Message string          `json:"message"`
}

// ErrEnded is what [API.Do] returns when the session ends before the answer.
var ErrEnded = errors.New("the API session ended")

// An API is a session of ssh HOST api.
type API struct {
	Hello Hello

	client *Client
	in     io.WriteCloser

	monitor
	hello   *Hello
	answers []answer
	room    *Room
	notices []Notice
	err     error // Why reading ended.
}

// API opens an API session and waits for its hello.
func (c *Client) API() *API {
	c.t.Helper()
	session := c.session()
	in, err1 := session.StdinPipe()
	out, err2 := session.StdoutPipe()
	if err := errors.Join(err1, err2); err != nil {
		c.t.Fatalf("opening the API: %v", err)
	}
	c.begin(session, "api")

	a := &API{client: c, in: in}
	go func() {
		var err error
		for messages := json.NewDecoder(out); err == nil; {
			var raw json.RawMessage
			if err = messages.Decode(&raw); err == nil {
				a.update(func() { err = a.receive(raw) })
			}
		}
		a.update(func() { a.ended, a.err = true, err })
	}()
	var readErr error
	if failure := a.await(func() bool { readErr = a.err; return a.hello != nil }); failure != "" {
		c.t.Fatalf("%s before the API said hello (%v)", failure, readErr)
	}
	a.Hello = *a.hello
	return a
}

func (a *API) receive(raw json.RawMessage) error {
	var message answer
	if err := json.Unmarshal(raw, &message); err != nil {
		return err
	}
	switch message.Type {
	case "hello":
		return json.Unmarshal(raw, &a.hello)
	case "ok", "error":
		a.answers = append(a.answers, message)
	case "notice":
		a.notices = append(a.notices, Notice{})
		return json.Unmarshal(raw, &a.notices[len(a.notices)-1])
	case "room":
		a.room = &Room{Raw: raw}
		return json.Unmarshal(raw, a.room)
	}
	return nil
}

// WaitNotice waits until the session has been sent a notice like want.
func (a *API) WaitNotice(want Notice) {
	a.client.t.Helper()
	var got []Notice
	if failure := a.await(func() bool { got = a.notices; return slices.Contains(got, want) }); failure != "" {
		a.client.t.Fatalf("%s before the notice %+v, after %+v", failure, want, got)
	}
}

// Do sends one command. It returns the data of an ok, an error whose text is
// the server's message, or one that wraps [ErrEnded].
func (a *API) Do(line string) (json.RawMessage, error) {
	a.client.t.Helper()
	if _, err := io.WriteString(a.in, line+"\n"); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrEnded, err)
	}
	var reply answer
	var readErr error
	failure := a.await(func() bool {
		if len(a.answers) == 0 {
			readErr = a.err
			return a.ended
		}
		reply, a.answers = a.answers[0], a.answers[1:]
		return true
	})
	switch {
	case failure != "":
		a.client.t.Fatalf("%s before %q was answered", failure, line)
	case readErr != nil:
		return nil, fmt.Errorf("%w: %w", ErrEnded, readErr)
	case reply.Type == "error":
		return nil, errors.New(reply.Message)
	}
	return reply.Data, nil
}

// Must is Do for a command that has to succeed.
func (a *API) Must(line string) json.RawMessage {
	a.client.t.Helper()
	data, err := a.Do(line)
	if err != nil {
		a.client.t.Fatalf("%s: %q: %v", a.Hello.Name, line, err)
	}
	return data
}

// WaitRoom waits until ready, which must not call the API, accepts the newest
// room message, and returns it. That may be one received before the call.
func (a *API) WaitRoom(ready func(Room) bool) Room {
	a.client.t.Helper()
	var room Room
	failure := a.await(func() bool {
		if a.room == nil {
			return false
		}
		room = *a.room
		return ready(room)
	})
	if failure != "" {
		a.client.t.Fatalf("%s before %s's room was as expected. The last message:\n%s", failure, a.Hello.Name, room.Raw)
	}
	return room
}

// AwaitRoom is WaitRoom for a session that may be cut. It waits for as long as
// that lasts, and then returns false.
func (a *API) AwaitRoom(ready func(Room) bool) (room Room, ok bool) {
	for ended := false; !ok && !ended; {
		a.await(func() bool {
			if ended = a.ended; a.room != nil && !ended {
				room = *a.room
				ok = ready(room)
			}
			return ok || ended
		})
	}
	return room, ok
}

// Close ends the session's input, as a script does when it has finished.
func (a *API) Close() { a.in.Close() }

// Drop cuts the TCP link without a word to the server.
func (a *API) Drop() { a.client.Drop() }

// Decode returns the JSON of an answer or a view as a V.
func Decode[V any](t T, data []byte) V {
	t.Helper()
	var v V
	if err := json.Unmarshal(data, &v); err != nil {
		t.Fatalf("decoding %s as %T: %v", data, v, err)
	}
	return v
}
