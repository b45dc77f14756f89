package load

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"time"

	"golang.org/x/crypto/ssh"
)

// PlayChess plays random moves against the hard bot, game after game, through the
// API. It calls answered with the wait for each of the bot's moves, and returns nil
// when ctx ends.
func PlayChess(ctx context.Context, v Visit, answered func(time.Duration)) error {
	conn, err := Connect(ctx, v)
	if err == nil {
		defer conn.Close()
		defer context.AfterFunc(ctx, func() { conn.Close() })()
		err = playChess(conn, v, answered)
	}
	if ctx.Err() != nil {
		return nil
	}
	return fmt.Errorf("%s at chess: %w", v.User, err)
}

func playChess(conn *ssh.Client, v Visit, answered func(time.Duration)) error {
	session, err := Start(conn, "api", image.Point{})
	if err != nil {
		return err
	}
	line, seen := "create chess "+v.User+"-room clock=0\nbot hard\nstart\n", ""
	var sent time.Time
	for messages := json.NewDecoder(session); ; line = "" {
		var m struct {
			Type, Message, Phase string
			View                 struct {
				FEN, Turn    string
				Legal, Moves []string
			}
		}
		if err := messages.Decode(&m); err != nil {
			return err
		}
		switch view := m.View; {
		case m.Type == "error":
			return fmt.Errorf("refused: %s", m.Message)
		case m.Type != "room" || m.Phase+view.FEN == seen:
		case m.Phase == "over":
			line, seen = "again\n", m.Phase+view.FEN
		case view.Turn == v.User:
			if len(view.Moves) > 0 {
				answered(time.Since(sent))
			}
			line, seen = "do "+view.Legal[rand.N(len(view.Legal))]+"\n", m.Phase+view.FEN
		}
		if line != "" {
			sent = time.Now()
		}
		if _, err := io.WriteString(session, line); err != nil {
			return err
		}
	}
}
