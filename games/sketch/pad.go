package sketch

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/sketch/internal/picture"
)

const (
	drawUsage = "draw COLOUR thin|thick X,Y X,Y..., more X,Y... to go on with that line, fill COLOUR X,Y, undo and clear"
	// blankMark counts as drawing, and shows nothing.
	blankMark = "draw white thin 0,0"

	// Ink flows at a steady rate, which bounds what viewers are sent. It is enough to scribble
	// without a pause, or to change the whole paper about once a second. A drawer who rests
	// saves up inkStock.
	inkASecond, inkStock = 1500, 6 * time.Second
	// A line takes lineInk and its length. A fill, undo or clear takes sweepInk, and one
	// more for each dotsAnInk that it changes.
	lineInk, sweepInk, dotsAnInk = 10, 150, 10
	maxUndos                     = 50
)

var errNoInk = errors.New("the ink is running low: wait a moment")

var brushes = map[string]picture.Brush{"thin": picture.Thin, "thick": picture.Thick}

// A pad is a picture being drawn.
type pad struct {
	picture *picture.Picture
	before  []*picture.Picture // What undo goes back to, the latest last.
	pen     pen
	marked  bool
	// dryUntil is the match time by which the ink that has been used will have flowed.
	dryUntil time.Duration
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
func (d *pad) mark(move string, now time.Duration) error {
	if d.dryUntil > now+inkStock {
		return errNoInk
	}
	ink, err := d.apply(move)
	if err == nil {
		d.marked, d.dryUntil = true, max(d.dryUntil, now)+time.Duration(ink)*time.Second/inkASecond
	}
	return err
}

// apply is mark without the limit, and returns the ink that the move takes.
func (d *pad) apply(move string) (used int, err error) {
	verb, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(move)), " ")
	switch args := strings.Fields(rest); {
	case verb == "draw" && len(args) > 2 && brushes[args[1]] != 0:
		ink, points, err := parseMark(args[0], args[2:])
		if err != nil {
			return 0, err
		}
		d.remember(d.picture)
		return d.line(pen{ink, brushes[args[1]], points[0]}, points), nil
	case verb == "more" && len(args) > 0 && d.pen.brush != 0:
		_, points, err := parseMark(d.pen.ink.String(), args)
		if err != nil {
			return 0, err
		}
		return d.line(d.pen, points), nil
	case verb == "fill" && len(args) == 2:
		ink, points, err := parseMark(args[0], args[1:])
		if err != nil {
			return 0, err
		}
		return d.sweep(func() { d.replace(d.picture.Fill(ink, points[0])) }), nil
	case verb == "clear" && len(args) == 0:
		return d.sweep(func() { d.replace(picture.Blank) }), nil
	case verb == "undo" && len(args) == 0:
		return d.sweep(func() {
			if last := len(d.before) - 1; last >= 0 {
				d.picture, d.before = d.before[last], d.before[:last]
			}
		}), nil
	}
	return 0, errors.New("you are drawing: use " + drawUsage)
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

func (d *pad) line(from pen, points []image.Point) (used int) {
	used, d.pen = lineInk, from
	for _, p := range points {
		span := p.Sub(d.pen.at)
		used, d.pen.at = used+max(span.X, -span.X, span.Y, -span.Y, 1), p
	}
	d.picture = d.picture.Line(from.ink, from.brush, slices.Insert(points, 0, from.at)...)
	return used
}

func (d *pad) sweep(change func()) (used int) {
	was := d.picture
	d.pen = pen{}
	change()
	return sweepInk + d.picture.Differences(was)/dotsAnInk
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
