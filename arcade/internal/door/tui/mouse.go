package tui

import (
	"cmp"
	"image"
	"slices"
	"sync"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

var hitCanvases = sync.Pool{New: func() any { return screen.NewCanvas(0, 0) }}

// point takes an action of the mouse. It draws the screen afresh to learn what is
// under it, so a connection keeps no regions, and none can outlive its control.
func (a *app) point(p screen.Pointer) {
	following := p.Action == screen.Drag || p.Action == screen.Release
	if a.Now.Me.Settings.NoMouse || a.Window == (image.Point{}) || following && a.pressed == nil {
		return
	}
	a.Env.Session.Touch()
	a.hearNews()

	c := hitCanvases.Get().(*screen.Canvas)
	defer hitCanvases.Put(c)
	c.Reset(a.Window.X, a.Window.Y)
	next := a.Picture
	a.compose(c)
	a.Picture = next

	var targets, zones screen.Regions
	for _, r := range c.Regions() {
		if _, is := r.Owner.(*widget.Zone); is {
			zones = append(zones, r)
		} else {
			targets = append(targets, r)
		}
	}
	switch {
	case p.Action == screen.Press:
		a.press(p, targets, zones)
	case following:
		if a.pressed == a.Top() {
			a.pass(p, targets)
		}
		if p.Action == screen.Release {
			a.pressed = nil
		}
	case !scroll(p, zones):
		a.pass(p, targets)
	}
}

// press does what the nearest target says, once the zones around it have the focus.
func (a *app) press(p screen.Pointer, targets, zones screen.Regions) {
	a.pressed = nil
	target, hit := targets.Near(p.At)
	if hit {
		p.At = target.Clamp(p.At)
	}
	if a.guard.swallows(cmp.Or(target.Key, "enter")) && a.prompt == nil && !isBare(target) {
		return
	}
	a.footer.acknowledge(a.InPlay())
	for _, z := range zones {
		if p.At.In(z.Area) {
			z.Owner.Clicked(z.ID)
		}
	}
	if target.Owner != nil {
		target.Owner.Clicked(target.ID)
	}
	switch key, named := widget.KeyNamed(target.Key); {
	case named:
		a.input(widget.Press(key))
	case target.Copy != "":
		a.Picture.Copy = target.Copy
		a.Reply("Copied. Or select it with Shift held.", screen.Good) // A terminal may refuse, and never says.
	case isBare(target):
		a.pressed = a.Top()
		a.pass(p, targets)
	}
}

// isBare reports whether r was made by [screen.Canvas.Mark], and so means something only to whoever drew it.
func isBare(r screen.Region) bool {
	return r.Area != image.Rectangle{} && r.Key == "" && r.Copy == "" && r.Owner == nil
}

// pass gives an action to a page that reads the mouse for itself.
func (a *app) pass(p screen.Pointer, targets screen.Regions) {
	if r, ok := targets.At(p.At); ok && isBare(r) {
		p.Region, p.Area = r.ID, r.Area
	}
	if top, ok := a.Top().(page.Clickable); ok && a.prompt == nil {
		top.Point(a.Context, p)
	}
}

// scroll turns the wheel of the zone under the pointer or, if no other has one, of
// the zone elsewhere. It reports whether there was such a zone.
func scroll(p screen.Pointer, zones screen.Regions) bool {
	zones = slices.DeleteFunc(zones, func(z screen.Region) bool { return z.Owner.(*widget.Zone).Scroll == nil })
	z, ok := zones.At(p.At)
	if len(zones) == 1 {
		z, ok = zones[0], true
	}
	if !ok {
		return false
	}
	by := 1
	if p.Action == screen.WheelUp {
		by = -1
	}
	z.Owner.(*widget.Zone).Scroll(by)
	return true
}
