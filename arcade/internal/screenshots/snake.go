package main

import (
	"context"
	"slices"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

func (t *tour) snakeClassic() {
	const grown, filmed = 220, 70 // In ticks.
	ada := t.ada
	ada.press(enter)
	ada.WaitFor("Anyone")
	ada.hold(8 * beat)
	ada.press("a")
	t.bo.Must("bot hard")
	t.bo.Must("bot medium")
	ada.inspect("snake-room", "Waiting for players", "medium[bot]")
	ada.hold(7 * beat)
	t.bo.Must("bot hard")
	t.bo.Must("bot medium")

	ada.inspect("snake-start", "YOU 3")
	ada.hold(3 * beat)
	for _, count := range []string{"YOU 2", "YOU 1"} {
		ada.WaitFor(count)
		ada.hold(3 * beat)
	}
	opening := len(t.film)
	t.retake("players=6", 4, func() bool {
		t.film = t.film[:opening]
		return t.steer(grown+filmed, func(tick int) {
			if tick > grown {
				ada.hold(beat)
			}
		})
	})
	ada.snap("snake-play")
	ada.press(esc)
	ada.inspect("snake-leave", "Stay") // There is nothing to forfeit if she has just crashed.
	ada.press("y")
	ada.WaitFor(inLobby)
	t.bo.Must("leave")
}

// snakeWilds has ada watch the leader of the bots, once they have had time to grow.
func (t *tour) snakeWilds() {
	const grown = 300 // Ticks.
	t.bo.Must("play snake mode=wilds")
	room := t.bo.WaitRoom(func(r arcadetest.Room) bool { // His last room's frames may still be arriving.
		return r.Phase == "playing" && arcadetest.Decode[struct{ Mode snake.Mode }](t, r.View).Mode == snake.Wilds
	})
	for tick := 0; tick < grown; {
		t.bo.WaitRoom(func(r arcadetest.Room) bool {
			was := tick
			tick = arcadetest.Decode[struct{ Tick int }](t, r.View).Tick
			return tick > was
		})
	}
	t.ada.command("watch " + room.Room)
	t.ada.shoot("snake-wilds", "Length")
	t.ada.leave()
	t.bo.Must("leave")
}

// startSnake seats bo, ada and enough bots to fill a new room.
func (t *tour) startSnake(options string, bots int) {
	t.bo.Must("play snake " + options)
	t.bo.Must("wait")
	t.ada.command("snake " + options)
	for range bots {
		t.bo.Must("bot medium")
	}
	t.ada.WaitFor("YOU")
}

// retake starts a match afresh until take reports that it went well.
func (t *tour) retake(options string, bots int, take func() bool) {
	const most = 8
	for range most {
		if take() {
			return
		}
		time.Sleep(keyGuard)
		t.ada.leave()
		t.bo.Must("leave")
		t.startSnake(options, bots)
	}
	t.Fatalf("ada crashed in all of %d matches of Snake", most)
}

var arrows = map[string]string{"up": up, "right": right, "down": down, "left": left}

// steer plays for ada and bo as the hard bot would, up to a given tick, and
// reports whether ada got that far. It sees the board through bo's API and
// presses ada's keys. It calls drawn once her screen has had time for each tick.
func (t *tour) steer(until int, drawn func(tick int)) bool {
	pilots := map[string]game.Bot{"ada": snake.Game.Bot(game.Hard, 1), "bo": snake.Game.Bot(game.Hard, 2)}
	for tick := 0; tick < until; {
		v := t.board(t.bo.WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "over" || t.board(r).Tick > tick }))
		tick = v.Tick
		for _, s := range v.Snakes {
			if v.Over || s.Name == "ada" && !s.Alive {
				return false
			}
			if pilots[s.Name] == nil || !s.Alive {
				continue
			}
			switch move := pilots[s.Name].Move(context.Background(), v, s.Seat); {
			case move == "":
			case s.Name == "ada":
				t.ada.Type(arrows[move])
			default:
				_, _ = t.bo.Do("do " + move) // He may have just crashed.
			}
		}
		time.Sleep(beat / 4)
		drawn(tick)
	}
	return true
}

// board decodes a room's view of Snake.
func (t *tour) board(r arcadetest.Room) *snake.View {
	board := arcadetest.Decode[struct {
		snake.Board
		Snakes []struct {
			snake.Snake
			Heading string `json:"heading"`
		} `json:"snakes"`
	}](t, r.View)
	directions := []snake.Direction{snake.Up, snake.Right, snake.Down, snake.Left}
	for _, s := range board.Snakes {
		i := slices.IndexFunc(directions, func(d snake.Direction) bool { return d.String() == s.Heading })
		s.Snake.Heading = directions[max(0, i)]
		board.Board.Snakes = append(board.Board.Snakes, s.Snake)
	}
	return &snake.View{Board: &board.Board}
}
