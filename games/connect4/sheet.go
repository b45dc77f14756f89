package connect4

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ssharcade/games/game"
)

func sheet(l game.Listener) (s game.Sheet) {
	v := l.View.(*View)
	grid, heights := make([][]string, v.Rows), make([]int, v.Columns)
	for y := range grid {
		grid[y] = slices.Repeat([]string{"."}, v.Columns)
	}
	for i, column := range v.Moves {
		heights[column-1]++
		grid[v.Rows-heights[column-1]][column-1] = [...]string{"X", "O"}[i%2]
		s.Moves = append(s.Moves, strconv.Itoa(column))
	}
	numbers := make([]string, v.Columns)
	for x := range numbers {
		numbers[x] = strconv.Itoa((x + 1) % 10)
	}
	for _, row := range append(grid, numbers) {
		s.Diagram = append(s.Diagram, strings.Join(row, " "))
	}
	s.Diagram = append(s.Diagram, fmt.Sprintf("X: %s. O: %s.", v.Players[0].Name, v.Players[1].Name))
	return s
}
