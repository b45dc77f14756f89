package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ssharcade/arcade/server"
)

// version is set by the linker in a release.
var version string

func currentVersion() string {
	var recorded string
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = strings.Trim(info.Main.Version, "()")
	}
	return cmp.Or(version, recorded, "devel")
}

func printVersion(c *call) error {
	_, err := fmt.Fprintf(c.stdout, "arcade %s (%s, %s/%s)\n", currentVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

func printHelp(c *call) error {
	const width, column = 80, 27
	var b strings.Builder
	row := func(term, meaning string) {
		wrapped := strings.ReplaceAll(ansi.Wrap(meaning, width-column, ""), "\n", "\n"+strings.Repeat(" ", column))
		fmt.Fprintf(&b, "  %-*s%s\n", column-2, term, wrapped)
	}

	b.WriteString("SSH Arcade: multiplayer games for anyone with ssh.\n\nUsage: arcade [COMMAND] [SETTINGS]\n\nCommands:\n")
	for _, command := range commands() {
		row(command.usage(), command.summary)
	}
	b.WriteString("\nA world's FILE may be - for standard output or input.\n\nSettings:\n")
	c.settings.VisitAll(func(f *flag.Flag) {
		arg, usage := flag.UnquoteUsage(f)
		row("--"+f.Name+" "+arg, strings.TrimPrefix(usage, arg+" "))
	})
	fmt.Fprintf(&b, `
Each setting is a flag (--max-rooms 50), a variable (ARCADE_MAX_ROOMS=50) and a
key in the config file (max-rooms = 50), in that order of precedence. A LIST is
separated by commas. Your default data folder is
%s
`, server.DefaultConfig().Data)
	if c.systemConfig != "" {
		fmt.Fprintf(&b, "Without --config or --data, root uses %s instead.\n", c.systemConfig)
	}
	_, err := io.WriteString(c.stdout, b.String())
	return err
}
