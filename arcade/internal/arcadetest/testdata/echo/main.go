// Echo is a tiny Wish server with the arcade's outside, on which package
// arcadetest tries itself.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"image"
	"log"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/games/screen"
)

func main() {
	listen, data, say := flag.String("listen", "", ""), flag.String("data", "", ""), flag.String("say", "", "")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()

	server, err := wish.NewServer(
		wish.WithHostKeyPath(filepath.Join(*data, "host_key")),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return serve }),
	)
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", *listen)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Fprintln(os.Stderr, *say)
	fmt.Printf("Play with: ssh -p %d 127.0.0.1\n", listener.Addr().(*net.TCPAddr).Port)
	go server.Serve(listener)
	<-ctx.Done()
	log.Print("stopped")
}

func serve(s ssh.Session) {
	pty, windows, hasPty := s.Pty()
	switch {
	case hasPty:
		resizes := make(chan image.Point, 16)
		go func() {
			for w := range windows {
				resizes <- image.Pt(w.Width, w.Height)
			}
		}()
		a := &app{look: wire.Guess(pty.Term, s.Environ()), who: fmt.Sprintf("%s guest=%t", s.User(), s.PublicKey() == nil)}
		t := wire.Terminal{In: s, Out: s, Size: image.Pt(pty.Window.Width, pty.Window.Height), Resizes: resizes}
		err := wire.Run[struct{}](context.Background(), t, a, nil)
		log.Printf("%s left", s.User())
		fmt.Fprintf(s, "bye: %v\n", err)
		s.Exit(3)
	case s.RawCommand() == "api":
		fmt.Fprintf(s, `{"type":"hello","api":1,"name":%q,"guest":%t}`+"\n", s.User(), s.PublicKey() == nil)
		for lines := bufio.NewScanner(s); lines.Scan(); {
			if lines.Text() == "nonsense" {
				fmt.Fprintln(s, `{"type":"error","message":"no such command"}`)
				continue
			}
			fmt.Fprintf(s, `{"type":"room","room":%q,"view":{"moves":[4]}}`+"\n"+`{"type":"ok","data":%[1]q}`+"\n", lines.Text())
		}
	default:
		fmt.Fprint(s, "out ", s.RawCommand())
		fmt.Fprint(s.Stderr(), "err")
		s.Exit(1)
	}
}

// app shows who is connected, the window's size and the last input.
type app struct {
	look      wire.Look
	who, last string
}

func (a *app) Init() tea.Cmd  { return nil }
func (a *app) Busy() bool     { return false }
func (a *app) View() tea.View { return tea.View{} }

func (a *app) Tick(tea.Msg) bool { return false }

func (a *app) Reframe() (wire.Picture, bool) { return wire.Picture{}, false }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if input, ok := msg.(fmt.Stringer); ok {
		a.last = "<" + input.String() + ">"
	}
	return a, nil
}

func (a *app) Draw(c *screen.Canvas) wire.Picture {
	w, h := c.Size()
	c.Text(0, 0, fmt.Sprintf("%s %dx%d", a.who, w, h), screen.Plain)
	c.Text(2, 1, "世● "+a.last, screen.Good)
	return wire.Picture{Look: a.look}
}
