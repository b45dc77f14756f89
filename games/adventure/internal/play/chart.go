package play

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/world"
)

// The map shows places up to mapReach steps from the centre, and a stub for
// each way that leads further.
const (
	mapReach            = 2
	mapPitchX           = 4
	mapPitchY           = 2
	mapWidth, mapHeight = 2*mapReach*mapPitchX + 5, 2*mapReach*mapPitchY + 3
)

// bearings has the step and the stroke of each direction that lies flat.
var bearings = map[string]struct {
	step   image.Point
	stroke rune
}{
	"north": {image.Pt(0, -1), '│'}, "south": {image.Pt(0, 1), '│'},
	"east": {image.Pt(1, 0), '─'}, "west": {image.Pt(-1, 0), '─'},
	"northeast": {image.Pt(1, -1), '╱'}, "southwest": {image.Pt(-1, 1), '╱'},
	"northwest": {image.Pt(-1, -1), '╲'}, "southeast": {image.Pt(1, 1), '╲'},
}

type grid [mapHeight][mapWidth]rune

// cell returns where on the grid the place at p is drawn.
func cell(p image.Point) (x, y int) {
	return mapWidth/2 + p.X*mapPitchX, mapHeight/2 + p.Y*mapPitchY
}

// chart draws the places near v that v has seen. If lettered, each is a letter
// that the legend explains, and spoken says the same without the picture.
func (s *State) chart(v *visitor, lettered bool) (picture, legend, spoken []string) {
	type spot struct {
		place world.ID
		at    image.Point
	}
	var g grid
	spots := []spot{{place: v.At}}
	for i := 0; i < len(spots); i++ {
		x, y := cell(spots[i].at)
		switch {
		case i == 0:
			g[y][x] = '@'
		case lettered:
			g[y][x] = rune('A' + i - 1)
		default:
			g[y][x] = '○'
		}
		if lettered {
			legend = append(legend, fmt.Sprintf("%c %s", g[y][x], s.w.Object(spots[i].place).Name))
			spoken = append(spoken, s.w.Object(spots[i].place).Name+": "+whereabouts(spots[i].at))
		}
		for _, e := range s.w.Exits(spots[i].place) {
			b, flat := bearings[e.Name]
			if !flat {
				g.stairs(x, y, e.Name)
				if i == 0 && lettered && slices.Contains(v.Seen, e.To) {
					legend = append(legend, e.Name+" to "+s.w.Object(e.To).Name)
					spoken = append(spoken, s.w.Object(e.To).Name+": "+e.Name)
				}
				continue
			}
			g[y+b.step.Y][x+2*b.step.X] = b.stroke
			if b.step.Y == 0 {
				g[y][x+b.step.X] = b.stroke
			}
			next := spot{e.To, spots[i].at.Add(b.step)}
			taken := slices.ContainsFunc(spots, func(o spot) bool { return o.place == next.place || o.at == next.at })
			if !taken && max(next.at.X, -next.at.X, next.at.Y, -next.at.Y) <= mapReach && slices.Contains(v.Seen, e.To) {
				spots = append(spots, next)
			}
		}
	}
	return g.rows(), legend, spoken
}

// stairs marks a way up or down beside the place at x, y.
func (g *grid) stairs(x, y int, direction string) {
	switch direction {
	case "up":
		g[y-1][x+1] = '▴'
	case "down":
		g[y+1][x-1] = '▾'
	}
}

func (g *grid) rows() []string {
	rows := make([]string, mapHeight)
	for y, row := range g {
		for x := range row {
			row[x] = max(row[x], ' ')
		}
		rows[y] = strings.TrimRight(string(row[:]), " ")
	}
	return rows
}

func (t *turn) showMap() error {
	picture, legend, spoken := t.chart(t.v, true)
	for _, row := range picture {
		if row != "" {
			t.tell(t.v, Picture, row)
		}
	}
	t.v.spokenMap = strings.Join(spoken, ". ") + "."
	t.tell(t.v, List, strings.Join(legend, ", ")+".")
	return nil
}
