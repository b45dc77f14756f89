package wire

import (
	"encoding/json"
	"image"

	"ssharcade/games/screen"
)

// A page is what a browser is told beside the cells, as JSON in a command string that
// goes before them. A phone has no keys, so it must know what a finger is for.
type page struct {
	// Size is that of the frames that follow, which lags behind the window's.
	Size  [2]int `json:"size"`
	Title string `json:"title,omitzero"`
	Call  string `json:"call,omitzero"`
	Steer bool   `json:"steer,omitzero"`
	// Drag is where a finger acts as a mouse with its button down. Elsewhere it scrolls.
	Drag area `json:"drag,omitzero"`
	// Field is where text is being typed, and Text what is there so far.
	Field area   `json:"field,omitzero"`
	Text  string `json:"text,omitzero"`
}

// An area is a rectangle's left, top, right and bottom.
type area [4]int

func areaOf(r image.Rectangle) area { return area{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

// pageOf reads a page from a picture and the regions of its canvas.
func pageOf(c *screen.Canvas, pic Picture) page {
	p := page{Title: pic.Title, Call: pic.Call}
	p.Size[0], p.Size[1] = c.Size()
	var drag image.Rectangle
	for _, r := range c.Regions() {
		if r.Drags {
			drag = drag.Union(r.Area)
		} else if r.Typing {
			p.Field, p.Text = areaOf(r.Area), r.Text
		}
	}
	p.Drag, p.Steer = areaOf(drag), pic.Steer && drag.Empty() && p.Field == area{}
	return p
}

// advance makes p next, and appends to buf what tells a browser so, if that is news.
func (p *page) advance(buf []byte, next page) []byte {
	if *p == next {
		return buf
	}
	*p = next
	data, _ := json.Marshal(p) // It has only numbers and strings, whose control characters are escaped.
	return append(append(append(buf, "\x1b]7770;"...), data...), '\a')
}
