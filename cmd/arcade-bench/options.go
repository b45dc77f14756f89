package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"ssharcade/games/text"
)

// A scenario measures a crowd of some size. Each measurement that run makes is a
// column of its table, with a row for each of figures and then for each note.
type scenario struct {
	name, about string
	size        int
	run         func(ctx context.Context, b *bench, size int) error
	figures     []figure
}

var scenarios = []scenario{
	{"openssh", "real ssh programs in endless Snake, beside the floor; needs -ssh", 150, runOpenSSH, packetFigures},
	{"endless", "the same with Go's client, which sends no keystroke chaff", 400, runEndless, playerFigures},
	{"stock", "the same, beside the stock renderer", 100, runStock, playerFigures},
	{"browser", "players in endless Snake, by SSH and in browsers", 400, runBrowser, playerFigures},
	{"sketch", "a drawing and wrong guesses, with half the players in browsers", mostSketchers, runSketch, sketchFigures},
	{"wilds", "a tenth of the players in the wilds and then all, beside the floor", 1000, runWilds, wildFigures},
	{"throng", "a far larger crowd in the wilds, beside the floor; only if named", 2500, runThrong, wildFigures},
	{"large", "players in the wilds with windows of 200×55, beside the floor", 1000, runLarge, wildFigures},
	{"scale", "a tenth of the players and then all, beside the floor", 1000, runScale, playerFigures},
	{"watchers", "one full match, without and with a crowd watching", 1000, runWatchers, roomFigures},
	{"idle", "visitors who sit in the lobby", 2000, runIdle, idleFigures},
	{"burst", "a quarter of a crowd and then all, arriving at once", 10000, runBurst, burstFigures},
	{"connect4", "a move among Snake players, beside the floor's echo", 1000, runConnect4, probeFigures},
	{"chess", "a Snake room, without and with games of chess against the hard bot", 50, runChess, roomFigures},
	{"hall", "a class behind one address: chat, the wilds, chess bots and an arena; only if named", 100, runHall, hallFigures},
	{"greedy", "one address, or 50, at their costliest, beside an honest player; only if named", oneAddress, runGreedy, nil},
}

type options struct {
	scenarios        []scenario
	trials           []trial
	size, runs       int
	duration, warmUp time.Duration
	profiles         string
	ssh              []string
}

func (o options) sizeOf(s scenario) int { return cmp.Or(o.size, s.size) }

// parse reads a command line. If that asks for help, it writes it to help and
// returns flag.ErrHelp.
func parse(args []string, help io.Writer) (options, error) {
	var o options
	fs := flag.NewFlagSet("arcade-bench", flag.ContinueOnError)
	fs.SetOutput(io.Discard)
	fs.Func("scenario", "run only the scenarios in this `list`", o.choose)
	fs.Func("case", "run only the greedy scenario's cases in this `list`, or all", o.chooseCases)
	fs.IntVar(&o.size, "n", 0, "the size of the crowd, in place of each scenario's own")
	fs.IntVar(&o.runs, "runs", 1, "run each scenario this many times, and give the medians")
	fs.DurationVar(&o.duration, "duration", 6*time.Second, "how long each measurement lasts")
	fs.DurationVar(&o.warmUp, "warm-up", 4*time.Second, "the least wait before a measurement, which also waits until every snake moves")
	fs.StringVar(&o.profiles, "profiles", "", "write each server's CPU and heap profiles to this `folder`")
	fs.Func("ssh", "an OpenSSH `program` for the hall and openssh scenarios; may be repeated for the latter", func(path string) error {
		o.ssh = append(o.ssh, path)
		return nil
	})

	err := fs.Parse(args)
	isOpenSSH := func(s scenario) bool { return s.name == "openssh" }
	switch {
	case errors.Is(err, flag.ErrHelp):
		printHelp(help, fs)
		return o, err
	case err != nil:
		return o, err
	case fs.NArg() > 0:
		return o, fmt.Errorf("unexpected %q: scenarios are chosen with -scenario", fs.Arg(0))
	case o.size < 0:
		return o, errors.New("-n must be above zero")
	case o.runs < 1:
		return o, errors.New("-runs must be above zero")
	case o.duration <= 0 || o.warmUp < 0:
		return o, errors.New("-duration must be above zero, and -warm-up not below it")
	case o.ssh == nil && slices.ContainsFunc(o.scenarios, isOpenSSH):
		return o, errors.New("the openssh scenario needs a program, such as -ssh ssh")
	}
	if o.trials == nil {
		o.trials, _ = trials()
	} else if o.scenarios == nil {
		err = o.choose("greedy")
	}
	if o.scenarios == nil {
		o.scenarios = slices.DeleteFunc(slices.Clone(scenarios), func(s scenario) bool {
			return s.name == "greedy" || s.name == "hall" || s.name == "throng" || o.ssh == nil && isOpenSSH(s)
		})
	}
	return o, err
}

func (o *options) choose(list string) error {
	chosen, err := pick("scenario", list, scenarios, func(s scenario) string { return s.name })
	o.scenarios = append(o.scenarios, chosen...)
	return err
}

// pick returns those of all whose names are in a list with commas.
func pick[T any](kind, list string, all []T, name func(T) string) (chosen []T, err error) {
	var names []string
	for _, x := range all {
		names = append(names, strings.ToLower(name(x)))
	}
	for typed := range strings.SplitSeq(strings.ToLower(list), ",") {
		typed = strings.TrimSpace(typed)
		if i := slices.Index(names, typed); i >= 0 {
			chosen = append(chosen, all[i])
		} else if near := text.Nearest(typed, names); near != "" {
			return nil, fmt.Errorf("there is no %s %q: did you mean %s?", kind, typed, near)
		} else {
			return nil, fmt.Errorf("there is no %s %q: choose from %s", kind, typed, strings.Join(names, ", "))
		}
	}
	return chosen, nil
}

func printHelp(w io.Writer, fs *flag.FlagSet) {
	fmt.Fprint(w, "Usage: arcade-bench [flags]\n\nMeasures the arcade under load on loopback, in about 5 minutes.\n\nScenarios, with their sizes:\n")
	for _, s := range scenarios {
		fmt.Fprintf(w, "  %-9s %6d  %s\n", s.name, s.size, s.about)
	}
	usual, parts := trials()
	fmt.Fprint(w, "\nCases of the greedy scenario:\n")
	for _, t := range usual {
		fmt.Fprintf(w, "  %s\n", t)
	}
	for _, t := range parts {
		fmt.Fprintf(w, "  %s (only if named)\n", t)
	}
	fmt.Fprint(w, "\nFlags:\n")
	fs.SetOutput(w)
	fs.PrintDefaults()
}
