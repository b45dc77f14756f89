package connect4

import (
	"fmt"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

var narrator = &game.Narrator{
	Moves:    "Type a column's number to drop a coin, or resign. Columns count from the left, and rows from the bottom.",
	News:     tellNews,
	Board:    tellBoard,
	History:  tellHistory,
	Sheet:    sheet,
	Clock:    tellClock,
	Deadline: func(l game.Listener) time.Duration { return l.View.(*View).deadline() },
}

// subject names the player in seat at the start of a sentence.
func (v *View) subject(seat game.Seat, l game.Listener) string {
	if seat == l.Seat {
		return "You"
	}
	return v.Players[seat].Name
}

func tellNews(since game.View, l game.Listener) (news []string) {
	v := l.View.(*View)
	told := max(len(v.Moves)-1, 0)
	if was, ok := since.(*View); ok {
		told = min(len(was.Moves), len(v.Moves))
	} else {
		news = append(news, v.tellSize())
	}
	news = append(news, tellHistory(l)[told:]...)
	if told < len(v.Moves) && len(v.Line) > 0 {
		news = append(news, v.tellLine())
	}
	if v.WinIn > 0 && !v.Over() && len(news) > 0 {
		news = append(news, fmt.Sprintf("This is a win in %d, with %s left.", v.WinIn, text.Count(v.MovesLeft(), "move")))
	}
	return news
}

func tellHistory(l game.Listener) (lines []string) {
	v := l.View.(*View)
	heights := make([]int, v.Columns+1)
	for i, column := range v.Moves {
		heights[column]++
		lines = append(lines, fmt.Sprintf("%s played column %d, row %d.", v.subject(game.Seat(i%2), l), column, heights[column]))
	}
	return lines
}

func (v *View) tellSize() string {
	return fmt.Sprintf("The board has %d columns and %d rows, with %s played.", v.Columns, v.Rows, text.Count(len(v.Moves), "coin"))
}

func (v *View) tellLine() string {
	var coins []string
	for _, coin := range v.Line {
		coins = append(coins, fmt.Sprintf("column %d row %d", coin[0], coin[1]))
	}
	return "The winning line is " + text.List(coins) + "."
}

func tellBoard(l game.Listener) []string {
	v := l.View.(*View)
	owners := [2]string{v.Players[0].Name, v.Players[1].Name}
	if l.Seat != game.Watcher {
		owners[l.Seat] = "you"
	}
	stacks := make([][]string, v.Columns)
	for i, column := range v.Moves {
		stacks[column-1] = append(stacks[column-1], owners[i%2])
	}
	lines := tellNews(nil, l)
	for i, stack := range stacks {
		switch coins := strings.Join(stack, ", "); len(stack) {
		case 0:
			lines = append(lines, fmt.Sprintf("Column %d is empty.", i+1))
		case v.Rows:
			lines = append(lines, fmt.Sprintf("Column %d is full, from the bottom: %s.", i+1, coins))
		default:
			lines = append(lines, fmt.Sprintf("Column %d, from the bottom: %s.", i+1, coins))
		}
	}
	return lines
}

func tellClock(l game.Listener) string {
	v := l.View.(*View)
	if v.Clock == 0 || v.Over() {
		return v.Clocks.Tell([2]string{v.Players[0].Name, v.Players[1].Name}, l)
	}
	left := v.deadline() - l.Now
	if v.Mover() == l.Seat {
		return "You have " + text.Duration(left) + " for this move."
	}
	return v.Turn + " has " + text.Duration(left) + " for this move."
}
