// Screenshots makes the pictures in docs/images. It starts the real server on
// loopback, plays it over SSH, and draws what the players' terminals show.
// Run it from the top of the repository:
//
//	go run ./arcade/internal/screenshots
//
// To inspect every screen, and not only those in the manual:
//
//	go run ./arcade/internal/screenshots --all --light --size 132x43 --out shots
//
// The matches are really played, so no two runs give quite the same pictures.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"
)

const (
	manualFolder = "docs/images"
	filmName     = "play.gif"
)

// Every game fits the smallest window, and the largest is the most that the arcade draws.
var smallestWindow, manualWindow, largestWindow = image.Pt(40, 16), image.Pt(80, 24), image.Pt(300, 100)

type options struct {
	out        string
	window     image.Point
	light, all bool
}

func main() {
	o, err := parseOptions(os.Args[1:])
	if errors.Is(err, pflag.ErrHelp) {
		return
	}
	var r run
	if err != nil {
		r.Fatalf("%v", err)
	}
	if _, err := os.Stat(filepath.Dir(manualFolder)); err != nil && o.out == manualFolder {
		r.Fatalf("run this from the top of the repository, or give --out: %v", err)
	}
	if err := save(takeTour(&r, o), o); err != nil {
		r.Errorf("%v", err)
	}
	r.exit()
}

func parseOptions(args []string) (options, error) {
	var o options
	flags := pflag.NewFlagSet("screenshots", pflag.ContinueOnError)
	flags.StringVar(&o.out, "out", manualFolder, "the `folder` to write to")
	flags.BoolVar(&o.light, "light", false, "draw on a light background")
	flags.BoolVar(&o.all, "all", false, "take every screen, not only those in the manual")
	size := flags.String("size", "80x24", "the window, as `COLUMNSxROWS`")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	if flags.NArg() > 0 {
		return o, fmt.Errorf("%q is not a flag: see --help", flags.Arg(0))
	}
	_, err := fmt.Sscanf(*size+"\n", "%dx%d\n", &o.window.X, &o.window.Y)
	if err != nil || !o.window.In(image.Rectangle{smallestWindow, largestWindow.Add(image.Pt(1, 1))}) {
		return o, fmt.Errorf("--size %q is not a size from 40x16 to 300x100", *size)
	}
	if !flags.Changed("out") && (o.all || o.light || o.window != manualWindow) {
		return o, errors.New("these are not the manual's pictures: give --out a folder for them")
	}
	return o, nil
}

// save draws everything before it writes anything, so that a failure leaves the
// old pictures as they were.
func save(a album, o options) error {
	colours := dark
	if o.light {
		colours = light
	}
	p, err := newPainter(colours)
	if err != nil {
		return err
	}

	files := map[string]*bytes.Buffer{}
	if !o.all && o.window == manualWindow { // The film is for the manual, and slow to draw.
		files[filmName] = new(bytes.Buffer)
		if err := a.film.encode(files[filmName], p); err != nil {
			return fmt.Errorf("%s: %w", filmName, err)
		}
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for name, still := range a.stills {
		picture, err := p.paint(still)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		file := new(bytes.Buffer)
		if err := encoder.Encode(file, paletted(picture, nil)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		files[name+".png"] = file
	}

	if err := os.MkdirAll(o.out, 0o755); err != nil {
		return err
	}
	total := 0
	for name, file := range files {
		if err := os.WriteFile(filepath.Join(o.out, name), file.Bytes(), 0o644); err != nil {
			return err
		}
		total += file.Len()
	}
	fmt.Printf("wrote %d pictures to %s, %d KB in all\n", len(files), o.out, total/1000)
	return nil
}
