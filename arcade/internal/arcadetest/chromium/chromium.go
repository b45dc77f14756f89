// Package chromium drives a real browser for tests. A test that uses it is skipped
// where there is none.
package chromium

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience is how long a page may take to show what a test waits for.
const patience = time.Minute

// A Device is a screen, in CSS pixels, and what comes with it.
type Device struct {
	Name          string
	Width, Height int64
	Scale         float64
	Touch         bool
	// Scheme is "dark" or "light".
	Scheme string
}

// The smallest and the largest device that the viewer is made for.
var (
	Phone     = Device{Name: "phone", Width: 360, Height: 640, Scale: 2, Touch: true, Scheme: "dark"}
	Projector = Device{Name: "projector", Width: 1920, Height: 1080, Scale: 1, Scheme: "light"}
)

// A Tab is the one page of a browser with a new profile.
type Tab struct {
	Device
	t   testing.TB
	ctx context.Context
}

// Open starts a browser and loads a page. The test fails if the page throws an
// exception or breaks its content security policy.
func Open(t testing.TB, d Device, url string) *Tab {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil || testing.Short() {
		t.Skip("this needs chromium, and is not short")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var listening sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		stop()
		listening.Wait()
	})
	tab := &Tab{Device: d, t: t, ctx: ctx}
	tab.Resize(d.Width, d.Height)
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: d.Scheme}},
	})
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || strings.Contains(m.Text, "Content Security Policy")) {
				t.Errorf("the page's console has: %s", m.Text)
			}
		}
	})
	tab.Do(chromedp.Navigate(url))
	return tab
}

// Do runs actions of chromedp.
func (b *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, actions...))
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](b *Tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	b.must(err)
}

// Eval returns the value of a JavaScript expression, once any promise has settled.
func Eval[T any](b *Tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

func (b *Tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatalf("driving Chromium: %v", err)
	}
}

// Resize changes the window, as a phone's keyboard does.
func (b *Tab) Resize(width, height int64) {
	b.t.Helper()
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(b.Scale)}
	if b.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.Do(chromedp.EmulateViewport(width, height, options...))
}

// Screenshot returns the window as a PNG.
func (b *Tab) Screenshot() []byte {
	b.t.Helper()
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	return picture
}

// String returns the text on show.
func (b *Tab) String() string { return Eval[string](b, "document.body.innerText") }

// WaitUntil waits until a JavaScript expression is true.
func (b *Tab) WaitUntil(expression string) {
	b.t.Helper()
	for start := time.Now(); !Eval[bool](b, "Boolean("+expression+")"); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			b.t.Fatalf("it never came true that %s. The page shows:\n%s", expression, b)
		}
	}
}

// WaitFor waits until the page shows each text.
func (b *Tab) WaitFor(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.WaitUntil("document.body.innerText.includes(" + quote(text) + ")")
	}
}

// WaitGone waits until the page does not show a text.
func (b *Tab) WaitGone(text string) {
	b.t.Helper()
	b.WaitUntil("!document.body.innerText.includes(" + quote(text) + ")")
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // A string always marshals.
	return string(quoted)
}

// A Point is a place in the window, in CSS pixels.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Find waits for a text, and returns the middle of its first character.
func (b *Tab) Find(text string) Point {
	b.t.Helper()
	b.WaitUntil(fmt.Sprintf(`window.found = (() => {
		const nodes = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
		while (walker.nextNode()) if (walker.currentNode.parentElement.checkVisibility()) nodes.push(walker.currentNode);
		let at = nodes.map((node) => node.data).join("").indexOf(%s);
		if (at < 0) return null;
		while (at >= nodes[0].length) at -= nodes.shift().length;
		const range = new Range();
		range.setStart(nodes[0], at);
		range.setEnd(nodes[0], at + 1);
		const box = range.getBoundingClientRect();
		return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
	})()`, quote(text)))
	return Eval[Point](b, "found")
}

// Tap touches a text, or clicks it on a device with a mouse.
func (b *Tab) Tap(text string) {
	b.t.Helper()
	b.Trace(b.Find(text))
}

// Trace puts a finger or the mouse's button down, moves through the points, and lifts it.
func (b *Tab) Trace(points ...Point) {
	b.t.Helper()
	if !b.Touch {
		kind, last := chromedp.MousePressed, points[len(points)-1]
		for _, p := range points {
			b.Do(chromedp.MouseEvent(kind, p.X, p.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
			kind = chromedp.MouseMoved
		}
		b.Do(chromedp.MouseEvent(chromedp.MouseReleased, last.X, last.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		return
	}
	kind := input.DispatchTouchEventTypeTouchStart
	for _, p := range points {
		Call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: p.X, Y: p.Y}}})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	Call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// Type presses a key for each character. Enter is "\r".
func (b *Tab) Type(keys string) {
	b.t.Helper()
	for _, r := range keys {
		// Chromedp would send the text as an event of its own, which a page cannot prevent as it does a real key's.
		down := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: string(r), Text: string(r)}
		if key := kb.Keys[r]; key != nil {
			down.Key, down.Text, down.WindowsVirtualKeyCode = key.Key, key.Text, key.Windows
		}
		Call(b, input.DispatchKeyEvent, down)
		Call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: down.Key})
	}
}
