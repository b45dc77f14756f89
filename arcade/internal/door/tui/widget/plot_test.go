package widget

import (
	"testing"

	"ssharcade/games/screen"
)

func TestPlot(t *testing.T) {
	for _, c := range []struct {
		values []int
		want   [2]string
	}{
		{[]int{1500, 1530}, [2]string{"  ▄█", "▄███"}},
		{[]int{30, 0, 10, 20}, [2]string{"█  ▄", "█▄██"}},
		{[]int{7, 7}, [2]string{"    ", "▄▄▄▄"}},
		{[]int{7}, [2]string{"    ", "    "}},
	} {
		canvas := screen.NewCanvas(4, 2)
		Plot(canvas, c.values, screen.Green)
		var got [2]string
		for y := range got {
			for _, cell := range canvas.Row(y) {
				got[y] += string(max(cell.Rune, ' '))
			}
		}
		if got != c.want {
			t.Errorf("the plot of %v is %q, want %q", c.values, got, c.want)
		}
	}
}
