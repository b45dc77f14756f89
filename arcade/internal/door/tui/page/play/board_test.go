package play

import (
	"testing"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

type edition int

func (e *edition) Edition() int { return int(*e) }

// In a crowd, some still have the last tick's view while others have the next.
func TestAViewerOneTickBehindKeepsThatTicksLayer(t *testing.T) {
	cab := &page.Cabinet{Cabinet: screen.Cabinet{Paint: func(on screen.Surface, _, now game.View, _ int) {
		on.Put(0, 0, screen.Cell{Rune: 'a' + rune(*now.(*edition)), Width: 1})
	}}}
	b, l := new(board), screen.Layout{Width: 1, Height: 1}
	first, second := b.layer(cab, new(edition(1)), l), b.layer(cab, new(edition(2)), l)
	if first == second || b.layer(cab, new(edition(1)), l) != first || b.layer(cab, new(edition(2)), l) != second {
		t.Error("a view was shown with the layer of another tick")
	}
}
