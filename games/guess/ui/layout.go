package ui

import (
	"image"

	"ssharcade/games/screen"
)

// A plan says where everything goes. From the top, the screen has the opening
// announcement, a card for each guess and one for the number, a headline, the
// strip of digits, and the players beside the latest messages.
type plan struct {
	size image.Point
	// card is the first guess's, and key the first digit's. Each pitch leads to the next.
	card, key           image.Rectangle
	cardPitch, keyPitch int
	// keysAcross is how many digits make a row.
	keysAcross int
	// cardScale and keyScale are those of their digits: see drawDigit.
	cardScale, keyScale int
	headline            image.Rectangle
	warningRow          int
	players, news       image.Rectangle
	// reveal and result take the place of the strip and all below it at the end.
	reveal, result image.Rectangle
	// folded is set if there is no room for the players' box, the announcement or the news.
	folded bool
}

func rect(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func part(c *screen.Canvas, r image.Rectangle) *screen.Canvas {
	return c.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

var foldedPlan = plan{
	size: image.Pt(screen.SmallWidth, screen.SmallHeight), folded: true,
	card: rect(0, 0, 7, 5), cardPitch: 8, cardScale: halfScale,
	key: rect(0, 8, 3, 1), keyPitch: 4, keysAcross: 10, keyScale: textScale,
	headline: rect(0, 6, screen.SmallWidth, 2), warningRow: 9,
	players: rect(1, 10, screen.SmallWidth-1, 3),
	reveal:  rect(0, 1, screen.SmallWidth, 3),
	result:  rect(0, 4, screen.SmallWidth, 9),
}

// keypadPlan is for an upright phone, and has keys for a finger.
var keypadPlan = plan{
	size: image.Pt(screen.SmallWidth, 24), folded: true,
	card: rect(0, 0, 7, 5), cardPitch: 8, cardScale: halfScale,
	key: rect(0, 9, 7, 5), keyPitch: 8, keysAcross: 5, keyScale: halfScale,
	headline: rect(0, 6, screen.SmallWidth, 2), warningRow: 19,
	players: rect(1, 20, screen.SmallWidth-1, 4),
	reveal:  rect(0, 2, screen.SmallWidth, 8),
	result:  rect(0, 11, screen.SmallWidth, 13),
}

// newPlan returns the plan for digits of a scale, with gap empty rows over the headline.
func newPlan(scale, gap int) plan {
	p := plan{cardScale: scale, keyScale: textScale, keysAcross: 10}
	p.card = rect(3*scale, 1, 6*scale+6, 5*scale+2)
	p.cardPitch = p.card.Dx() + scale
	key, boxes := image.Pt(5, 3), image.Pt(78, 5)
	if scale > 1 {
		p.card.Max.Y += 2
		p.keyScale, key, boxes = halfScale, image.Pt(9, 5), image.Pt(99, 8)
	}
	w := 6 * p.cardPitch
	p.keyPitch = key.X + 1
	p.headline = rect(0, p.card.Max.Y+1+gap, w, 1)
	p.key = rect((w-10*p.keyPitch+1)/2, p.headline.Max.Y+1, key.X, key.Y)
	p.warningRow = p.key.Max.Y
	p.size = image.Pt(w, p.warningRow+1+boxes.Y)

	left, right := (w-boxes.X)/2, (w+boxes.X)/2
	split := right - max(screen.ResultWidth, boxes.X/2-1)
	p.players = image.Rect(left, p.warningRow+1, split-1, p.size.Y)
	p.news = image.Rect(split, p.warningRow+1, right, p.size.Y)
	p.reveal = image.Rect(left, p.key.Min.Y, split-1, p.size.Y)
	p.result = rect(split, p.headline.Max.Y, right-split, 10)
	return p
}

// plans runs from the largest to the smallest.
var plans = []plan{newPlan(4, 1), newPlan(3, 1), newPlan(2, 1), newPlan(1, 1), newPlan(1, 0), keypadPlan, foldedPlan}

func planFor(s screen.Scene) *plan {
	for i := range plans {
		if s.Fits(screen.Layout{Width: plans[i].size.X, Height: plans[i].size.Y}) {
			return &plans[i]
		}
	}
	return &foldedPlan
}

func (*table) Layout(s screen.Scene) screen.Layout {
	p := planFor(s)
	return layoutOf(p.size, p.result)
}

// layoutOf puts the result card where the final view leaves room for it.
func layoutOf(size image.Point, result image.Rectangle) screen.Layout {
	return screen.Layout{Width: size.X, Height: size.Y, Result: result.Min.Add(result.Size().Div(2)), ResultArea: result}
}
