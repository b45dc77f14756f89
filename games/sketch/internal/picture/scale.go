package picture

import (
	"image"
	"slices"
)

// A Scale is a size, in pixels, at which pictures are shown.
type Scale image.Point

// dots returns those that a pixel stands for: at least one.
func (s Scale) dots(pixel image.Point) image.Rectangle {
	x, y := pixel.X*Width/s.X, pixel.Y*Height/s.Y
	return image.Rect(x, y, max(x+1, (pixel.X+1)*Width/s.X), max(y+1, (pixel.Y+1)*Height/s.Y))
}

// middle returns the dot in the middle of a pixel.
func (s Scale) middle(pixel image.Point) image.Point {
	r := s.dots(pixel)
	return r.Min.Add(r.Max).Div(2)
}

// Aim returns the dot that is meant by pointing at a pixel. On or past the edge it is
// the very edge, so that a fill cannot get round the end of a line.
func (s Scale) Aim(pixel image.Point) image.Point {
	aim := func(pixel, pixels, middle, dots int) int {
		switch {
		case pixel <= 0:
			return 0
		case pixel >= pixels-1:
			return dots - 1
		}
		return middle
	}
	middle := s.middle(pixel)
	return image.Pt(aim(pixel.X, s.X, middle.X, Width), aim(pixel.Y, s.Y, middle.Y, Height))
}

// Pixel returns the last pixel that shows a dot.
func (s Scale) Pixel(dot image.Point) image.Point {
	return image.Pt(((dot.X+1)*s.X-1)/Width, ((dot.Y+1)*s.Y-1)/Height)
}

// Ink returns the colour of a pixel. A line that passes through it wins over what
// is in its middle, so that no line has gaps however small the scale.
func (s Scale) Ink(p *Picture, pixel image.Point) Ink {
	r, middle := s.dots(pixel), p.At(s.middle(pixel))
	line, onMiddle := middle, false
	for _, row := range p.rows[r.Min.Y:r.Max.Y] {
		for _, d := range row[r.Min.X:r.Max.X] {
			switch {
			case d&spine == 0 || d.ink() == Paper:
			case d.ink() == middle:
				onMiddle = true
			default:
				line = d.ink()
			}
		}
	}
	if onMiddle && middle == Black { // An outline matters more than the colouring beside it.
		return middle
	}
	return line
}

// SameRow reports whether two pictures are known to agree in a row of pixels.
func (s Scale) SameRow(a, b *Picture, y int) bool {
	r := s.dots(image.Pt(0, y))
	return slices.Equal(a.rows[r.Min.Y:r.Max.Y], b.rows[r.Min.Y:r.Max.Y])
}

// MarshalJSON writes p at a quarter of its size: a string for each row, with the
// digit of each pixel's Ink.
func (p *Picture) MarshalJSON() ([]byte, error) {
	p.marshal.Do(func() {
		scale := Scale{Width / 4, Height / 4}
		for y := range scale.Y {
			p.json = append(p.json, ',', '"')
			for x := range scale.X {
				p.json = append(p.json, '0'+byte(scale.Ink(p, image.Pt(x, y))))
			}
			p.json = append(p.json, '"')
		}
		p.json = append(p.json, ']')
		p.json[0] = '['
	})
	return p.json, nil
}
