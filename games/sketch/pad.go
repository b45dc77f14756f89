package sketch

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"ssharcade/games/sketch/internal/picture"
)

const (
	drawUsage = "draw COLOUR thin|thick X,Y X,Y..., more X,Y... to go on with that line, fill COLOUR X,Y, undo and clear"
	// blankMark counts as drawing, and shows nothing.
	blankMark = "draw white thin 0,0"

	// A turn has maxInk to spend: enough to scribble without a pause. A line takes
	// lineInk and its length, and a mark that may change every dot takes sweepInk.
	maxInk, lineInk, sweepInk = 100_000, 10, 500
	maxUndos                  = 50
)

var errNoInk = errors.New("you have used all the ink for this turn")

var brushes = map[string]picture.Brush{"thin": picture.Thin, "thick": picture.Thick}

// A pad is a picture being drawn.
type pad struct {
	picture *picture.Picture
	before  []*picture.Picture // What undo goes back to, the latest last.
	pen     pen
	used    int // Of maxInk.
}

// A pen is the end of the line that more goes on with. Its brush is zero if there is none.
type pen struct {
	ink   picture.Ink
	brush picture.Brush
	at    image.Point
}

// isMark reports whether a move begins as one of the drawer's does.
func isMark(move string) bool {
	verb, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(move)), " ")
	return slices.Contains([]string{"draw", "more", "fill", "undo", "clear"}, verb)
}

// mark makes a drawer's move. An error changes nothing.
func (d *pad) mark(move string) error {
	verb, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(move)), " ")
	switch args := strings.Fields(rest); {
	case verb == "draw" && len(args) > 2 && brushes[args[1]] != 0:
		ink, points, err := parseMark(args[0], args[2:])
		if err != nil {
			return err
		}
		was := d.picture
		if err = d.line(pen{ink, brushes[args[1]], points[0]}, points); err == nil {
			d.remember(was)
		}
		return err
	case verb == "more" && len(args) > 0 && d.pen.brush != 0:
		_, points, err := parseMark(d.pen.ink.String(), args)
		if err != nil {
			return err
		}
		return d.line(d.pen, points)
	case verb == "fill" && len(args) == 2:
		ink, points, err := parseMark(args[0], args[1:])
		if err != nil {
			return err
		}
		return d.sweep(func() { d.replace(d.picture.Fill(ink, points[0])) })
	case verb == "clear" && len(args) == 0:
		return d.sweep(func() { d.replace(picture.Blank) })
	case verb == "undo" && len(args) == 0:
		return d.sweep(func() {
			if last := len(d.before) - 1; last >= 0 {
				d.picture, d.before = d.before[last], d.before[:last]
			}
		})
	}
	return errors.New("you are drawing: use " + drawUsage)
}

func parseMark(colour string, words []string) (picture.Ink, []image.Point, error) {
	ink := slices.Index(picture.Names, colour)
	if ink < 0 {
		return 0, nil, fmt.Errorf("there is no colour %q: use %s", colour, strings.Join(picture.Names, ", "))
	}
	points := make([]image.Point, len(words))
	for i, w := range words {
		left, right, _ := strings.Cut(w, ",")
		x, errX := strconv.Atoi(left)
		y, errY := strconv.Atoi(right)
		if points[i] = image.Pt(x, y); errX != nil || errY != nil || !points[i].In(picture.Bounds) {
			return 0, nil, fmt.Errorf("%q is not a point from 0,0 to %d,%d", w, picture.Width-1, picture.Height-1)
		}
	}
	return picture.Ink(ink), points, nil
}

func (d *pad) line(from pen, points []image.Point) error {
	used, end := d.used+lineInk, from
	for _, p := range points {
		span := p.Sub(end.at)
		used, end.at = used+max(span.X, -span.X, span.Y, -span.Y, 1), p
	}
	if used > maxInk {
		return errNoInk
	}
	d.used, d.pen = used, end
	d.picture = d.picture.Line(from.ink, from.brush, slices.Insert(points, 0, from.at)...)
	return nil
}

func (d *pad) sweep(change func()) error {
	if d.used+sweepInk > maxInk {
		return errNoInk
	}
	d.used, d.pen = d.used+sweepInk, pen{}
	change()
	return nil
}

func (d *pad) replace(p *picture.Picture) {
	if p != d.picture {
		d.remember(d.picture)
		d.picture = p
	}
}

func (d *pad) remember(p *picture.Picture) {
	if len(d.before) == maxUndos {
		d.before = slices.Delete(d.before, 0, 1)
	}
	d.before = append(d.before, p)
}
