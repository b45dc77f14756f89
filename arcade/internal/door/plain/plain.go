// Package plain is the door for screen readers, braille displays and slow
// links: the arcade as lines of words that are only ever appended.
//
// It knows no particular command, notice or game. It prints the text of any
// answer and any notice, and a game's sentences come from its [game.Narrator].
package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Lines are taken no faster than this, so a flood waits rather than being lost.
const lineEvery, lineBurst = 5 * time.Millisecond, 1000

// A Terminal is the player's end of the door.
type Terminal struct {
	In  io.Reader
	Out io.Writer
	// Raw is set if the terminal leaves it to the arcade to show and edit typing.
	Raw bool
}

// A session is one connection. Only the goroutine of Serve uses it.
type session struct {
	env    command.Env
	editor editor
	told   told
	alarm  alarm
	// out is what has yet to be written.
	out strings.Builder
}

// Serve greets the player, runs first unless it is empty, and goes on until the
// input or the session ends. A read may still be pending then: the caller
// closes the input.
func Serve(env command.Env, t Terminal, first command.Request) error {
	s := env.Session
	ctx, cancel := context.WithCancel(s.Context())
	defer cancel()
	v := &session{env: env, editor: editor{row: row{echo: io.Discard}}}
	if t.Raw {
		v.editor.row.echo = &v.out
	}
	s.CannotShow(realTimeGames(env))
	v.arrive(first)

	typing := make(chan []byte)
	go read(ctx, t.In, typing)
	pace := rate.NewLimiter(rate.Every(lineEvery), lineBurst)
	var unread []byte
	for ended := false; ; {
		if err := v.flush(t.Out); err != nil || ended || ctx.Err() != nil {
			v.editor.interrupt()
			return errors.Join(err, v.write(t.Out))
		}
		if len(unread) == 0 {
			select {
			case chunk, ok := <-typing:
				if unread, ended = chunk, !ok; ended && !t.Raw {
					unread = []byte{'\n'} // The last line of a file may lack its own.
				}
			case <-s.Updates():
				v.catchUp()
			case <-v.alarm.rings:
				v.warn()
			case <-ctx.Done():
			}
		}
		var did action
		switch did, unread = v.editor.feed(unread); did {
		case entered:
			if pace.Wait(ctx) == nil {
				v.take(v.editor.take())
			}
		case interrupted:
			s.Interrupt()
		case closed:
			ended = true
		case typed:
		}
	}
}

// read passes on what comes from in, and closes chunks at its end.
func read(ctx context.Context, in io.Reader, chunks chan<- []byte) {
	defer close(chunks)
	for {
		buf := make([]byte, 256)
		n, err := in.Read(buf)
		select {
		case chunks <- buf[:n]:
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// say adds lines to the output, below any that is half typed.
func (v *session) say(lines ...string) {
	for _, line := range lines {
		if line != "" {
			v.editor.interrupt()
			v.out.WriteString(line + "\n")
		}
	}
}

func (v *session) sayf(format string, args ...any) { v.say(fmt.Sprintf(format, args...)) }

// flush writes the output, ending with the line that is being typed.
func (v *session) flush(out io.Writer) error {
	v.editor.resume()
	return v.write(out)
}

func (v *session) write(out io.Writer) error {
	if v.out.Len() == 0 {
		return nil
	}
	defer v.out.Reset()
	_, err := io.WriteString(out, v.out.String())
	return err
}

// arrive greets the player and runs the command that they came with.
func (v *session) arrive(first command.Request) {
	s := v.env.Session
	if first.SetsIdentity() {
		v.answer(first.Run(v.env))
		first = command.Request{}
	}
	returning := s.Now().Me.Named
	if err := s.TakeSuggestedName(); err != nil {
		v.refuse(err)
	}
	me := s.Now().Me
	v.sayf("Welcome to %s, %s. Type help for the commands, or quit to sign out.", v.env.Arcade.Name(), me.Name)
	v.say(v.env.Arcade.Motd())
	if !returning {
		v.say("To be called something else, type name and the new name.")
		if v.env.Address.InBrowser && !me.Guest {
			v.say("Only a cookie keeps your name. To add another device, type link.")
		}
	}
	if me.Guest {
		v.say("You are a guest. " + s.Advice().Guest)
	}
	if first.Line != "" {
		v.answer(first.Run(v.env))
	}
	if v.catchUp(); first.Line == "" && s.Now().Room == nil {
		v.tellToday()
	}
}

// tellToday says what is on. Challenges and turns have just been told, as news.
func (v *session) tellToday() {
	today, _ := command.ShowToday().Ask(v.env) // A greeting does without what cannot be read.
	today.Challenges, today.Turns = nil, nil
	for _, h := range today.Headlines() {
		v.sayf("%s. Type %s.", h.Whole(), h.Command)
	}
}

// realTimeGames returns a refusal for each game that cannot be played in lines.
func realTimeGames(env command.Env) map[string]error {
	refusals := map[string]error{people.AnyScreen: errors.New("that needs the screen")}
	for _, def := range env.Arcade.Games() {
		if isRealTime(def) {
			refusals[def.ID] = errors.New(needsScreen(env, def))
		}
	}
	return refusals
}

func isRealTime(def *game.Def) bool { return def.Plan(def.RoomOptions(nil)).RealTime }

func needsScreen(env command.Env, def *game.Def) string {
	how := "To play it, connect with "
	if env.Session.Now().Me.Settings.Plain {
		how = "To play it, type set plain off, and connect with "
	}
	return def.Title + " moves in real time, so it needs the screen. " + how + env.Address.ScreenLine(def.ID)
}

// seated reports whether the player has a part in a match that is under way.
func seated(f update.Frame) bool {
	return f.Room != nil && f.Room.Phase == update.Playing && f.Seat != game.Watcher
}
