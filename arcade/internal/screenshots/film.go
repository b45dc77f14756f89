package main

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"time"
)

// A film is a run of screens, each on show for a time.
type film []frame

type frame struct {
	cells grid
	lasts time.Duration
}

// encode writes a looping GIF, in which each frame holds only what has changed.
func (f film) encode(w io.Writer, p *painter) error {
	var out gif.GIF
	var before *image.RGBA
	for _, frame := range f {
		picture, err := p.paint(frame.cells)
		if err != nil {
			return err
		}
		if change := paletted(picture, before); !change.Rect.Empty() {
			// Where text replaces text, the holes cost more than they save.
			if solid := paletted(picture, nil).SubImage(change.Rect).(*image.Paletted); weight(solid) < weight(change) {
				change = solid
			}
			out.Image = append(out.Image, change)
			out.Delay = append(out.Delay, 0)
			out.Disposal = append(out.Disposal, gif.DisposalNone)
		}
		out.Delay[len(out.Delay)-1] += int(frame.lasts / (10 * time.Millisecond))
		before = picture
	}
	return gif.EncodeAll(w, &out)
}

// weight returns the bytes that a frame takes.
func weight(picture *image.Paletted) int {
	var file bytes.Buffer
	_ = gif.Encode(&file, picture, nil) // Encoding the film reports any fault.
	return file.Len()
}
